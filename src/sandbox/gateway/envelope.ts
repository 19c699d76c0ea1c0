// Puts a handler's answer, or a refusal, into the service's envelope.
import { allProperties, type Endpoint, resolve, writes } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import type { Refusal } from "../refusal.js";
import type { Answer } from "../resources/context.js";
import type { Fault } from "./planned-faults.js";

const replyFields = (endpoint: Endpoint): object => allProperties(resolve(spec, endpoint.reply.schema));

export function toEnvelope(endpoint: Endpoint, answer: Answer, meta: object, errors: object[] = []): object {
  const { resources, pagination, affected } = answer;
  const written = affected === undefined ? undefined : { resources_affected: affected };
  // The vendor's SDKs disagree on this key for two replies. With both spellings, each of them can read the reply.
  const hasCapital = "Resources" in replyFields(endpoint);
  return {
    meta: { ...meta, pagination, writes: written },
    resources,
    ...(hasCapital && { Resources: resources }),
    errors,
  };
}

export function toErrorEnvelope(endpoint: Endpoint | undefined, { status, message }: Refusal, meta: object): object {
  const isCreate = endpoint?.method === "POST" && writes(endpoint) && "resources" in replyFields(endpoint);
  // The service's gateway answers the others, and it knows nothing of records.
  const reachedHandler = status !== 401 && status !== 429;
  return { meta, ...(isCreate && reachedHandler && { resources: null }), errors: [{ code: status, message }] };
}

/** Keeps a share of the records, whether they are a list or a cursor page's `results`. */
function shorten(resources: unknown, share: number): unknown {
  if (Array.isArray(resources)) return resources.slice(0, Math.floor(resources.length * share));
  if (typeof resources !== "object" || resources === null || !("results" in resources)) return resources;
  return { ...resources, results: shorten(resources.results, share) };
}

/** A reply that looks successful, and lacks some or all of its records. */
export function toDamagedEnvelope(
  endpoint: Endpoint,
  answer: Answer,
  meta: object,
  { kind, status = 500 }: Fault,
): object {
  const errors =
    kind === "partial" ? [{ code: status, message: "this partial failure was planned with failNext" }] : [];
  const resources = shorten(answer.resources, kind === "partial" ? 0.5 : 0);
  return toEnvelope(endpoint, { ...answer, resources }, meta, errors);
}

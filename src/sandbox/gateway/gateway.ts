// The way of a request: route, faults, token, validation, handler, envelope.
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "../handlers/context.js";
import { answer } from "../handlers/index.js";
import { allProperties, type Endpoint, resolve } from "../../spec/model.js";
import { quoted, Refusal } from "../refusal.js";
import { endpoints, spec } from "../../spec/published.js";
import type { Random } from "../world/random.js";
import type { World } from "../world/world.js";
import { checkMediaType, readJsonBody } from "./body.js";
import type { Faults } from "./faults.js";
import { type Incoming, LARGEST_BODY_BYTES, type Outgoing, splitTarget } from "./messages.js";
import { readQuery } from "./query.js";
import type { RequestLog } from "./request-log.js";
import type { Tokens } from "./tokens.js";

export interface State {
  world: World;
  tokens: Tokens;
  faults: Faults;
  requests: RequestLog;
  traceIds: Random;
  now: () => number;
}

function route(method: string, path: string): Endpoint {
  const candidates = endpoints.filter((endpoint) => endpoint.path === path);
  const found = candidates.find((endpoint) => endpoint.method === method);
  if (found) return found;
  if (candidates.length === 0) throw new Refusal(404, `no operation has the path ${quoted(path)}`);
  const allow = candidates.map((endpoint) => endpoint.method).join(", ");
  throw new Refusal(405, `${path} takes ${allow}, not ${method}`, { allow });
}

function toEnvelope(endpoint: Endpoint, { resources, pagination, affected }: Answer, meta: object): object {
  const writes = affected === undefined ? undefined : { resources_affected: affected };
  // Where the spec has a capital, the vendor's SDKs disagree on the key. With both, each of them can read the reply.
  const hasCapital = "Resources" in allProperties(resolve(spec, endpoint.reply.schema));
  return { meta: { ...meta, pagination, writes }, resources, ...(hasCapital && { Resources: resources }), errors: [] };
}

function run(
  state: State,
  endpoint: Endpoint,
  request: Incoming,
  search: URLSearchParams,
  now: number,
  meta: object,
): object {
  const { world, tokens, faults } = state;
  if (request.body === undefined) throw new Refusal(413, `the body is larger than ${LARGEST_BODY_BYTES} bytes`);
  faults.throwIfPlanned(endpoint.id);

  if (endpoint.takesToken) {
    const viewer = tokens.authorize(endpoint, request, now);
    const query = readQuery(endpoint, search);
    const body = readJsonBody(endpoint, request);
    return toEnvelope(endpoint, answer({ endpoint, world, quirks: faults.quirks, now, viewer, query, body }), meta);
  }
  if (request.body) checkMediaType(endpoint, request);
  if (endpoint.id === "oauth2AccessToken") return tokens.issue(request, now);
  tokens.revoke(request);
  return { meta };
}

function respond(state: State, request: Incoming): Outgoing {
  const { latencyMs } = state.faults;
  const now = state.now();
  const [path, search] = splitTarget(request);
  // The time is the latency, not a measurement, so that the same calls give the same replies.
  const meta = {
    query_time: latencyMs / 1000,
    powered_by: "container-security-sandbox",
    trace_id: state.traceIds.uuid(),
  };
  // X-Cs-Region is never sent: the vendor's Python SDK would leave for the real host.
  const headers = {
    "content-type": "application/json",
    date: new Date(now).toUTCString(),
    "x-cs-traceid": meta.trace_id,
  };

  let endpoint: Endpoint | undefined;
  let reply: Pick<Outgoing, "status" | "body">;
  try {
    endpoint = route(request.method, path);
    Object.assign(headers, state.faults.count(endpoint.takesToken ? "data" : "token", now));
    reply = { status: endpoint.status, body: JSON.stringify(run(state, endpoint, request, search, now, meta)) };
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal(500, `the sandbox failed: ${String(error)}`);
    const { status, message } = refusal;
    Object.assign(headers, refusal.headers);
    reply = { status, body: JSON.stringify({ meta, errors: [{ code: status, message }] }) };
  }
  state.requests.add(request, endpoint?.id, reply.status);
  return { ...reply, headers };
}

/** The work is done within the latency, so a write whose caller gives up has still been applied. */
export async function handle(state: State, request: Incoming): Promise<Outgoing> {
  const { latencyMs } = state.faults;
  const wait = latencyMs > 0 && sleep(latencyMs, undefined, { signal: request.signal });
  const reply = respond(state, request);
  await wait;
  return reply;
}

// Turns a reply into a result or an error.
import type { Result } from "../../generated/calls.js";
import type { ErrorDetail } from "../../generated/types.js";
import { ApiError, type AuthError } from "../errors.js";
import { isRecord } from "../input/read.js";
import { parseJson, type Reply } from "./call.js";
import { requestedWaitMs } from "./retry.js";
import { redactReply } from "./secrets.js";

/** What a failed reply's body may hold. */
interface Body {
  meta?: { trace_id?: string };
  errors?: unknown;
  resources?: unknown;
  Resources?: unknown;
}

const LONGEST_QUOTE = 500;

/** Makes foreign text one short sentence, with no control character that could forge a log entry. */
export function asSentence(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line.replace(/\.?$/, ".");
}

const toList = (value: unknown): unknown[] => (value ? [value].flat() : []);

const toDetail = (error: unknown): ErrorDetail =>
  (isRecord(error) && typeof error.message === "string" ? error : { message: JSON.stringify(error) }) as ErrorDetail;

/** The error for a reply. `problem` stands in for the body where the service's list of errors is empty. */
export function replyError(
  reply: Reply,
  problem?: string,
  ErrorClass: typeof ApiError | typeof AuthError = ApiError,
): Error {
  const { status, ok, call } = reply;
  const { operationId, scope, writes } = call;
  const [text, headers] = redactReply(reply);
  const body = (parseJson(text) ?? {}) as Body;
  const errors = toList(body.errors).map(toDetail);
  const traceId = body.meta?.trace_id || headers.get("x-cs-traceid") || undefined;
  const retryAfterMs = requestedWaitMs(headers);
  const location = !ok && headers.get("location");

  const words =
    errors.map((error) => error.message).join("; ") ||
    problem ||
    `${ok ? "not the API's envelope: " : ""}${text || "empty body"}`;
  const sentences = [
    `${operationId} failed with HTTP ${status}${traceId ? ` (trace ID ${traceId})` : ""}: ${words}`,
    status === 403 && scope && `It needs the scope ${scope}`,
    retryAfterMs &&
      `Try again in ${Math.ceil(retryAfterMs / 1000)} s, at ${new Date(Date.now() + retryAfterMs).toISOString()}`,
    location && `Its redirect to ${location} was not followed`,
  ];
  return new ErrorClass((sentences.filter(Boolean) as string[]).map(asSentence).join(" "), {
    operationId,
    status,
    headers,
    traceId,
    errors,
    resources: toList(body.resources ?? body.Resources),
    retryAfterMs,
    outcomeUnknown: Boolean(writes) && (status >= 500 || status === 408 || (ok && errors.length === 0)),
  });
}

export function readEnvelope(reply: Reply, hasCursor = false): Result<unknown> {
  const json = reply.ok && parseJson(reply.text());
  const isEnvelope = isRecord(json) && ["meta", "resources", "Resources", "errors"].some((key) => key in json);
  if (!isEnvelope || toList(json.errors).length > 0) throw replyError(reply);

  const { Resources, ...envelope } = json;
  let resources = envelope.resources ?? Resources ?? [];
  if (hasCursor)
    resources = isRecord(resources) ? { ...resources, results: resources.results ?? [] } : { results: resources };
  return Object.assign(envelope, { meta: envelope.meta ?? {}, resources });
}

// Turns a reply into a result or an error.
import type { Result } from "../../generated/calls.js";
import type { ErrorDetail } from "../../generated/types.js";
import { ApiError, type AuthError, type ReplyContext } from "../errors.js";
import { isRecord } from "../input/checks.js";
import { parseJson, type Reply } from "./call.js";
import { requestedWaitMs } from "./retry.js";
import { redactReply } from "./secrets.js";

const LONGEST_QUOTE = 400;
const ENVELOPE_KEYS = ["meta", "resources", "Resources", "errors"];

/** Makes foreign text one short line, with no control character that could forge a log entry. */
export function shorten(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line;
}

export const asSentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

const toList = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);

function toDetail(error: unknown): ErrorDetail {
  if (isRecord(error) && typeof error.message === "string") return error as ErrorDetail;
  return { ...(isRecord(error) && error), message: typeof error === "string" ? error : JSON.stringify(error) };
}

function advice({ status, call }: Reply, headers: Headers, retryAfterMs: number | undefined): string {
  if (status === 403 && call.scope) return ` It needs the scope ${call.scope}.`;
  if (retryAfterMs) {
    const time = new Date(Date.now() + retryAfterMs).toISOString();
    return ` Try again in ${Math.ceil(retryAfterMs / 1000)} s, at ${time}.`;
  }
  // A browser reports a redirect as status 0, and hides where it points.
  if (status !== 0 && (status < 300 || status >= 400)) return "";
  const location = shorten(headers.get("location") ?? "an unknown address");
  return ` Its redirect to ${location} was not followed: only a 308 to one of the service's regions is, a few times.`;
}

/** The error for a reply. `problem` stands in for the body where the service's list of errors is empty. */
export function replyError(
  reply: Reply,
  problem?: string,
  ErrorClass: new (message: string, context: ReplyContext) => ApiError | AuthError = ApiError,
): ApiError | AuthError {
  const { status, ok, call } = reply;
  const { headers, json, text } = redactReply(reply);
  const envelope = isRecord(json) ? json : {};
  const errors = toList(envelope.errors).map(toDetail);
  const bodyTraceId = isRecord(envelope.meta) ? envelope.meta.trace_id : undefined;
  const traceId = (typeof bodyTraceId === "string" && bodyTraceId) || headers.get("x-cs-traceid") || undefined;
  const retryAfterMs = status >= 400 ? requestedWaitMs(headers) : undefined;

  const body = `${ok ? "the body is not the API's envelope: " : ""}${text.trim() || "(empty body)"}`;
  const words = shorten(errors.map((error) => error.message).join("; ") || problem || body);
  const trace = traceId ? ` (trace ID ${shorten(traceId)})` : "";
  const message = `${call.operationId} failed with HTTP ${status}${trace}: ${asSentence(words)}`;
  return new ErrorClass(message + advice(reply, headers, retryAfterMs), {
    operationId: call.operationId,
    status,
    headers,
    traceId,
    errors,
    resources: toList(envelope.resources ?? envelope.Resources),
    retryAfterMs,
    outcomeUnknown: call.writes === true && (status >= 500 || status === 408 || (ok && errors.length === 0)),
  });
}

export function readEnvelope(reply: Reply, wrapsResults = false): Result<unknown> {
  const json = reply.ok ? parseJson(reply.body) : undefined;
  const isEnvelope = isRecord(json) && ENVELOPE_KEYS.some((key) => key in json);
  if (!isEnvelope || toList(json.errors).length > 0) throw replyError(reply);

  const { Resources, ...envelope } = json;
  let resources = envelope.resources ?? Resources ?? [];
  if (wrapsResults) {
    const page = isRecord(resources) ? resources : { results: resources };
    resources = { ...page, results: page.results ?? [] };
  }
  return { ...envelope, meta: envelope.meta ?? {}, resources };
}

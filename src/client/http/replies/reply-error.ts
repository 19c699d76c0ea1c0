// Turns a failed reply into an error.
import type { ErrorDetail } from "../../../../generated/types.js";
import { ApiError, type ErrorFields } from "../../errors.js";
import { isRecord, parseJson, propertyOf } from "../../util/json.js";
import type { Subject } from "../call.js";
import { isCredentialName } from "../secrets/credential-headers.js";
import { REDACTED, redactHeaders, redactJson, type Redactor } from "../secrets/redactor.js";
import { toText } from "./body.js";
import { requestedWaitMs } from "./rate-limit.js";
import type { Reply } from "./reply.js";

const LONGEST_QUOTE = 500;
/** A quote is made from this much of a body, which leaves room for whitespace. */
const QUOTED_START = 4 * LONGEST_QUOTE;

/** Servers and proxies commonly take this much. The service's own limit is not known. */
const SAFE_URL_LENGTH = 8000;
const TOO_LONG_STATUSES = [414, 431];

/** Makes foreign text one short sentence, with no control character that could forge a log entry. */
export function asSentence(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line.replace(/\.?$/, ".");
}

export const toList = (value: unknown): unknown[] => (value ? [value].flat() : []);

const isErrorDetail = (value: unknown): value is ErrorDetail => isRecord(value) && typeof value.message === "string";

/** The envelope's `errors`, or else the refusal of an OAuth server. */
function errorsIn(body: unknown, secrets: Redactor): ErrorDetail[] {
  const read = (name: string): unknown => redactJson(propertyOf(body, name) ?? null, secrets);
  const errors = toList(read("errors"));
  if (errors.length > 0)
    return errors.map((error) => (isErrorDetail(error) ? error : { message: JSON.stringify(error) }));

  const words = ["error", "error_description"].map(read).filter((part) => typeof part === "string");
  return words.length > 0 ? [{ message: words.join(": ") }] : [];
}

/** Whether the service turned the request down, as opposed to failing somewhere within it. */
const isRefusal = (code: number | undefined): boolean =>
  code !== undefined && code >= 400 && code < 500 && code !== 408;

function mayHaveRun({ status, ok }: Reply, errors: ErrorDetail[]): boolean {
  // Only these two redirects ask for the request to be sent again. The others can follow a write that ran.
  if (status === 307 || status === 308) return false;
  if (ok) return errors.length === 0 || !errors.every(({ code }) => isRefusal(code));
  return !isRefusal(status) || errors.some(({ code = 0 }) => code >= 500);
}

/** Quotes what may be a server's own words, and never what may be records. */
function quoteBody({ ok, headers }: Reply, text: string, json: unknown, secrets: Redactor): string {
  if (text === "") return "empty body";
  if (isRecord(json)) {
    const plainFields = Object.entries(json).filter(([, value]) => typeof value !== "object");
    if (plainFields.length > 0) return secrets.redact(JSON.stringify(Object.fromEntries(plainFields)), QUOTED_START);
  }
  const mayBeRecords = /^\s*[{[]/.test(text) || (ok && !/^\s*<(!doctype html|html|head|body)/i.test(text));
  if (!mayBeRecords) return secrets.redact(text, QUOTED_START);
  return `${text.length} characters of ${secrets.redact(headers.get("content-type") ?? "text")}`;
}

/** The client hides the secrets that it sent. A session that a gateway has just issued is not among those. */
function headersToShow({ headers }: Reply, secrets: Redactor): Headers {
  const shown = redactHeaders(headers, secrets);
  for (const name of [...shown.keys()].filter(isCredentialName)) shown.set(name, REDACTED);
  return shown;
}

/** Some servers answer a URL that is too long with a bare 400 or 413, and some just hang up. */
export function adviceOnUrlLength({ length }: string, status?: number): string | undefined {
  const isSuspect = length > SAFE_URL_LENGTH && (status === undefined || status === 400 || status === 413);
  if (!isSuspect && !TOO_LONG_STATUSES.includes(status ?? 0)) return undefined;
  return `The URL has ${length} characters, which may be too many. If it holds a long list, send the values in batches.`;
}

function adviceFor({ scope }: Subject, { status, ok, headers }: Reply, retryAfterMs: number | undefined): string[] {
  const advice: string[] = [];
  if (status === 407) advice.push("The proxy wants a login, or refused the one that it was given.");
  if (status === 403 && scope) advice.push(`It needs the scope ${scope}.`);
  if (retryAfterMs) {
    const time = new Date(Date.now() + retryAfterMs).toISOString();
    advice.push(`Try again in ${Math.ceil(retryAfterMs / 1000)} s, at ${time}.`);
  }
  const location = headers.get("location");
  if (!ok && location) advice.push(`Its redirect to ${location} was not followed.`);
  return advice;
}

/**
 * A reply's failure, as an error's constructor takes it. `problem` stands in for a body that lists no errors. Only
 * what is shown gets redacted, since a body can be huge.
 */
export function describeFailure(
  subject: Subject,
  reply: Reply,
  problem?: string,
): { message: string; fields: ErrorFields } {
  const { operationId, writes, secrets } = subject;
  const { status, ok } = reply;
  const text = toText(reply.bytes);
  const json = reply.json ?? parseJson(text);
  const headers = headersToShow(reply, secrets);
  const errors = errorsIn(json, secrets);
  const bodyTraceId = propertyOf(propertyOf(json, "meta"), "trace_id");
  const traceId =
    (typeof bodyTraceId === "string" && secrets.redact(bodyTraceId)) || headers.get("x-cs-traceid") || undefined;
  const retryAfterMs = requestedWaitMs(reply.headers);

  const words =
    errors.map((error) => error.message).join("; ") ||
    problem ||
    `${ok ? "not the API's envelope: " : ""}${quoteBody(reply, text, json, secrets)}`;
  const summary =
    status === 0
      ? `${operationId} was redirected, and a browser does not reveal where to. Point baseUrl, or the proxy behind it, at the customer's own region.`
      : `${operationId} failed with HTTP ${status}${traceId ? ` (trace ID ${traceId})` : ""}: ${words}`;
  const advice = [
    ...adviceFor(subject, { ...reply, headers }, retryAfterMs),
    adviceOnUrlLength(reply.url, status) ?? [],
  ].flat();
  return {
    message: [summary, ...advice].map(asSentence).join(" "),
    fields: {
      operationId,
      status,
      headers,
      traceId,
      errors,
      resources: () => toList(redactJson(propertyOf(json, "resources") ?? propertyOf(json, "Resources"), secrets)),
      retryAfterMs,
      outcomeUnknown: writes && mayHaveRun(reply, errors),
    },
  };
}

export function replyError(subject: Subject, reply: Reply, problem?: string): ApiError {
  const { message, fields } = describeFailure(subject, reply, problem);
  return new ApiError(message, fields);
}

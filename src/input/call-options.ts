// Checks a method's second argument.
import type { PaginateOptions } from "../../generated/calls.js";
import { isRecord, readInteger, type Refuse, refuser, refuseUnknownKeys } from "./checks.js";

/** The options that both a client and a single call take. */
export interface SendOptions {
  timeoutMs?: number | undefined;
  maxRetries?: number | undefined;
  headers?: Record<string, string> | undefined;
}

export interface CallOptions extends SendOptions {
  signal?: AbortSignal | undefined;
}

export interface RunOptions {
  call: CallOptions;
  maxItems: number;
  concurrency: number;
  onProgress: PaginateOptions["onProgress"];
}

export const SEND_OPTIONS = ["timeoutMs", "maxRetries", "headers"];
const CALL_OPTIONS = ["signal", ...SEND_OPTIONS];
const PAGINATE_OPTIONS = [...CALL_OPTIONS, "maxItems", "concurrency", "onProgress"];
const DEFAULT_CONCURRENCY = 8;

export function readOptions(options: unknown, known: string[], refuse: Refuse): Record<string, unknown> {
  if (!isRecord(options)) refuse(`the options must be an object. Allowed keys: ${known.join(", ")}`);
  refuseUnknownKeys(options, known, "option", refuse);
  return options;
}

export function readCallback<Callback>(value: unknown, name: string, refuse: Refuse): Callback | undefined {
  return value === undefined || typeof value === "function"
    ? (value as Callback)
    : refuse(`${name} must be a function`);
}

function readHeaders(given: unknown, refuse: Refuse): Record<string, string> {
  const entries = given instanceof Headers ? [...given] : isRecord(given) ? Object.entries(given) : undefined;
  const headers = (entries ?? refuse("headers must be an object or a Headers")).map(([name, value]) => {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) refuse("headers has a name that HTTP does not allow");
    if (/^authorization$/i.test(name)) refuse("headers cannot set Authorization: use the accessToken option");
    const text = typeof value === "string" ? value.trim() : undefined;
    if (text === undefined || /[^\t -~\xa0-\xff]/.test(text))
      refuse(`headers: ${name} must be one line of Latin-1 text`);
    return [name.toLowerCase(), text] as const;
  });
  return Object.fromEntries(headers);
}

export function readSendOptions(
  { timeoutMs, maxRetries, headers }: Record<string, unknown>,
  refuse: Refuse,
): SendOptions {
  if (timeoutMs !== undefined && !(typeof timeoutMs === "number" && timeoutMs > 0)) {
    refuse("timeoutMs must be a number above 0");
  }
  return {
    timeoutMs,
    maxRetries: maxRetries === undefined ? undefined : readInteger(maxRetries, "maxRetries", refuse, 0),
    headers: headers === undefined ? undefined : readHeaders(headers, refuse),
  };
}

export function readCallOptions(operationId: string, given: unknown, known = CALL_OPTIONS): CallOptions {
  const refuse: Refuse = refuser(operationId, operationId);
  const options = readOptions(given ?? {}, known, refuse);
  const signal = (options.signal ?? undefined) as AbortSignal | undefined;
  if (signal !== undefined && typeof signal.throwIfAborted !== "function") refuse("signal must be an AbortSignal");
  return { ...readSendOptions(options, refuse), signal };
}

export function readRunOptions(operationId: string, given: unknown): RunOptions {
  const refuse = refuser(operationId, operationId);
  const call = readCallOptions(operationId, given, PAGINATE_OPTIONS);
  const { maxItems = Infinity, concurrency = DEFAULT_CONCURRENCY, onProgress } = (given ?? {}) as PaginateOptions;
  return {
    call,
    maxItems: maxItems === Infinity ? maxItems : readInteger(maxItems, "maxItems", refuse, 0),
    concurrency: readInteger(concurrency, "concurrency", refuse, 1),
    onProgress: readCallback(onProgress, "onProgress", refuse),
  };
}

// What the options of a client, of a call and of a paginator have in common.
import { type Fields, isRecord } from "../util/json.js";
import { type ArgumentPath, integerFrom, type Reader, readRecord } from "./values.js";

type Readers<Options> = { [Key in keyof Options]-?: Reader<Options[Key]> };

/** Reads each option with its reader. `null` counts as not given. */
export function readOptions<Options>(readers: Readers<Options>, value: unknown, path: ArgumentPath): Partial<Options> {
  const given = readRecord(value ?? {}, path, Object.keys(readers));
  const options: Fields = {};
  for (const [key, read] of Object.entries<Reader<unknown>>(readers)) {
    if (given[key] !== undefined && given[key] !== null) options[key] = read(given[key], path.property(key));
  }
  return options as Partial<Options>;
}

/** Only the caller's compiler can check a function's signature. */
export function readFunction<Signature>(value: unknown, path: ArgumentPath): Signature {
  if (typeof value === "function") return value as Signature;
  throw path.mustBe("a function");
}

function readTimeout(value: unknown, path: ArgumentPath): number {
  if (typeof value === "number" && value > 0) return value;
  throw path.mustBe("a number above 0");
}

function toHeaders(value: unknown): Headers | undefined {
  // Headers would turn it into the text "undefined".
  if (isRecord(value) && Object.values(value).includes(undefined)) return undefined;
  try {
    return new Headers(value as HeadersInit);
  } catch {
    // The reason would quote the value, which can be a secret.
    return undefined;
  }
}

function readHeaders(value: unknown, path: ArgumentPath): Record<string, string> {
  const headers = toHeaders(value);
  if (headers && !headers.has("authorization")) return Object.fromEntries(headers);
  throw path.mustBe("valid HTTP headers, without Authorization");
}

/** The options that both a client and a single call take. */
export const SEND_OPTIONS = { timeoutMs: readTimeout, maxRetries: integerFrom(0), headers: readHeaders };

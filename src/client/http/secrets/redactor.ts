// Keeps secrets out of errors and events, even when the service or a custom fetch repeats them.
import { isRecord, parseJson } from "../../util/json.js";
import { toBytes, toText } from "../replies/body.js";
import type { Reply } from "../replies/reply.js";
import { credentialsIn } from "./credential-headers.js";
import { findSecret, LONGEST_ESCAPE, type Span } from "./find-secret.js";

export const REDACTED = "[redacted]";

/** The envelope must stay readable, even for a test whose secret is "id". */
const ENVELOPE_KEYS = new Set(["meta", "trace_id", "resources", "errors", "code", "message", "id"]);

/** Hides the secrets of one call. They can be added, and never read back. */
export class Redactor {
  readonly #secrets = new Set<string>();

  add(secret: string): void {
    if (secret) this.#secrets.add(secret);
  }

  addPasswordsIn(json: string): void {
    if (!json.includes("password")) return;
    parseJson(json, (key, value) => {
      if (key === "password") this.add(String(value));
      return value;
    });
  }

  addCredentialsIn(headers: Record<string, string>): void {
    for (const [name, value] of Object.entries(headers))
      for (const secret of credentialsIn(name, value)) this.add(secret);
  }

  /** With a `length`, it gives only that much of the text's start, and reads little more. */
  redact(whole: string, length = whole.length): string {
    // All are found before any is replaced, so that a secret within another cannot leave the rest of it showing.
    const spans: Span[] = [...this.#secrets].flatMap((secret) =>
      findSecret(secret, whole.slice(0, length + secret.length * LONGEST_ESCAPE)),
    );
    let result = "";
    let position = 0;
    for (const { start, end } of spans.filter((span) => span.start < length).sort((a, b) => a.start - b.start)) {
      if (start >= position) result += whole.slice(position, start) + REDACTED;
      position = Math.max(position, end);
    }
    return result + whole.slice(position, Math.max(position, length));
  }
}

/** JSON is redacted piece by piece, so that it stays JSON. */
function redactJsonValue(value: unknown, secrets: Redactor): unknown {
  if (typeof value === "string") return secrets.redact(value);
  if (typeof value === "number") return secrets.redact(String(value)) === String(value) ? value : REDACTED;
  if (!isRecord(value)) return value;
  const redactKey = (key: string): string => (ENVELOPE_KEYS.has(key) ? key : secrets.redact(key));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [redactKey(key), part]));
}

/** A copy of part of a parsed reply. It gives `undefined` for one that is nested too deep to copy. */
export function redactJson(value: unknown, secrets: Redactor): unknown {
  try {
    return JSON.parse(JSON.stringify(value), (_key, part) => redactJsonValue(part, secrets));
  } catch {
    return undefined;
  }
}

export function redactHeaders(headers: Headers, secrets: Redactor): Headers {
  const redacted = new Headers();
  headers.forEach((value, name) => {
    if (secrets.redact(name) === name) redacted.append(name, secrets.redact(value));
  });
  return redacted;
}

/** A whole failed reply, for those who get to read all of it. */
export function redactReply(reply: Reply, secrets: Redactor): Reply {
  const text = toText(reply.bytes);
  const json = parseJson(text, (_key, value) => redactJsonValue(value, secrets));
  return {
    status: reply.status,
    statusText: secrets.redact(reply.statusText),
    ok: reply.ok,
    headers: redactHeaders(reply.headers, secrets),
    url: secrets.redact(reply.url),
    bytes: toBytes(json === undefined ? secrets.redact(text) : JSON.stringify(json)),
    json,
  };
}

/** Whether a logger could find a secret anywhere within a value. */
export function holdsSecret(root: unknown, secrets: Redactor): boolean {
  const values = new Set([root]);
  const add = (value: unknown): unknown => values.add(value);
  for (const value of values) {
    if (typeof value === "string" && secrets.redact(value) !== value) return true;
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    // These keep their contents where reflection cannot always see them.
    if (value instanceof Error) add(value.stack);
    if (value instanceof Request) add(value.headers);
    if (value instanceof Headers || value instanceof Map) value.forEach(add);
    for (const key of Reflect.ownKeys(value)) {
      add(key);
      add(Object.getOwnPropertyDescriptor(value, key)?.value);
    }
  }
  return false;
}

// Keeps secrets out of errors and events, even when the service or a custom fetch repeats them.
import { type Call, parseJson, type Reply } from "./call.js";

export type Redact = (text: string) => string;

const SHORT_SECRET_LENGTH = 8;
const DEEPEST_CAUSE = 8;

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

/** Matches one character as itself, or as a URL, a form, JSON or HTML would write it. */
function anySpelling(character: string): string {
  const units = character.split("").map((unit) => `u${hex(unit.charCodeAt(0), 4)}`);
  const percent = [...new TextEncoder().encode(character)].map((byte) => `%${hex(byte, 2)}`).join("");
  const space = /\s/.test(character) ? "|\\+|\\\\[nrt]" : "";
  return `(?:\\\\?\\${units.join("\\")}|\\\\${units.join("\\\\")}|${percent}|&#?\\w+;${space})`;
}

function patternOf(secret: string): string {
  const pattern = secret.replace(/[^a-zA-Z0-9]/gu, anySpelling);
  // A very short secret would otherwise be found within ordinary words.
  return secret.length < SHORT_SECRET_LENGTH ? `(?<![a-z0-9])${pattern}(?![a-z0-9])` : pattern;
}

export function redactorFor({ secrets, body = "" }: Call): Redact {
  const all = [...secrets];
  parseJson(body, (key, value) => {
    if (key === "password" && typeof value === "string") all.push(value);
    return value;
  });
  const longestFirst = all.filter(Boolean).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(patternOf).join("|") || "(?!)", "gi");
  return (text) => text.replace(pattern, "[redacted]");
}

/** A failed reply's headers and body, fit to be shown. `json` is undefined if the body is not JSON. */
export function redactReply({ call, headers, body }: Reply): { headers: Headers; json: unknown; text: string } {
  const redact = redactorFor(call);
  const json = parseJson(body, (_key, value) => (typeof value === "string" ? redact(value) : value));
  return {
    headers: new Headers([...headers].map(([name, value]): [string, string] => [name, redact(value)])),
    json,
    text: json === undefined ? redact(body) : JSON.stringify(json),
  };
}

function holdsSecret(root: unknown, redact: Redact): boolean {
  const values = new Set([root]);
  for (const value of values) {
    if (typeof value === "string" && redact(value) !== value) return true;
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    // These keep their contents where reflection cannot always see them, but a logger can.
    if (value instanceof Request) values.add(value.headers);
    if ([Headers, Map, Set, URLSearchParams].some((type) => value instanceof type)) {
      for (const entry of value as Iterable<unknown>) values.add(entry);
    }
    if (value instanceof Error) values.add(value.message).add(value.stack);
    for (const key of Reflect.ownKeys(value)) values.add(Object.getOwnPropertyDescriptor(value, key)?.value);
  }
  return false;
}

/** Gives the cause itself if it is clean, and otherwise a copy of its name, message, code and own cause. */
export function redactCause(cause: unknown, redact: Redact, depth = 0): unknown {
  if (!holdsSecret(cause, redact)) return cause;
  if (!(cause instanceof Error) || depth === DEEPEST_CAUSE)
    return typeof cause === "string" ? redact(cause) : undefined;
  const { code } = cause as { code?: unknown };
  const copy = new Error(redact(cause.message), { cause: redactCause(cause.cause, redact, depth + 1) });
  return Object.assign(copy, { name: redact(cause.name), code: redactCause(code, redact, DEEPEST_CAUSE) });
}

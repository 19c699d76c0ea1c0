// Keeps secrets out of errors and events, even when the service or a custom fetch repeats them.
import { type Call, parseJson, type Reply } from "./call.js";

export type Redact = (text: string) => string;

const SHORT_SECRET_LENGTH = 8;

/** Matches a character that is no letter or digit: as itself, or as JSON, a URL, HTML or a form would write it. */
const anySpelling = (character: string): string =>
  `(\\\\?\\${character}|(\\\\u....){${character.length}}|(%..){${new Blob([character]).size}}|&#?\\w+;|\\+)`;

function patternOf(secret: string): string {
  const pattern = secret.replace(/[^a-zA-Z0-9]/gu, anySpelling);
  // A very short secret would otherwise be found within ordinary words.
  return secret.length < SHORT_SECRET_LENGTH ? `(?<![a-z0-9])${pattern}(?![a-z0-9])` : pattern;
}

export function redactorFor({ secrets = [], body = "" }: Call): Redact {
  const all = [...secrets];
  parseJson(body, (key, value) => key === "password" && all.push(String(value)));
  const longestFirst = (all.filter(Boolean) as string[]).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(patternOf).join("|"), "gi");
  return (text) => text.replace(pattern, "[redacted]");
}

/** A failed reply's body and headers, fit to be shown. */
export function redactReply({ call, headers, text }: Reply): [body: string, headers: Headers] {
  const redact = redactorFor(call);
  // JSON is redacted value by value, so that it stays JSON.
  const json = parseJson(text(), (_key, value) => (typeof value === "string" ? redact(value) : value));
  return [
    json === undefined ? redact(text()) : JSON.stringify(json),
    new Headers([...headers].map(([name, value]): [string, string] => [name, redact(value)])),
  ];
}

/** Whether a logger could find a secret anywhere within a value. */
export function holdsSecret(root: unknown, redact: Redact): boolean {
  const values = new Set([root]);
  const add = (value: unknown): unknown => values.add(value);
  for (const value of values) {
    if (typeof value === "string" && redact(value) !== value) return true;
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    // These keep their contents where reflection cannot always see them.
    if (value instanceof Error) add(value.stack);
    if (value instanceof Request) add(value.headers);
    if (value instanceof Headers || value instanceof Map) value.forEach(add);
    for (const key of Reflect.ownKeys(value)) add(Object.getOwnPropertyDescriptor(value, key)?.value);
  }
  return false;
}

// Turns what a program logs into text.

function toPlain(value: unknown, parents: unknown[]): unknown {
  if (value === undefined && parents.length === 0) return "undefined";
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value === "bigint" || typeof value === "symbol") return String(value);
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (parents.includes(value)) return "[circular]";
  if (value instanceof Error) return String(value);

  const convert = (part: unknown): unknown => toPlain(part, [...parents, value]);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, convert);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, convert(part)]));
}

export function format(value: unknown): string {
  const plain = toPlain(value, []);
  return typeof plain === "string" ? plain : JSON.stringify(plain, undefined, 2);
}

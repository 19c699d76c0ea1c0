// Turns what a program logs into text.

function toPlain(value: unknown, parents: unknown[]): unknown {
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
  const isStructured = typeof value === "object" && value !== null && !(value instanceof Error);
  return isStructured ? JSON.stringify(toPlain(value, []), undefined, 2) : String(value);
}

// Turns what a program logs into text.

/** The name under which a program's code appears in a stack. */
export const PROGRAM_NAME = "your-program.js";

/** The line of the program at which an error arose. A syntax error has it in `loc`. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const { loc } = error as { loc?: { line?: number } };
  return Number(error.stack?.split(`${PROGRAM_NAME}:`)[1]?.match(/^\d+/)?.[0] ?? loc?.line) || undefined;
}

function toPlain(value: unknown, parents: unknown[]): unknown {
  if (value === undefined && parents.length === 0) return "undefined";
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value === "bigint" || typeof value === "symbol") return String(value);
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (parents.includes(value)) return "[circular]";
  if (value instanceof Promise) return "[Promise: await it to get its value]";

  const convert = (part: unknown): unknown => toPlain(part, [...parents, value]);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, convert);
  const fields = Object.entries(value).map(([name, part]) => [name, convert(part)] as const);
  if (value instanceof Error)
    return { error: String(value), ...Object.fromEntries(fields), cause: convert(value.cause) };
  // A RegExp, a URL, a Response or a filter has no fields to list, but it can name itself.
  const { toString = () => "" } = value as { toString?: () => string };
  const name = fields.length === 0 ? toString.call(value) : "";
  return name && name !== "[object Object]" ? name : Object.fromEntries(fields);
}

export function format(value: unknown): string {
  const plain = toPlain(value, []);
  if (!(value instanceof Error)) return typeof plain === "string" ? plain : JSON.stringify(plain, undefined, 2);
  // The first line has the name, and a syntax error's message has its place.
  const shown = value instanceof SyntaxError ? {} : (plain as object);
  const fields = JSON.stringify({ ...shown, error: undefined, name: undefined }, undefined, 2);
  return fields === "{}" ? String(value) : `${String(value)}\n${fields}`;
}

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  d: (value) => String(Number(value)),
  i: (value) => String(parseInt(String(value))),
  f: (value) => String(parseFloat(String(value))),
  c: () => "",
};

function formatWithLine(value: unknown): string {
  const line = lineOf(value);
  return line ? `Line ${line}: ${format(value)}` : format(value);
}

/** As `console.log` does, where the first value can have placeholders such as `%s`. */
export function formatAll(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(formatWithLine).join(" ");
  const filled = first.replace(/%([sdifoOjc%])/g, (placeholder, letter: string) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? (PLACEHOLDERS[letter] ?? format)(rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(formatWithLine)].join(" ");
}

export function formatTable(data: unknown, only?: string[]): string {
  const plain = toPlain(data, []);
  if (typeof plain !== "object" || plain === null) return format(data);
  const records = Object.entries(plain).map(([index, row]: [string, unknown]): Record<string, unknown> => ({
    "(index)": index,
    ...(typeof row === "object" ? row : { Values: row }),
  }));
  const columns = [...new Set(["(index)", ...(only ?? records.flatMap((record) => Object.keys(record)))])];
  const cellOf = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  const rows = [columns, ...records.map((record) => columns.map((name) => cellOf(record[name])))];
  const widths = columns.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" │ "));
  return lines.toSpliced(1, 0, widths.map((width) => "─".repeat(width)).join("─┼─")).join("\n");
}

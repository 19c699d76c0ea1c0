// Turns what a program logs into text.
import { LONGEST_TEXT } from "./messages.js";

/** The name under which a program's code appears in a stack. */
export const PROGRAM_NAME = "your-program.js";

/** The line of the program at which an error arose. A syntax error has it in `loc`. */
export function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const { loc } = error as { loc?: { line?: number } };
  return Number(error.stack?.split(`${PROGRAM_NAME}:`)[1]?.match(/^\d+/)?.[0] ?? loc?.line) || undefined;
}

function block(open: string, parts: string[], close: string): string {
  return parts.length === 0 ? open + close : `${open}\n${parts.join(",\n").replace(/^/gm, "  ")}\n${close}`;
}

/** Like JSON, but true to what JSON cannot hold, such as `undefined` and `NaN`. */
function show(value: unknown, parents: unknown[] = []): string {
  if (typeof value === "string" || value instanceof Date) return JSON.stringify(value);
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null) return String(value);
  if (parents.includes(value)) return "[circular]";
  if (value instanceof Promise) return "[Promise: await it to get its value]";
  if (Symbol.asyncIterator in value) return "[A list: loop over it with for await, or await its toArray()]";

  const showPart = (part: unknown): string => show(part, [...parents, value]);
  const showFields = (fields: [string, unknown][]): string =>
    block(
      "{",
      fields.map(([name, part]) => `${JSON.stringify(name)}: ${showPart(part)}`),
      "}",
    );
  if (value instanceof Map) {
    const entries = Array.from(value, ([key, part]) => `${showPart(key)} => ${showPart(part)}`);
    return block(`Map(${value.size}) {`, entries, "}");
  }
  if (value instanceof Set) return block(`Set(${value.size}) {`, Array.from(value, showPart), "}");
  if (Symbol.iterator in value) return block("[", Array.from(value as Iterable<unknown>, showPart), "]");
  if (value instanceof Error) {
    // The first line has the name, and a syntax error's message has its place.
    const details = Object.entries({ ...value, name: undefined, cause: value.cause }).filter(
      ([, part]) => part !== undefined,
    );
    return details.length === 0 || value instanceof SyntaxError
      ? String(value)
      : `${String(value)}\n${showFields(details)}`;
  }
  // A RegExp, a URL, a Response or a filter has no fields to list, but it can name itself.
  const fields = Object.entries(value);
  const { toString = () => "" } = value as { toString?: () => string };
  const name = fields.length === 0 ? toString.call(value) : "";
  return name && name !== "[object Object]" ? name : showFields(fields);
}

export const format = (value: unknown): string => (typeof value === "string" ? value : show(value));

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
  if (typeof data !== "object" || data === null || Symbol.asyncIterator in data) return format(data);
  const records = Object.entries(Symbol.iterator in data ? [...(data as Iterable<unknown>)] : data).map(
    ([index, row]: [string, unknown]): Record<string, unknown> => ({
      "(index)": index,
      ...(typeof row === "object" ? row : { Values: row }),
    }),
  );
  const columns = [...new Set(["(index)", ...(only ?? records.flatMap((record) => Object.keys(record)))])];
  const cellOf = (value: unknown): string => (value === undefined ? "" : format(value).replace(/\n */g, " "));
  const rows = [columns, ...records.map((record) => columns.map((name) => cellOf(record[name])))];
  const widths = columns.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" │ "));
  // Every line is as long as the first. The rule and the count take room too.
  const fitting = Math.max(1, Math.floor((LONGEST_TEXT - 50) / ((lines[0]?.length ?? 0) + 1)) - 2);
  const rest = records.length > fitting ? [`… and ${records.length - fitting} more rows`] : [];
  const rule = widths.map((width) => "─".repeat(width)).join("─┼─");
  return [lines[0], rule, ...lines.slice(1, 1 + fitting), ...rest].join("\n");
}

// A table for people. It holds all its rows until the end, since their widths decide the layout.
import stringWidth from "string-width";
import { isList, isRecord } from "../../client/util/json.js";
import { resolve, type Schema } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import { cellText, headingOf, PLAIN_VALUE, type Printer, valueIn } from "./printers.js";
import { visible } from "./visible.js";

const GAP = "  ";
const NARROWEST_COLUMN = 6;
/** A longer word, such as a digest, is broken before any shorter one is. */
const LONGEST_WHOLE_WORD = 17;
/** Nobody reads more in a table, and measuring a longer text takes time out of proportion. */
const LONGEST_CELL = 500;
/** More records than this share one table, even if they have parts. */
const MOST_SECTIONS = 5;

interface Column {
  heading: string[];
  cells: string[];
  isNumeric: boolean;
  width: number;
}

const widest = (texts: string[]): number => texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);

/** A line may break after a space, a slash, a comma or an @. */
const wordsOf = (text: string): string[] => text.split(/(?<=[ /,@])(?! )/);

/** Nothing is cut, since half a name or a version could be taken for another. */
function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  const fits = (line: string): boolean => stringWidth(line.trimEnd()) <= width;
  const lines: string[] = [];
  let line = "";
  for (const piece of wordsOf(text).flatMap((word) => (fits(word) ? word : [...word]))) {
    if (line && !fits(line + piece)) lines.push(line.trimEnd());
    line = fits(line + piece) ? line + piece : piece;
  }
  return [...lines, line.trimEnd()];
}

/** A list of words reads better without its JSON. */
function show(value: unknown): string {
  const text = isList(value) && value.every((item) => typeof item === "string") ? value.join(", ") : cellText(value);
  return visible(text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text);
}

function toColumn(field: string, rows: unknown[], record: Schema): Column {
  const heading = headingOf(record, field);
  const values = rows.map((row) => valueIn(row, field));
  const cells = values.map(show);
  const isNumeric = values.every((value, index) => typeof value === "number" || cells[index] === "");
  return { heading: [heading], cells, isNumeric, width: Math.max(heading.length, widest(cells)) };
}

/** Breaks the headings that are wider than their cells. */
function breakHeadings(columns: Column[], room: number): void {
  for (const column of columns) {
    const cellWidth = widest(column.cells);
    if (cellWidth < column.width) column.heading = column.heading.join("").split(/(?<=_)/);
    column.width = Math.min(room, Math.max(cellWidth, widest(column.heading)));
  }
}

function longestWordIn({ heading, cells }: Column): number {
  const words = [...heading, ...new Set(cells)].flatMap(wordsOf).map((word) => word.trimEnd());
  return Math.min(widest(words), LONGEST_WHOLE_WORD);
}

/** Narrows the columns in ways that are ever harder to read, until they fit. Gives the gap to put between them. */
function fit(columns: Column[], room: number): string {
  let gap = GAP;
  const excess = (): number => columns.reduce((sum, { width }) => sum + width + gap.length, -gap.length - room);
  function narrow(narrowestOf: (column: Column) => number): void {
    // A number that is broken would read as two.
    const texts = columns
      .filter(({ isNumeric }) => !isNumeric)
      .map((column) => ({ column, least: narrowestOf(column) }));
    for (let left = excess(); left > 0; left--) {
      const [next] = texts
        .filter(({ column, least }) => column.width > least)
        .sort((a, b) => b.column.width - a.column.width);
      if (next) next.column.width--;
    }
  }
  if (excess() > 0) breakHeadings(columns, room);
  if (excess() > 0) narrow(longestWordIn);
  if (excess() > 0) gap = " ";
  narrow(() => NARROWEST_COLUMN);
  return gap;
}

function layOut(rows: unknown[], fields: string[], record: Schema, room: number): string {
  const columns = fields.map((field) => toColumn(field, rows, record));
  const gap = fit(columns, room);
  function lines(textOf: (column: Column) => string): string {
    const cells = columns.map((column) => wrap(textOf(column), column.width));
    function line(index: number): string {
      const parts = columns.map(({ width, isNumeric }, at) => {
        const text = cells[at]?.[index] ?? "";
        const padding = " ".repeat(Math.max(0, width - stringWidth(text)));
        return isNumeric ? padding + text : text + padding;
      });
      // A break can bring any text to the start of a line.
      return `${visible(parts.join(gap).trimEnd())}\n`;
    }
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, index) => line(index)).join("");
  }
  const height = Math.max(0, ...columns.map(({ heading }) => heading.length));
  return [
    ...Array.from({ length: height }, (_, index) => lines(({ heading }) => heading.at(index - height) ?? "")),
    lines(({ width }) => "-".repeat(width)),
    ...rows.map((_, index) => lines(({ cells }) => cells[index] ?? "")),
  ].join("");
}

/** The spec's choice, less the fields that no row fills. */
function usefulFields(rows: unknown[], { properties, "x-columns": columns }: Schema): string[] {
  const fields = columns ?? (properties ? Object.keys(properties) : [PLAIN_VALUE]);
  const filled = fields.filter((field) => rows.some((row) => cellText(valueIn(row, field)) !== ""));
  return filled.length > 0 ? filled : fields;
}

/** For records with no chosen columns, such as counts in buckets: their lists and parts get tables of their own. */
function layOutNested(rows: unknown[], record: Schema, room: number): string {
  const nested = Object.entries(record["x-columns"] ? {} : (record.properties ?? {}))
    .map(([field, schema]) => ({ field, schema: resolve(spec, schema.items ?? schema) }))
    .filter(({ field }) => rows.some((row) => [valueIn(row, field)].flat().some(isRecord)));
  if (nested.length > 0 && rows.length > 1 && rows.length <= MOST_SECTIONS) {
    return rows.map((row) => layOutNested([row], record, room)).join("\n");
  }
  const sections = rows.length === 1 ? nested : [];
  const plain = usefulFields(rows, record).filter((field) => !sections.some((section) => section.field === field));
  const tables = sections.map(
    ({ field, schema }) => `${field}:\n${layOutNested([valueIn(rows[0], field)].flat(), schema, room)}`,
  );
  // The totals of a summary have long names, and read better downward.
  const totals = plain.map((field) => ({ field, value: valueIn(rows[0], field) }));
  const head = sections.length > 0 ? layOut(totals, ["field", "value"], {}, room) : layOut(rows, plain, record, room);
  return [...(plain.length > 0 ? [head] : []), ...tables].join("\n");
}

/** Its text wraps to fit `room` columns. */
export function table(fields: string[] | undefined, record: Schema, room: number): Printer {
  const pages: unknown[][] = [];
  return {
    page(records) {
      pages.push(records);
      return "";
    },
    end() {
      const rows = pages.flat();
      if (rows.length === 0) return "";
      return fields ? layOut(rows, fields, record, room) : layOutNested(rows, record, room);
    },
  };
}

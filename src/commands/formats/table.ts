// A table for people. It holds all its rows until the end, since their widths decide the layout.
import stringWidth from "string-width";
import { isList, isRecord } from "../../client/util/json.js";
import { resolve, type Schema } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import { cellText, headingOf, PLAIN_VALUE, type Printer, valueIn } from "./printers.js";
import { visible } from "./visible.js";

const GAP = "  ";
const NARROWEST_COLUMN = 6;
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

function cut(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (stringWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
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

/** First breaks the headings that are wider than their cells, and then narrows the widest columns of text. */
function fit(columns: Column[], room: number): void {
  const excess = (): number => columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length - room);
  if (excess() <= 0) return;
  for (const column of columns) {
    const cellWidth = widest(column.cells);
    if (cellWidth < column.width) column.heading = column.heading.join("").split(/(?<=_)/);
    column.width = Math.min(room, Math.max(cellWidth, widest(column.heading)));
  }
  for (let left = excess(); left > 0; left--) {
    // A number that is cut would be another number.
    const [column] = columns.filter(({ isNumeric }) => !isNumeric).sort((a, b) => b.width - a.width);
    if (column && column.width > NARROWEST_COLUMN) column.width--;
  }
}

function layOut(rows: unknown[], fields: string[], record: Schema, room: number): string {
  const columns = fields.map((field) => toColumn(field, rows, record));
  fit(columns, room);
  function line(textOf: (column: Column) => string): string {
    const cells = columns.map((column) => {
      const text = cut(textOf(column), column.width);
      const padding = " ".repeat(column.width - stringWidth(text));
      return column.isNumeric ? padding + text : text + padding;
    });
    return `${cells.join(GAP).trimEnd()}\n`;
  }
  const height = Math.max(0, ...columns.map(({ heading }) => heading.length));
  return [
    ...Array.from({ length: height }, (_, index) => line(({ heading }) => heading.at(index - height) ?? "")),
    line(({ width }) => "-".repeat(width)),
    ...rows.map((_, index) => line(({ cells }) => cells[index] ?? "")),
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

/** It is cut to `room` columns. */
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

// Turns records into text, a page at a time.
import { propertyOf } from "../../client/util/json.js";
import type { Schema } from "../../spec/model.js";
import { visible } from "./visible.js";

export interface Printer {
  page: (records: unknown[]) => string;
  /** What follows the last page. JSON that is not whole stays open, so that no parser accepts it. */
  end: (isWhole: boolean) => string;
}

/** The heading of records that are plain IDs or names. */
export const PLAIN_VALUE = "value";

export const valueIn = (record: unknown, field: string): unknown =>
  typeof record === "object" ? propertyOf(record, field) : record;

export const fieldsOfRecord = (record: Schema): string[] => Object.keys(record.properties ?? {});

export const headingOf = (record: Schema, field: string): string => record.properties?.[field]?.["x-heading"] ?? field;

/** A nested value is its JSON, and a missing one is empty. */
export const cellText = (value: unknown): string =>
  typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);

/** Not through an object, which would put a field such as "1" before the others. */
function toJson(record: unknown, fields: string[] | undefined): string {
  const pairs = fields?.map((field) => `${JSON.stringify(field)}:${JSON.stringify(valueIn(record, field) ?? null)}`);
  return visible(pairs ? `{${pairs.join()}}` : JSON.stringify(record));
}

export const jsonLines = (fields: string[] | undefined): Printer => ({
  page: (records) => records.map((record) => `${toJson(record, fields)}\n`).join(""),
  end: () => "",
});

export function jsonArray(fields: string[] | undefined): Printer {
  let count = 0;
  return {
    page: (records) => records.map((record) => `${count++ === 0 ? "[" : ","}\n  ${toJson(record, fields)}`).join(""),
    end: (isWhole) => (count === 0 ? (isWhole ? "[]\n" : "") : isWhole ? "\n]\n" : "\n"),
  };
}

/** A spreadsheet would run `=…` as a formula, and turn `007`, `1.10` or `true` into something else. */
const NOT_TEXT_TO_A_SPREADSHEET = /^\s*([=+\-@＝＋－＠]|[\d.][\d\s.,:/%e+-]*$|(true|false)\s*$)/i;

function csvCell(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const text = cellText(value).split(/\r?\n/).map(visible).join("\n");
  // An apostrophe keeps a cell text.
  return `"${NOT_TEXT_TO_A_SPREADSHEET.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

export function csv(fields: string[] | undefined, record: Schema): Printer {
  const columns = fields ?? (record.properties ? fieldsOfRecord(record) : [PLAIN_VALUE]);
  // The byte order mark makes Excel read accents correctly.
  let heading = `\ufeff${columns.map((field) => headingOf(record, field)).join()}\r\n`;
  function page(records: unknown[]): string {
    const rows = records.map((record) => `${columns.map((field) => csvCell(valueIn(record, field))).join()}\r\n`);
    const text = heading + rows.join("");
    heading = "";
    return text;
  }
  return { page, end: (isWhole) => (isWhole ? heading : "") };
}

// Prints records as they come, in the format and with the fields that the flags choose.
import { propertyOf } from "../../client/util/json.js";
import { resolve, type Schema } from "../../spec/model.js";
import { count } from "../../spec/prose.js";
import { spec } from "../../spec/published.js";
import { EnoughOutput, unknownName } from "../shell/errors.js";
import type { Arguments, Flag } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";
import { csv, fieldsOfRecord, headingOf, jsonArray, jsonLines, type Printer } from "./printers.js";

export const PARTIAL = "The output is partial.";
/** A shorter list is over too soon for its progress to be read. */
const SHORTEST_LIST_WITH_PROGRESS = 200;

export const LIMIT_FLAG: Flag = {
  name: "limit",
  type: "number",
  range: [1],
  description: "How many records to print. The default is all.",
};

export const listFlags = (record: Schema): Flag[] => [
  {
    name: "format",
    type: "text",
    choices: ["jsonl", "json", "csv", "table"],
    description: "The default is table at a terminal, and else jsonl.",
  },
  {
    name: "fields",
    type: "words",
    description: "Which fields to print, in order, with commas between them.",
    complete: (typed) => fieldsOfRecord(record).map((name) => typed.replace(/[^,]*$/, "") + name),
  },
];

/** Describes a job's records as the spec does an operation's. `columns` are the few for a table. */
export const recordWith = (fields: readonly string[], columns: string[]): Schema => ({
  properties: Object.fromEntries(fields.map((field) => [field, {}])),
  "x-columns": columns,
});

/** Where a record is only a wrapper, a spreadsheet gets a row for each item of its list. */
function unwrap(record: Schema, list: string): { record: Schema; rowsOf: (wrapper: unknown) => unknown[] } {
  const { [list]: items, ...own } = record.properties ?? {};
  const itemsOf = (wrapper: unknown): object[] => (propertyOf(wrapper, list) ?? []) as object[];
  return {
    record: { properties: { ...resolve(spec, items?.items ?? {}).properties, ...own } },
    rowsOf: (wrapper) => itemsOf(wrapper).map((item) => ({ ...(wrapper as object), ...item })),
  };
}

async function choosePrinter(given: Arguments, format: string, record: Schema, room: number): Promise<Printer> {
  const known = fieldsOfRecord(record);
  const headings = known.map((field) => headingOf(record, field));
  const chosen = given.list("fields").map((name) => {
    const field = known.includes(name) ? name : known[headings.indexOf(name)];
    if (field) return field;
    throw unknownName("field", name, headings, known.length > 0 ? undefined : "These records have no fields.");
  });
  const fields = chosen.length > 0 ? chosen : undefined;
  if (format === "table") return (await import("./table.js")).table(fields, record, room);
  return format === "csv" ? csv(fields, record) : (format === "json" ? jsonArray : jsonLines)(fields);
}

/** Prints a page. It rejects with `EnoughOutput` once no more are wanted. */
export type Emit = (records: unknown[], total?: number) => Promise<void>;

export interface List {
  record: Schema;
  limit?: number | undefined;
  /** What a table with no rows says. */
  whenEmpty?: string | undefined;
  read: (emit: Emit) => Promise<void>;
}

export async function printList(given: Arguments, shell: Shell, list: List): Promise<void> {
  const { limit = Infinity, whenEmpty = "No records." } = list;
  const { columns } = shell.host;
  const format = given.text("format") ?? (columns ? "table" : "jsonl");
  const wrapped = format === "csv" ? list.record["x-rows"] : undefined;
  const { record, rowsOf } = wrapped ? unwrap(list.record, wrapped) : { record: list.record, rowsOf: undefined };
  const printer = await choosePrinter(given, format, record, columns ?? Infinity);

  let printed = 0;
  const emit: Emit = async (records, total) => {
    const kept = records.slice(0, limit - printed);
    printed += kept.length;
    shell.caveat ??= PARTIAL;
    // Records that stream to a terminal are their own progress.
    if (printed >= SHORTEST_LIST_WITH_PROGRESS && (!columns || format === "table")) {
      shell.showProgress(`${count(printed)}${total ? ` of ${count(total)}` : ""} records`);
    }
    await shell.print(printer.page(rowsOf ? kept.flatMap(rowsOf) : kept));
    if (printed === limit) throw new EnoughOutput();
  };
  const unlessEnough = (error: unknown): void => {
    if (!(error instanceof EnoughOutput)) throw error;
  };
  try {
    await list.read(emit).catch(unlessEnough);
  } catch (error) {
    // The first failure is the one to report.
    await shell.print(printer.end(false)).catch(() => {});
    throw error;
  }
  await shell.print(printer.end(true)).catch(unlessEnough);
  if (printed === 0 && format === "table") shell.tell(whenEmpty);
}

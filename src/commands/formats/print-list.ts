// Prints records as they come, in the format and with the fields that the flags choose.
import { propertyOf } from "../../client/util/json.js";
import { resolve, type Schema } from "../../spec/model.js";
import { count } from "../../spec/prose.js";
import { spec } from "../../spec/published.js";
import { EnoughOutput, unknownName, unlessEnough } from "../shell/errors.js";
import type { Arguments, Flag } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";
import { csv, fieldsOfRecord, headingOf, jsonArray, jsonLines, type Printer } from "./printers.js";
import { table } from "./table.js";

const PARTIAL = "The output is partial.";
/** A shorter list is over too soon for its progress to be read. */
const SHORTEST_LIST_WITH_PROGRESS = 200;

export const LIMIT_FLAG: Flag = {
  name: "limit",
  type: "number",
  range: [1],
  description: "How many records to print. The default is all.",
};

export const listFlags = (record: Schema, format = "table at a terminal, and else jsonl"): Flag[] => [
  {
    name: "format",
    type: "text",
    choices: ["jsonl", "json", "csv", "table"],
    description: `The default is ${format}.`,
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
function unwrap(record: Schema, list: string): View {
  const { [list]: items, ...own } = record.properties ?? {};
  const itemsOf = (wrapper: unknown): object[] => (propertyOf(wrapper, list) ?? []) as object[];
  return {
    record: { properties: { ...resolve(spec, items?.items ?? {}).properties, ...own } },
    rowsOf: (wrapper) => itemsOf(wrapper).map((item) => ({ ...(wrapper as object), ...item })),
  };
}

/** A table has a child's name in place of its CID. */
function withCustomer({ record, rowsOf }: View, names: Map<string, string | null>): View {
  const columns = record["x-columns"];
  // With no chosen columns, a table shows every field.
  const fields = Object.entries(record.properties ?? {}).filter(([field]) => columns || field !== "cid");
  const placed = columns?.includes("cid") ? columns : columns && ["cid", ...columns];
  function named(row: unknown): object {
    const cid = propertyOf(row, "cid") as string;
    return { ...(row as object), customer: names.get(cid) ?? cid };
  }
  return {
    record: {
      properties: { customer: {}, ...Object.fromEntries(fields) },
      "x-columns": placed?.map((field) => (field === "cid" ? "customer" : field)),
    },
    rowsOf: (each) => rowsOf(each).map(named),
  };
}

function choosePrinter(given: Arguments, format: string, record: Schema, room: number): Printer {
  const known = fieldsOfRecord(record);
  const headings = known.map((field) => headingOf(record, field));
  const chosen = given.list("fields").map((name) => {
    const field = known.includes(name) ? name : known[headings.indexOf(name)];
    if (field) return field;
    throw unknownName("field", name, headings, known.length > 0 ? undefined : "These records have no fields.");
  });
  const fields = chosen.length > 0 ? chosen : undefined;
  if (format === "table") return table(fields, record, room);
  return format === "csv" ? csv(fields, record) : (format === "json" ? jsonArray : jsonLines)(fields);
}

/** Prints a page. It rejects with `EnoughOutput` once no more are wanted. */
type Emit = (records: unknown[], total?: number) => Promise<void>;

interface List {
  record: Schema;
  limit?: number | undefined;
  /** What a table with no rows says. */
  whenEmpty?: string | undefined;
  /** The format where --format is not given, if it is the same at a terminal and in a pipe. */
  format?: string;
  /** Set if the records are from several customers, whom a table then names. */
  customerNames?: (() => Promise<Map<string, string | null>>) | undefined;
  /** A record as a table or a spreadsheet shows it, where JSON would be hard to read. */
  inWords?: (record: never) => unknown;
  read: (emit: Emit) => Promise<void>;
}

/** What a format is given: the fields, and the rows for each record. */
interface View {
  record: Schema;
  rowsOf: (record: unknown) => unknown[];
}

async function viewFor(format: string, { record, customerNames, inWords }: List): Promise<View> {
  const isForPeople = format === "table" || format === "csv";
  const view: View = { record, rowsOf: (each) => [isForPeople && inWords ? inWords(each as never) : each] };
  if (format === "csv" && record["x-rows"]) return unwrap(record, record["x-rows"]);
  return format === "table" && customerNames ? withCustomer(view, await customerNames()) : view;
}

export async function printList(given: Arguments, shell: Shell, list: List): Promise<void> {
  const { limit = Infinity, whenEmpty = "No records." } = list;
  const { columns } = shell.host;
  const format = given.text("format") ?? list.format ?? (columns ? "table" : "jsonl");
  const { record, rowsOf } = await viewFor(format, list);
  const printer = choosePrinter(given, format, record, columns ?? Infinity);

  let printed = 0;
  const emit: Emit = async (records, total) => {
    const kept = records.slice(0, limit - printed);
    printed += kept.length;
    shell.caveat ??= PARTIAL;
    // Records that stream to a terminal are their own progress.
    if (printed >= SHORTEST_LIST_WITH_PROGRESS && (!columns || format === "table")) {
      shell.showProgress(`${count(printed)}${total ? ` of ${count(total)}` : ""} records`);
    }
    await shell.print(printer.page(kept.flatMap(rowsOf)));
    if (printed === limit) throw new EnoughOutput();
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

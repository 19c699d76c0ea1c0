// Calls one operation, and prints its records as they come.
import { type Fields, parseJson } from "../client/util/json.js";
import {
  ApiError,
  type Client,
  ContainerSecurityError,
  type Middleware,
  type PaginateOptions,
  type Paginator,
  type Result,
  ValidationError,
} from "../index.js";
import { writes } from "../spec/model.js";
import { count } from "../spec/prose.js";
import { UsageError } from "./shell/errors.js";
import { connect } from "./shell/connect.js";
import { type Arguments, flagsOf, readArguments } from "./shell/flags.js";
import { csv, jsonArray, jsonLines, PLAIN_VALUE, type Printer } from "./formats/printers.js";
import { fieldsOfRecord, type Operation } from "./catalogue.js";
import { clearProgress, onFailureTell, print, showProgress, tell } from "./shell/shell.js";
import { unknownName } from "./shell/unknown-name.js";
import { readFilter } from "./readers/where.js";

type Paginate = (parameters: Fields, options: PaginateOptions) => Paginator<unknown>;
type Method = ((parameters: Fields) => Promise<Result<unknown[]>>) & { paginate?: Paginate };

const PARTIAL = "The output is partial.";
/** A shorter list is over too soon for its progress to be read. */
const SHORTEST_LIST_WITH_PROGRESS = 200;

async function readParameters(operation: Operation, given: Arguments): Promise<Fields> {
  const parameters: Fields = {};
  for (const { name, type, parameter } of flagsOf(operation)) {
    // The client cuts a list of IDs at its commas.
    if (parameter && given.has(name))
      parameters[parameter] = type === "list" ? given.list(name).join() : given.get(name);
  }
  const [filter, body] = [
    readFilter(given.list("where"), given.text("filter"), operation.filterFields),
    given.text("body"),
  ];
  if (filter) parameters.filter = filter;
  if (body) parameters.body = await (await import("./readers/body.js")).readBody(body);
  return parameters;
}

async function choosePrinter(operation: Operation, given: Arguments, format: string): Promise<Printer> {
  const known = fieldsOfRecord(operation);
  const fields = given
    .text("fields")
    ?.split(",")
    .map((field) => field.trim());
  const unknown = fields?.find((field) => !known.includes(field));
  if (unknown !== undefined) throw unknownName("field", unknown, known);

  if (format === "jsonl") return jsonLines(fields);
  if (format === "json") return jsonArray(fields);
  if (format === "csv") return csv(fields ?? (known.length > 0 ? known : [PLAIN_VALUE]));
  return (await import("./formats/table.js")).table(fields, operation.record, process.stdout.columns || Infinity);
}

/** Stops a request after the client has checked it, and shows it. */
const refuseUnconfirmed: Middleware = {
  async onRequest({ request }) {
    const { pathname, search } = new URL(request.url);
    const body = parseJson(await request.text(), (key, value) => (key === "password" ? "[redacted]" : value));
    tell(`It would send ${request.method} ${pathname}${search}${body ? ` ${JSON.stringify(body)}` : ""}`);
    throw new UsageError("Nothing was sent. To make this change, add --yes.");
  },
};

async function write(method: Method, parameters: Fields): Promise<unknown[]> {
  onFailureTell("The write may have run. Check before you repeat it.");
  try {
    const { resources } = await method(parameters);
    onFailureTell(`The write was applied. ${PARTIAL}`);
    return resources;
  } catch (error) {
    // The client's own errors say whether the outcome is unknown.
    const isPartly = error instanceof ApiError && (error.status < 300 || error.resources.length > 0);
    if (error instanceof ContainerSecurityError || error instanceof UsageError)
      onFailureTell(isPartly ? "Part of the write may have run." : undefined);
    throw error;
  }
}

async function* pagesOf(
  client: Client,
  operation: Operation,
  parameters: Fields,
  options: PaginateOptions,
): AsyncGenerator<unknown[]> {
  const { name, endpoint, isList } = operation;
  // The client has a method for each operation of the spec, in the group of the same name.
  const method = (client as unknown as Record<string, Record<string, Method>>)[endpoint.group]?.[name] as Method;
  if (writes(endpoint)) yield write(method, parameters);
  else if (!isList) yield (await method(parameters)).resources;
  else {
    const paginate = method.paginate ?? (method as unknown as Paginate);
    for await (const { resources } of paginate(parameters, options).pages()) yield resources;
  }
}

/** The client's advice is for programs. In a shell, the nearest name helps more. */
function forTheShell(error: unknown, { filterFields = {} }: Operation): unknown {
  if (!(error instanceof ValidationError)) return error;
  const field = error.expected ? undefined : error.field;
  if (field) return unknownName("filter field", field, Object.keys(filterFields));
  return new UsageError(
    error.message
      .replace(/ To send it anyway.*/, "")
      .replace("fql: raw()", "--filter")
      .replace("fql: ", ""),
  );
}

/** Gives how many records were printed, unless the reader has left. */
async function printAll(
  pages: AsyncIterable<unknown[]>,
  printer: Printer,
  isRead: boolean,
): Promise<number | undefined> {
  let printed = 0;
  try {
    for await (const records of pages) {
      if (isRead) onFailureTell(PARTIAL);
      if (!(await print(printer.page(records)))) return undefined;
      printed += records.length;
    }
  } catch (error) {
    clearProgress();
    // The first failure is the one to report.
    await print(printer.end(false)).catch(() => {});
    throw error;
  }
  clearProgress();
  return (await print(printer.end(true))) ? printed : undefined;
}

async function run(operation: Operation, given: Arguments): Promise<void> {
  const isWrite = writes(operation.endpoint);
  const format = given.text("format") ?? (process.stdout.isTTY ? "table" : "jsonl");
  const printer = await choosePrinter(operation, given, format);
  const parameters = await readParameters(operation, given);
  const isUnconfirmed = isWrite && !given.isOn("yes");
  const client = await connect(given, isUnconfirmed ? [refuseUnconfirmed] : []);

  const options: PaginateOptions = {
    maxItems: given.number("limit"),
    onProgress({ received, total }) {
      // Records that stream to a terminal are their own progress.
      if (received < SHORTEST_LIST_WITH_PROGRESS || (process.stdout.isTTY && format !== "table")) return;
      showProgress(`${count(received)}${total ? ` of ${count(total)}` : ""} records`);
    },
  };
  const printed = await printAll(pagesOf(client, operation, parameters, options), printer, !isWrite);
  if (printed === 0 && format === "table") tell(isWrite ? "Done." : "No records.");
}

export async function call(operation: Operation, words: string[]): Promise<void> {
  try {
    await run(operation, readArguments(words, flagsOf(operation)));
  } catch (error) {
    throw forTheShell(error, operation);
  }
}

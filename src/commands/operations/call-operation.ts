// Calls one operation, and prints its records as they come.
import { type Fields, isRecord, parseJson } from "../../client/util/json.js";
import type { Client, Middleware, PaginateOptions, Paginator, Result } from "../../index.js";
import { userFinder } from "../../jobs/index.js";
import { type Schema, writes } from "../../spec/model.js";
import type { Operation } from "./catalogue.js";
import { personOf } from "../formats/changes.js";
import { printList } from "../formats/print-list.js";
import { PLAIN_VALUE } from "../formats/printers.js";
import { readBody } from "../readers/request-body.js";
import { replaceUsers } from "../readers/user-ids.js";
import { readSelection } from "../readers/selection.js";
import { inEachCustomer } from "../shell/customers.js";
import { type Arguments, flagName } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";
import { unconfirmed, write } from "../shell/write.js";

type Paginate = (parameters: Fields, options: PaginateOptions) => Paginator<unknown>;
type Method = ((parameters: Fields) => Promise<Result<unknown[]>>) & { paginate?: Paginate };

/** The client has a method for each operation of the spec, in the group of the same name. */
const methodOf = (client: Client, { name, endpoint }: Operation): Method =>
  (client as unknown as Record<string, Record<string, Method>>)[endpoint.group]?.[name] as Method;

async function readParameters({ endpoint, isList }: Operation, given: Arguments, shell: Shell): Promise<Fields> {
  const body = given.text("body");
  const parameters: Fields = body ? { body: await readBody(shell.host, body) } : {};
  for (const { name, schema } of endpoint.parameters) {
    const value = isList && name === "limit" ? undefined : given.get(flagName(name));
    // Without -r, jq leaves JSON's quotes around an ID.
    parameters[name] = typeof value === "string" && schema["x-format"] ? value.replace(/^"(.+)"$/, "$1") : value;
  }
  return parameters;
}

/** The filter fields that can be tested on each row that these parameters give. */
const rowFieldsOf = ({ endpoint, record }: Operation, parameters: Fields): string[] =>
  Object.entries(endpoint.operation["x-row-fields"] ?? {})
    .filter(([field, when]) => (when === true || parameters[when]) && record.properties?.[field])
    .map(([field]) => field);

/** Stops the write after the client has checked it, and shows it. Look-ups of people go through. */
const dryRun = ({ endpoint }: Operation, shell: Shell): Middleware => ({
  async onRequest({ request, operationId }) {
    if (operationId !== endpoint.id) return;
    const { pathname, search } = new URL(request.url);
    const body = parseJson(await request.text(), (key, value) => (key === "password" ? "[redacted]" : value));
    shell.tell(`It would send ${request.method} ${pathname}${search}${body ? ` ${JSON.stringify(body)}` : ""}`);
    throw unconfirmed();
  },
});

/** Gives a function that finds a user's ID. For a dry run, it also tells `shell` who that is. */
function idFinder(client: Client, shell: Shell | undefined): (addressOrId: string) => Promise<string> {
  const findUser = userFinder(client);
  return async (given) => {
    const isAddress = given.includes("@");
    if (!shell && !isAddress) return given;
    // A key may be able to write users and not to read them.
    const user = await (isAddress ? findUser(given) : findUser(given).catch(() => undefined));
    const person = user && personOf(user.uid ?? user.uuid, user.first_name, user.last_name);
    shell?.tell(user ? `The user ${user.uuid} is ${person}.` : `The user ${given} could not be looked up.`);
    return user?.uuid ?? given;
  };
}

/** Where several customers are read, each record says which one it is from. */
const withCid = (record: unknown, cid: string): unknown =>
  isRecord(record) ? { cid, ...record, ...(!record.cid && { cid }) } : { cid, [PLAIN_VALUE]: record };

function recordWithCid(record: Schema): Schema {
  const columns = record["x-columns"];
  const properties = { cid: {}, ...(record.properties ?? { [PLAIN_VALUE]: {} }) };
  return { ...record, properties, "x-columns": columns && [...new Set(["cid", ...columns])] };
}

export async function call(operation: Operation, given: Arguments, shell: Shell): Promise<void> {
  const { endpoint, record, isList, filterFields } = operation;
  const typed = await readParameters(operation, given, shell);
  const { filter, fits } = readSelection(given, filterFields, rowFieldsOf(operation, typed));
  const isWrite = writes(endpoint);
  const isDryRun = isWrite && !given.isOn("yes");
  const session = await shell.connect(given, { middleware: isDryRun ? [dryRun(operation, shell)] : [] });
  const limit = isList ? given.number("limit") : undefined;

  async function* pagesOf(client: Client): AsyncGenerator<[records: unknown[], total?: number]> {
    const method = methodOf(client, operation);
    const parameters = await replaceUsers(endpoint, typed, idFinder(client, isDryRun ? shell : undefined));
    // The client checks all of a filter that is text, and of a Filter all but its raw parts.
    if (filterFields) parameters.filter = given.has("filter") ? String(filter) : filter;
    if (!isList) {
      yield [(await (isWrite ? write(shell, () => method(parameters)) : method(parameters))).resources];
      return;
    }
    let total: number | undefined;
    // Rows that do not fit --where must not count toward the limit.
    const maxItems = given.has("where") ? undefined : limit;
    const options: PaginateOptions = { maxItems, onProgress: (progress) => (total = progress.total) };
    const paginate = method.paginate ?? (method as unknown as Paginate);
    for await (const { resources } of paginate(parameters, options).pages()) yield [resources, total];
  }

  await printList(given, shell, {
    record: session.children ? recordWithCid(record) : record,
    limit,
    customerNames: session.children && session.customerNames,
    whenEmpty: isWrite ? "Done." : undefined,
    read: (emit) =>
      inEachCustomer(session, shell, async (client, cid) => {
        for await (const [records, total] of pagesOf(client)) {
          const kept = records.filter(fits);
          await (cid ? emit(kept.map((each) => withCid(each, cid))) : emit(kept, total));
        }
      }),
  });
}

// Lets an address stand for a user's ID, wherever the spec says that a value is one.
import { isList, isRecord } from "../../client/util/json.js";
import { type Endpoint, resolve, type Schema } from "../../spec/model.js";
import { spec } from "../../spec/published.js";

type Replace = (user: string) => Promise<string>;

async function replaceIn(reference: Schema, value: unknown, replace: Replace): Promise<unknown> {
  const { items, properties = {}, "x-identifies": kind } = resolve(spec, reference);
  if (typeof value === "string" && kind === "user") return value.trim() ? replace(value) : value;
  // The client also takes a list of IDs as one text.
  if (typeof value === "string" && items?.["x-identifies"] === "user")
    return replaceIn(reference, value.split(/[,\r\n]/), replace);
  if (isList(value)) return Promise.all(value.map((item) => replaceIn(items ?? {}, item, replace)));
  if (!isRecord(value)) return value;
  const replaced = Object.entries(value).map(
    async ([name, part]) =>
      [name, Object.hasOwn(properties, name) ? await replaceIn(properties[name] ?? {}, part, replace) : part] as const,
  );
  return Object.fromEntries(await Promise.all(replaced));
}

/** Gives an operation's parameters with each user in them replaced. */
export async function replaceUsers<Parameters>(
  { parameters, body }: Endpoint,
  given: Parameters,
  replace: Replace,
): Promise<Parameters> {
  const properties = {
    ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    body: body?.schema ?? {},
  };
  return (await replaceIn({ properties }, given, replace)) as Parameters;
}

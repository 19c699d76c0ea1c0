import { type Endpoint, findParameter, resolve, type Schema, type Spec } from "./model.js";

/** A schema's own example, or one composed from those of its parts. */
export function exampleOf(spec: Spec, reference: Schema): unknown {
  const schema = resolve(spec, reference);
  if (schema.example !== undefined) return schema.example;
  if (schema.items) return [exampleOf(spec, schema.items)];
  if (!schema.properties) throw new Error(`This schema needs an example: ${JSON.stringify(schema)}`);
  const current = Object.entries(schema.properties).filter(([, part]) => !part.deprecated);
  return Object.fromEntries(current.map(([name, part]) => [name, exampleOf(spec, part)]));
}

/** The query of an operation's sample call: its required parameters, and those that have an example. */
function exampleQuery(spec: Spec, endpoint: Endpoint): Record<string, unknown> {
  const entries = endpoint.parameters.map(({ name, required, example, schema }): [string, unknown] => [
    name,
    example ?? (required ? exampleOf(spec, schema) : schema.example),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Double quotes keep FQL's single quotes readable, where nothing in the text is special to the shell. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

export interface ExampleCall {
  id: string;
  group: string;
  method: string;
  path: string;
  query: Record<string, unknown>;
  body: unknown;
  /** The path with its query string. */
  target: string;
  status: number;
}

export function exampleCall(spec: Spec, endpoint: Endpoint): ExampleCall {
  const { id, group, method, path, status } = endpoint;
  const query = exampleQuery(spec, endpoint);
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  const target = search ? `${path}?${search}` : path;
  return { id, group, method, path, query, body: endpoint.body?.example, target, status };
}

/** The reply to an operation's sample call. That of a list is its only page. */
export function exampleReply(spec: Spec, endpoint: Endpoint): unknown {
  const example = endpoint.reply.example ?? exampleOf(spec, endpoint.reply.schema);
  const pagination = endpoint.operation["x-pagination"];
  if (pagination?.style !== "offset") return example;
  const { meta, resources } = example as { meta: object; resources: unknown[] };
  const limit = exampleQuery(spec, endpoint).limit ?? findParameter(endpoint, "limit")?.schema.default;
  return { ...(example as object), meta: { ...meta, pagination: { offset: 0, limit, total: resources.length } } };
}

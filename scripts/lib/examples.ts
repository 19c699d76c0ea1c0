import { type Endpoint, resolve, type Schema, type Spec } from "../../src/spec/model.js";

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
export function exampleQuery(spec: Spec, endpoint: Endpoint): Record<string, unknown> {
  const entries = endpoint.parameters.map(({ name, required, example, schema }): [string, unknown] => [
    name,
    example ?? (required ? exampleOf(spec, schema) : schema.example),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

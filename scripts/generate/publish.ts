// The source says each thing once. This spells it out for tools that ignore extensions or stumble on references.
import { listEndpoints, mediaOf, referenceName, type Schema, type Spec } from "../../src/spec/model.js";
import { exampleOf } from "../lib/examples.js";
import { describeOperation, describeParameter, describeSchema } from "./prose.js";

export function publish(bundled: Spec): Spec {
  const spec = inlineValueSchemas(bundled);
  const endpoints = listEndpoints(spec);

  for (const endpoint of endpoints) endpoint.operation.description = describeOperation(endpoint);
  for (const parameter of new Set(endpoints.flatMap((endpoint) => endpoint.parameters))) {
    parameter.description = describeParameter(parameter);
  }
  for (const schema of Object.values(spec.components.schemas)) {
    for (const part of [schema, ...Object.values(schema.properties ?? {})]) {
      if (!part.$ref) part.description = describeSchema(part);
    }
  }
  for (const response of Object.values(spec.components.responses)) {
    const media = mediaOf(response);
    if (media) media.example ??= exampleOf(spec, media.schema);
  }
  return spec;
}

/** Only objects keep a name, so that generators make no class for a string or a list. */
function inlineValueSchemas(spec: Spec): Spec {
  const { schemas } = spec.components;
  const named = Object.fromEntries(Object.entries(schemas).filter(([, schema]) => schema.type === "object"));
  const inline = (_key: string, node: Schema | null): Schema | null => {
    const target = node?.$ref?.startsWith("#/components/schemas/") ? schemas[referenceName(node.$ref)] : undefined;
    return target && target.type !== "object" ? target : node;
  };
  return JSON.parse(JSON.stringify({ ...spec, components: { ...spec.components, schemas: named } }, inline)) as Spec;
}

/**
 * Generators turn `firstName` and `first_name` into one name, and the code then does not compile. So where a schema has
 * both, the spelling that the service is not known to read is listed only in an `anyOf` of the two spellings.
 */
export function withoutNameClashes(published: Spec): Spec {
  const spec = structuredClone(published);
  for (const schema of Object.values(spec.components.schemas)) {
    const properties = Object.entries(schema.properties ?? {});
    const aliases = properties.filter(([, property]) => property["x-copy-to"]);
    if (aliases.length === 0) continue;
    schema.properties = Object.fromEntries(properties.filter((entry) => !aliases.includes(entry)));
    const required = aliases.map(([, alias]) => alias["x-copy-to"] as string);
    schema.anyOf = [
      { type: "object", properties: Object.fromEntries(aliases) },
      { type: "object", required },
    ];
    delete schema.additionalProperties;
  }
  return spec;
}

// The source says each thing once. This spells it out for tools that ignore extensions or stumble on references.
import { exampleOf, exampleReply } from "../../src/spec/examples.js";
import { listEndpoints, mediaOf, referenceName, type Schema, type Spec } from "../../src/spec/model.js";
import { type Audience, describeOperation, describeParameter, describeSchema } from "../../src/spec/prose.js";

export function publish(bundled: Spec, audience: Audience): Spec {
  const spec = inlineValueSchemas(bundled);
  const endpoints = listEndpoints(spec);
  const filterSyntax = spec.info["x-filter-syntax"];

  for (const endpoint of endpoints) endpoint.operation.description = describeOperation(endpoint, audience);
  for (const parameter of new Set(endpoints.flatMap((endpoint) => endpoint.parameters))) {
    parameter.description = describeParameter(parameter, filterSyntax);
  }
  for (const schema of Object.values(spec.components.schemas)) {
    for (const part of [schema, ...Object.values(schema.properties ?? {})]) {
      if (!part.$ref) part.description = describeSchema(part, filterSyntax);
    }
  }
  // Operations share their replies, so those that page get their examples first.
  for (const endpoint of endpoints.filter(({ operation }) => operation["x-pagination"])) {
    endpoint.reply.example ??= exampleReply(spec, endpoint);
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

import type { Endpoint, Parameter, Schema } from "../../src/sandbox/openapi.js";

/** A schema, with what its parameter adds to it. */
export type InputSchema = Schema & Pick<Parameter, "explode" | "x-sort-fields" | "x-sort-separator">;

/** A method's first argument as one schema: the query's parameters, and the JSON under `body`. */
export function inputSchema({ parameters, body }: Endpoint): Schema {
  const properties: Record<string, InputSchema> = {};
  for (const parameter of parameters) {
    properties[parameter.name] = {
      ...parameter.schema,
      description: parameter.description,
      explode: parameter.explode,
      "x-fql-fields": parameter["x-fql-fields"],
      "x-sort-fields": parameter["x-sort-fields"],
      "x-sort-separator": parameter["x-sort-separator"],
    };
  }
  const required = parameters.filter((parameter) => parameter.required).map((parameter) => parameter.name);
  if (body) {
    properties.body = body.schema;
    required.push("body");
  }
  return { type: "object", properties, required: required.length > 0 ? required : undefined };
}

import type { Endpoint, Parameter, Schema } from "../../src/spec/model.js";

/** A schema, with what its parameter adds to it. */
export type InputSchema = Schema &
  Pick<Parameter, "x-sort-fields" | "x-sort-separator"> &
  Pick<Endpoint["operation"], "x-named-by">;

/** A method's first argument as one schema: the query's parameters, and the JSON under `body`. */
export function inputSchema({ id, path, parameters, body, operation }: Endpoint): InputSchema {
  const misplaced = parameters.find((parameter) => parameter.in !== "query")?.name ?? /{(.*?)}/.exec(path)?.[1];
  if (misplaced !== undefined) {
    throw new Error(`The client can send only query parameters, and "${misplaced}" of ${id} is not one.`);
  }
  const properties: Record<string, InputSchema> = {};
  for (const parameter of parameters) {
    properties[parameter.name] = {
      ...parameter.schema,
      description: parameter.description,
      "x-not-blank": parameter["x-not-blank"],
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
  return {
    type: "object",
    properties,
    required: required.length > 0 ? required : undefined,
    "x-named-by": operation["x-named-by"],
  };
}

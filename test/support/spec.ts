import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { allProperties, listEndpoints } from "../../src/spec/model.js";

export const spec = JSON.parse(readFileSync("generated/openapi.json", "utf8"));
export const methods = listEndpoints(spec).filter((endpoint) => endpoint.takesToken);
export const endpoint = (id) => listEndpoints(spec).find((candidate) => candidate.id === id);
export const parameter = (id, name) => endpoint(id).parameters.find((candidate) => candidate.name === name);

const formats = {
  "date-time": (text) => /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text),
  double: true,
  int64: true,
  password: true,
};
const closed = (schema) =>
  schema.properties ? { additionalProperties: false, ...schema, properties: allProperties(schema) } : schema;
const closedSchemas = Object.fromEntries(
  Object.entries(spec.components.schemas).map(([name, schema]) => [name, closed(schema)]),
);
const ajv = new Ajv({ strict: false, allErrors: true, formats })
  .addSchema({ components: { schemas: spec.components.schemas } }, "open")
  .addSchema({ components: { schemas: closedSchemas } }, "closed");

/** How a value breaks a schema. With "closed", a field that the spec lacks counts too. */
export function violations({ $ref }, value, mode = "open") {
  const validate = ajv.getSchema(mode + $ref);
  return validate(value) ? [] : validate.errors;
}

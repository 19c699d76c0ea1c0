// Checks a value against the keywords that our two specs use. It compiles no code, so a strict content policy allows it.
import { allProperties, referenceName, type Schema } from "../spec/model.js";
import { spec } from "../spec/published.js";

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !isList(value);

type Fault = string | undefined;

interface Document {
  components: { schemas: object };
}

const IS_OF_TYPE: Record<NonNullable<Schema["type"]>, (value: unknown) => boolean> = {
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  integer: Number.isInteger,
  number: Number.isFinite,
  array: isList,
  object: isRecord,
};

/** What is wrong with the value itself, apart from its parts. */
function ownFault(schema: Schema, value: unknown): Fault {
  const { type, enum: allowed, minimum = -Infinity, maximum = Infinity, minLength = 0, minItems = 0 } = schema;
  if (type && !IS_OF_TYPE[type](value)) return `must be ${type}`;
  if (allowed && !allowed.some((each) => each === value)) {
    return `must be equal to one of the allowed values: ${allowed.join(", ")}`;
  }
  if (typeof value === "number" && value < minimum) return `must be >= ${minimum}`;
  if (typeof value === "number" && value > maximum) return `must be <= ${maximum}`;
  if (typeof value === "string" && value.length < minLength) return `must NOT have fewer than ${minLength} characters`;
  if (typeof value === "string" && schema.pattern && !new RegExp(schema.pattern, "u").test(value)) {
    return `must match pattern "${schema.pattern}"`;
  }
  if (isList(value) && value.length < minItems) return `must NOT have fewer than ${minItems} items`;
  return isRecord(value) ? fieldsFault(schema, value) : undefined;
}

function fieldsFault(schema: Schema, object: Record<string, unknown>): Fault {
  const { minProperties = 0, required = [] } = schema;
  const names = Object.keys(object);
  if (names.length < minProperties) return `must NOT have fewer than ${minProperties} properties`;
  const missing = required.find((name) => object[name] === undefined);
  if (missing) return `must have required property '${missing}'`;

  // The published spec leaves a schema open when it sets second spellings apart.
  const isClosed = schema.additionalProperties === false || "x-aliases" in schema;
  const properties = allProperties(schema);
  const unknown = isClosed ? names.find((name) => !Object.hasOwn(properties, name)) : undefined;
  return unknown === undefined ? undefined : `has the unknown field "${unknown.slice(0, 80)}"`;
}

function* partsOf(schema: Schema, value: unknown): Generator<[name: string | number, Schema, value: unknown]> {
  const { items, additionalProperties } = schema;
  if (items && isList(value)) for (const [index, item] of value.entries()) yield [index, items, item];
  if (!isRecord(value)) return;
  const properties = allProperties(schema);
  for (const [name, part] of Object.entries(value)) {
    const partSchema = Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
    if (typeof partSchema === "object" && part !== undefined) yield [name, partSchema, part];
  }
}

/** Says how a value breaks a schema, or gives nothing if it fits. The schema may refer to those of the document. */
export function findFault(given: object, value: unknown, name: string, document: Document = spec): Fault {
  const { $ref }: Schema = given;
  const schema: Schema =
    ($ref && (document.components.schemas as Record<string, Schema>)[referenceName($ref)]) || given;
  if (value === null && schema.nullable) return undefined;
  const fault = ownFault(schema, value);
  if (fault) return `${name} ${fault}`;
  for (const [key, partSchema, part] of partsOf(schema, value)) {
    const partFault = findFault(partSchema, part, `${name}.${key}`, document);
    if (partFault) return partFault;
  }
  return undefined;
}

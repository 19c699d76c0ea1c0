import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { allProperties, type Schema } from "../spec/model.js";
import { spec } from "../spec/published.js";

const validators = new WeakMap<object, ValidateFunction>();
let ajv: Ajv | undefined;

/** The published spec sets second spellings apart. Joined again, the schema can refuse unknown fields. */
function rejoin(schema: Schema): Schema {
  return schema["x-aliases"] ? { ...schema, properties: allProperties(schema), additionalProperties: false } : schema;
}

interface Document {
  components: { schemas: object };
}

function compile(schema: object, { components }: Document): ValidateFunction {
  ajv ??= new Ajv({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
  });
  const schemas = Object.fromEntries(
    Object.entries<Schema>({ ...components.schemas }).map(([name, part]) => [name, rejoin(part)]),
  );
  const validate = ajv.compile({ ...schema, components: { schemas } });
  validators.set(schema, validate);
  return validate;
}

function describe(name: string, { instancePath, message, params }: ErrorObject): string {
  const { additionalProperty, allowedValues } = params as { additionalProperty?: string; allowedValues?: string[] };
  const path = name + instancePath.replaceAll("/", ".");
  if (additionalProperty !== undefined) return `${path} has the unknown field "${additionalProperty.slice(0, 80)}"`;
  return `${path} ${message}${allowedValues ? `: ${allowedValues.join(", ")}` : ""}`;
}

/** Says how a value breaks a schema, or gives nothing if it fits. The schema may refer to those of the document. */
export function findFault(schema: object, value: unknown, name: string, document: Document = spec): string | undefined {
  const validate = validators.get(schema) ?? compile(schema, document);
  const error = validate(value) ? undefined : validate.errors?.[0];
  return error && describe(name, error);
}

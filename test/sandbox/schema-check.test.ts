// The sandbox's own validator, against ajv.
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findFault } from "../../src/sandbox/schema-check.js";
import { controlSpec, endpoints, spec } from "../../src/spec/published.js";

const CHECKED = ["type", "nullable", "enum", "pattern", "minimum", "maximum", "minLength", "minItems", "minProperties"];
const STRUCTURAL = ["required", "properties", "additionalProperties", "items"];
const NOTES = ["description", "example", "default", "format", "deprecated", "title"];

const bodyOf = (operation) => operation.requestBody?.content?.["application/json"]?.schema;
const INPUTS = [
  ...endpoints
    .flatMap(({ operation, parameters }) => [bodyOf(operation), ...parameters.map(({ schema }) => schema)])
    .map((schema) => [schema, spec]),
  ...Object.values(controlSpec.paths)
    .flatMap(Object.values)
    .map((operation) => [bodyOf(operation), controlSpec]),
].filter(([schema]) => schema);

const resolved = (schema, { components }) => (schema.$ref ? components.schemas[schema.$ref.split("/").at(-1)] : schema);

function* schemasIn(reference, document, seen = new Set()) {
  const schema = typeof reference === "object" && resolved(reference, document);
  if (!schema || seen.has(schema)) return;
  seen.add(schema);
  yield schema;
  const parts = [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})];
  for (const part of parts) yield* schemasIn(part, document, seen);
}

test("the specs' inputs use no keyword that it would ignore", () => {
  const keywords = INPUTS.flatMap(([schema, document]) => [...schemasIn(schema, document)].flatMap(Object.keys));
  const known = [...CHECKED, ...STRUCTURAL, ...NOTES];
  expect([...new Set(keywords)].filter((keyword) => !known.includes(keyword) && !keyword.startsWith("x-"))).toEqual([]);
});

test("it agrees with ajv on values near each schema", () => {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const odd = fc.constantFrom(null, "", "a", -1, 0, 1.5, 1e9, true, [], {});
  function near(reference, document, depth = 0) {
    if (depth > 4) return odd;
    const schema = resolved(reference, document);
    const fields = Object.entries(schema.properties ?? {}).map(([name, part]) => [
      name,
      near(part, document, depth + 1),
    ]);
    const { minimum = 0, maximum = 5 } = schema;
    const fitting = {
      object: () => fc.record(Object.fromEntries(fields), { requiredKeys: [] }),
      array: () => fc.array(near(schema.items, document, depth + 1), { maxLength: 2 }),
      string: () => fc.constantFrom(...(schema.enum ?? ["text"])),
      boolean: () => fc.boolean(),
    }[schema.type]?.();
    return fc.oneof(
      { arbitrary: fitting ?? fc.constantFrom(minimum - 1, minimum, maximum, maximum + 1), weight: 8 },
      odd,
    );
  }

  const verdicts = new Set();
  for (const [schema, document] of INPUTS) {
    const validate = ajv.compile({ ...schema, components: { schemas: document.components.schemas } });
    for (const value of fc.sample(near(schema, document), { seed: 1, numRuns: 40 })) {
      const fault = findFault(schema, value, "value", document);
      expect(fault === undefined, `${JSON.stringify(value)}: ${fault}`).toBe(validate(value));
      verdicts.add(fault === undefined);
    }
  }
  expect(verdicts.size).toBe(2);
});

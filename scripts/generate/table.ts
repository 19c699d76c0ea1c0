// The operation table: all that the client needs to know of each operation at run time, and no more.
import {
  type Endpoint,
  findParameter,
  type FqlField,
  type FqlFields,
  mapValuesOf,
  referenceName,
  resolve,
  type Spec,
  writes,
} from "../../src/spec/model.js";
import type { FilterRule, FilterShape, Paging, Rule } from "../../src/client/types/rules.js";
import { importTypes, listMethods } from "./code.js";
import { fieldSetName, listFieldSets } from "./filter-fields.js";
import { type InputSchema, inputSchema } from "./input.js";

/** Source text that goes into an object literal as it is. */
class Code {
  constructor(
    readonly text: string,
    readonly isLazy = false,
  ) {}
}

function literal(members: object): Code {
  const present = Object.entries(members).filter(([, value]) => value !== undefined);
  const entries = present.map(([key, value]) => {
    if (!(value instanceof Code)) return `"${key}": ${JSON.stringify(value)}`;
    return value.isLazy ? `get ${key}() { return ${value.text}; }` : `"${key}": ${value.text}`;
  });
  return new Code(`{ ${entries.join(", ")} }`);
}

const unlessEmpty = <Value>(entries: [string, Value][]): Record<string, Value> | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

function filterRule(definitions: FqlFields): FilterRule {
  const closed = Object.entries(definitions).filter(([, field]) => field.enum);
  const worded = Object.entries(definitions).filter(([, field]) => field.rareValues);
  return {
    kind: "filter",
    fields: Object.keys(definitions).sort(),
    allowedValues: unlessEmpty(closed.map(([name, field]) => [name, (field.enum ?? []).map(String)])),
    words: unlessEmpty(
      worded.map(([name, { suggestions = [], rareValues = [] }]) => [name, [...suggestions, ...rareValues]]),
    ),
  };
}

function shapeOf({ type, shape }: FqlField): FilterShape | undefined {
  if (type === "date") return { name: "time" };
  return shape && { ...shape, pattern: new RegExp(shape.pattern), text: shape.text.replaceAll("`", '"') };
}

/** As literals, the patterns are compiled once. */
function withRegExps(shapes: Record<string, FilterShape | undefined>): string {
  const literalOf = (value: unknown): string => (value instanceof RegExp ? String(value) : JSON.stringify(value));
  const objectOf = (shape: object): string =>
    `{${Object.entries(shape)
      .map(([key, value]) => `${key}:${literalOf(value)}`)
      .join()}}`;
  return `{${Object.entries(shapes)
    .flatMap(([field, shape]) => (shape ? `${JSON.stringify(field)}:${objectOf(shape)}` : []))
    .join()}}`;
}

/** A filter is built before its operation is known, so a field's name must have one shape everywhere. */
function filterShapes(spec: Spec): Record<string, FilterShape | undefined> {
  const shapes: Record<string, FilterShape | undefined> = {};
  for (const [name, field] of listFieldSets(spec).flatMap(([, fields]) => Object.entries(fields))) {
    const shape = shapeOf(field);
    if (name in shapes && shapes[name]?.name !== shape?.name)
      throw new Error(`The filter field ${name} has two shapes.`);
    shapes[name] = shape;
  }
  return shapes;
}

/** The rule of a value that has no parts. */
function valueRule(schema: InputSchema): Rule {
  const { type, "x-format": format, "x-sort-fields": sortFields, "x-sort-separator": separator } = schema;
  if (sortFields && separator) return { kind: "sort", fields: sortFields, separator };
  if (schema.enum) return { kind: "enum", values: schema.enum };
  if (schema.format === "date-time") return { kind: "time" };
  if (format) return { kind: format };
  if (type === "integer") return { kind: "integer", min: schema.minimum, max: schema.maximum };
  if (type === "boolean" || type === "number") return { kind: type };
  if (type === "string" && (schema.minLength ?? 0) <= 1 && !schema.pattern) return { kind: "text" };
  throw new Error(`The client has no rule for this input: ${JSON.stringify(schema)}`);
}

/** Writes validation rules, and collects the shared ones as constants. */
class RuleWriter {
  readonly constants = new Map<string, Code>();
  readonly #unfinished = new Set<string>();

  constructor(readonly spec: Spec) {}

  write(schema: InputSchema): Code {
    const { $ref, type, items, minItems, "x-fql-fields": fields, "x-max-nested": maxNested } = schema;
    if ($ref) return this.#share(referenceName($ref), () => this.write(resolve(this.spec, schema)));
    if (fields) return this.#share(fieldSetName(this.spec, fields), () => literal(filterRule(fields)));
    const values = mapValuesOf(schema);
    if (values?.["x-fql-fields"]) return literal({ kind: "filter-map", values: this.write(values) });
    if (type === "object") return this.#object(schema);
    if (items && !schema["x-format"]) return literal({ kind: "array", items: this.write(items), minItems, maxNested });
    return literal(valueRule(schema));
  }

  #object(schema: InputSchema): Code {
    const { properties = {}, required, minProperties, "x-required-by-type": requiredByType } = schema;
    const parts = Object.entries(properties);
    const notBlank = parts.filter(([, part]) => part.minLength || part["x-not-blank"]).map(([name]) => name);
    return literal({
      kind: "object",
      properties: literal(Object.fromEntries(parts.map(([name, part]) => [name, this.write(part)]))),
      required,
      requiredByType,
      minProperties,
      notBlank: notBlank.length > 0 ? notBlank : undefined,
      namedBy: schema["x-named-by"],
      copies: unlessEmpty(
        parts.filter(([, part]) => part["x-copy-to"]).map(([name, part]) => [name, part["x-copy-to"]]),
      ),
    });
  }

  #share(typeName: string, write: () => Code): Code {
    const name = typeName.charAt(0).toLowerCase() + typeName.slice(1);
    // A rule that contains itself has to be read lazily.
    if (this.#unfinished.has(name)) return new Code(name, true);
    if (!this.constants.has(name)) {
      this.#unfinished.add(name);
      this.constants.set(name, write());
      this.#unfinished.delete(name);
    }
    return new Code(name);
  }
}

function pagingOf(endpoint: Endpoint): Paging | undefined {
  const pagination = endpoint.operation["x-pagination"];
  if (!pagination) return undefined;
  const { style, pageSize, window, totalCap, identity, group, seek, split } = pagination;
  if (style === "cursor") return { kind: "cursor", pageSize };

  const isTime = (field: string): boolean =>
    findParameter(endpoint, "filter")?.["x-fql-fields"]?.[field]?.type === "date";
  return {
    kind: "offset",
    pageSize,
    window,
    totalCap: totalCap?.value,
    identity,
    group: group && { fields: group.fields, expandedBy: group.expandedBy },
    seek: seek && { field: seek.field, type: isTime(seek.field) ? "time" : "text" },
    split: split && { field: split.field },
  };
}

function row(rules: RuleWriter, endpoint: Endpoint): Code {
  const { id, method, path, group, scope, operation } = endpoint;
  const consoleScope = operation["x-console-scope"];
  return literal({
    id,
    method,
    path,
    scope: scope ? `${scope} (${consoleScope})` : (consoleScope ?? `for ${group}, whose name is not published`),
    writes: writes(endpoint),
    input: rules.write(inputSchema(endpoint)),
    paging: pagingOf(endpoint),
    maxRecords: operation["x-whole-list"] ? new Code("Infinity") : operation["x-max-records"]?.value,
  });
}

export function emitTable(spec: Spec): string {
  const rules = new RuleWriter(spec);
  const methods = listMethods(spec);
  const rows = methods.map((method) => {
    const type = `${method.operation["x-pagination"] ? "PagedOperation" : "Operation"}<"${method.id}", "${method.path}">`;
    return `export const ${method.id}: ${type} = ${row(rules, method).text};`;
  });
  return [
    importTypes(["FilterRule", "FilterShape", "Operation", "PagedOperation", "Rule"], "../src/client/types/rules.js"),
    ...[...rules.constants].map(
      ([name, rule]) => `const ${name}: ${name.endsWith("FilterFields") ? "FilterRule" : "Rule"} = ${rule.text};`,
    ),
    ...rows,
    `/** The filter fields whose values have a fixed form. */
    export const filterShapes: Record<string, FilterShape> = ${withRegExps(filterShapes(spec))};`,
    `export const allOperations: Operation[] = [${methods.map(({ id }) => id).join(", ")}];`,
  ].join("\n\n");
}

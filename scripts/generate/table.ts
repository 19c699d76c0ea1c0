// The operation table: all that the client needs to know of the spec at run time, and no more.
import {
  type Endpoint,
  type FqlFields,
  listEndpoints,
  referenceName,
  resolve,
  type Schema,
  type Spec,
} from "../../src/sandbox/openapi.js";
import { importTypes, listGroups } from "./code.js";
import { fieldSetName } from "./filter-fields.js";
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

function filterRule(definitions: FqlFields): Code {
  const fields = Object.keys(definitions).sort();
  const closed = fields
    .map((name) => [name, definitions[name]?.enum?.map(String)] as const)
    .filter(([, values]) => values);
  return literal({ fields, closed: closed.length > 0 ? Object.fromEntries(closed) : undefined });
}

function kindOf(schema: InputSchema): string {
  const { type, minLength, "x-format": format } = schema;
  if (format === "id-list") return schema.explode === false ? "joined-ids" : "ids";
  if (format === "id") return minLength ? "id" : "trimmed";
  if (type === "boolean" || (type === "string" && !minLength && (format || !schema.pattern))) return format ?? type;
  throw new Error(`The client has no rule for this input: ${JSON.stringify(schema)}`);
}

/** Writes validation rules, and collects the shared ones as constants. */
class RuleWriter {
  readonly constants = new Map<string, Code>();
  readonly #unfinished = new Set<string>();

  constructor(readonly spec: Spec) {}

  write(schema: InputSchema): Code {
    const { $ref, type, items, "x-fql-fields": filterFields, "x-sort-fields": sortFields } = schema;
    if ($ref) return this.#share(referenceName($ref), () => this.write(resolve(this.spec, schema)));
    if (filterFields) return this.#share(fieldSetName(this.spec, filterFields), () => filterRule(filterFields));
    if (sortFields) return literal({ sortFields, separator: schema["x-sort-separator"] });
    if (type === "integer") return literal({ min: schema.minimum, max: schema.maximum });
    if (type === "object") return literal(this.objectMembers(schema));
    if (items && !schema["x-format"]) {
      const { minItems, "x-max-nested": nested } = schema;
      return literal({ items: this.write(items), minItems, maxNested: nested && [nested.property, nested.count] });
    }
    return new Code(JSON.stringify(schema.enum ?? kindOf(schema)));
  }

  objectMembers({ properties = {}, required, minProperties, "x-required-by-type": requiredByType }: Schema): object {
    const parts = Object.entries(properties);
    const copies = parts.flatMap(([name, { "x-copy-to": target }]) => (target ? [[name, target] as const] : []));
    return {
      properties: literal(Object.fromEntries(parts.map(([name, part]) => [name, this.write(part)]))),
      required,
      requiredByType,
      minProperties,
      copies: copies.length > 0 ? Object.fromEntries(copies) : undefined,
    };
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

function row(rules: RuleWriter, endpoint: Endpoint): Code {
  const { method, path, group, scope, operation } = endpoint;
  const { style, pageSize, window, seek } = operation["x-pagination"] ?? {};
  const consoleScope = operation["x-console-scope"];
  return literal({
    method,
    path,
    scope: scope ? `${scope} (${consoleScope})` : (consoleScope ?? `for ${group}, whose name is not published`),
    writes: (method !== "GET" && !operation["x-read-only"]) || undefined,
    ...rules.objectMembers(inputSchema(endpoint)),
    pageSize,
    cursor: style === "cursor" || undefined,
    window,
    seek: seek && [seek.field, seek.identity],
    batchSize: operation["x-batch-size"]?.value,
  });
}

export function emitTable(spec: Spec): string {
  const rules = new RuleWriter(spec);
  const groups = listGroups(spec);
  const table = groups.map(({ name, methods }) => {
    const rows = methods.map((method) => `${method.id}: ${row(rules, method).text},`);
    return `${name}: {\n${rows.join("\n")}\n},`;
  });
  const aliases = groups.flatMap(({ name, "x-alias": alias }) => (alias ? [[alias, name] as const] : []));
  const tokenPaths = listEndpoints(spec).flatMap(({ id, path, takesToken }) =>
    takesToken ? [] : [[id, path] as const],
  );
  return `${importTypes(["Operation", "Rule"], "rules")}

    export const regions = ${JSON.stringify(spec.servers[0]["x-regions"])} as const;

    export const tokenPaths = ${JSON.stringify(Object.fromEntries(tokenPaths))} as const;

    export const groupAliases = ${JSON.stringify(Object.fromEntries(aliases))} as const;

    ${[...rules.constants].map(([name, rule]) => `const ${name}: Rule = ${rule.text};`).join("\n\n")}

    export const operations: Record<string, Record<string, Operation>> = {\n${table.join("\n")}\n};`;
}

// The operation table: all that the client needs to know of the spec at run time, and no more.
import { type Endpoint, listEndpoints, referenceName, resolve, type Spec } from "../../src/sandbox/openapi.js";
import { importTypes, listGroups } from "./code.js";
import { fieldSetName } from "./filter-fields.js";
import { type InputSchema, inputSchema } from "./input.js";
import { resourcesSchema } from "./types.js";

/** Source text that goes into an object literal as it is. */
class Code {
  constructor(
    readonly text: string,
    readonly isLazy = false,
  ) {}
}

function literal(members: Record<string, unknown>): Code {
  const present = Object.entries(members).filter(([, value]) => value !== undefined);
  const entries = present.map(([key, value]) => {
    if (!(value instanceof Code)) return `"${key}": ${JSON.stringify(value)}`;
    return value.isLazy ? `get ${key}() { return ${value.text}; }` : `"${key}": ${value.text}`;
  });
  return new Code(`{ ${entries.join(", ")} }`);
}

/** Writes validation rules, and collects the shared ones as constants. */
class RuleWriter {
  readonly constants = new Map<string, Code>();
  readonly #unfinished = new Set<string>();

  constructor(readonly spec: Spec) {}

  write(schema: InputSchema): Code {
    const { $ref, "x-fql-fields": filterFields, "x-sort-fields": sortFields, "x-format": format } = schema;
    if ($ref) return this.#share(referenceName($ref), () => this.write(resolve(this.spec, schema)));
    if (filterFields) {
      const fields = Object.keys(filterFields).sort();
      const closed = fields.map((name) => [name, filterFields[name]?.enum] as const).filter(([, values]) => values);
      const rule = literal({ type: "filter", fields, closed: closed.length ? Object.fromEntries(closed) : undefined });
      return this.#share(fieldSetName(this.spec, filterFields), () => rule);
    }
    if (sortFields) return literal({ type: "sort", fields: sortFields, separator: schema["x-sort-separator"] });
    if (format === "id-list") return literal({ type: "ids", commas: schema.explode === false || undefined });

    const { type, minimum, maximum, minLength, minItems, minProperties, required, items, properties } = schema;
    if (!type || type === "number") throw new Error(`The client cannot check this input: ${JSON.stringify(schema)}`);
    const members = Object.entries(properties ?? {}).map(([name, part]) => [name, this.write(part)] as const);
    return literal({
      type,
      format,
      enum: schema.enum,
      minLength,
      copyTo: schema["x-copy-to"],
      minimum,
      maximum,
      items: items && this.write(items),
      minItems,
      maxNested: schema["x-max-nested"],
      properties: properties && literal(Object.fromEntries(members)),
      required,
      requiredByType: schema["x-required-by-type"],
      minProperties,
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

function row(rules: RuleWriter, endpoint: Endpoint): Code {
  const { method, path, group, scope, operation } = endpoint;
  const { style, pageSize, window, seek } = operation["x-pagination"] ?? {};
  const consoleScope = operation["x-console-scope"];
  return literal({
    method,
    path,
    scope: scope ? `${scope} (${consoleScope})` : (consoleScope ?? `for ${group}, whose name is not published`),
    writes: (method !== "GET" && !operation["x-read-only"]) || undefined,
    input: rules.write(inputSchema(endpoint)),
    paging: style && { style, pageSize, window, seek: seek && { field: seek.field, identity: seek.identity } },
    batchSize: operation["x-batch-size"]?.value,
    wrapsResults: resourcesSchema(rules.spec, endpoint)?.$ref ? true : undefined,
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

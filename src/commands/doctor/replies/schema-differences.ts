// Walks replies beside their schema. Besides what breaks the schema, it notes new fields and IDs.
import { isList, isRecord } from "../../../client/util/json.js";
import { allProperties, resolve, type Schema } from "../../../spec/model.js";
import { spec } from "../../../spec/published.js";
import type { Finding } from "../report.js";
import { WITHHELD } from "./privacy.js";

/** The values in one record that name something, by the spec's `x-identifies`. */
export type Identifiers = Record<string, string>;

const DATE_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;
/** Only a schema that refers to itself can go deeper. */
const DEEPEST_PATH = 200;
const MOST_NEW_FIELDS = 20;

function typeOf(value: unknown): string {
  if (value === undefined) return "not JSON";
  if (value === null) return "null";
  if (isList(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

/** What the schema wants, if the value is something else. */
function unmetType({ type, nullable, format, enum: allowed }: Schema, value: unknown): string | undefined {
  if (type === undefined || (value === null && nullable)) return undefined;
  if (type !== typeOf(value) && type !== typeof value) return type;
  if (type === "object" && !isRecord(value)) return type;
  if (typeof value !== "string") return undefined;
  if (format === "date-time" && !DATE_TIME.test(value)) return "date-time";
  return allowed && !allowed.includes(value) ? `one of ${allowed.join(", ")}` : undefined;
}

const within = (path: string, name: string): string => (path ? `${path}.${name}` : name);

/** All that one operation's replies have shown. */
export class Comparison {
  readonly identifiers: Identifiers[] = [];
  readonly #mismatches = new Map<string, Finding>();
  readonly #newFields = new Map<string, { parent: string; name: string; actual: string }>();
  readonly #declared = new Set<string>();
  readonly #seen = new Set<string>();

  constructor(private readonly schema: Schema) {}

  add(body: unknown): void {
    this.#visit(this.schema, body, "", undefined);
  }

  get unseenFields(): string[] {
    return [...this.#declared].filter((path) => !this.#seen.has(path) && path.startsWith("resources"));
  }

  /** `show` gives the name of a new field as it may appear in the report. */
  findings(show: (name: string) => string): Finding[] {
    const added = [...this.#newFields.values()].map(({ parent, name, actual }): [string, Finding] => {
      const field = within(parent, show(name));
      return [field, { kind: "new field", field, actual }];
    });
    const newFields = [...new Map(added).values()];
    const count = newFields.length - MOST_NEW_FIELDS;
    const rest: Finding[] = count > 0 ? [{ kind: "more new fields", count }] : [];
    return [...this.#mismatches.values(), ...newFields.slice(0, MOST_NEW_FIELDS), ...rest];
  }

  #note(finding: Finding): void {
    this.#mismatches.set(JSON.stringify(finding), finding);
  }

  #visit(reference: Schema, value: unknown, path: string, record: Identifiers | undefined): void {
    if (path.length > DEEPEST_PATH) return;
    const schema = resolve(spec, reference);
    const expected = unmetType(schema, value);
    const kind = schema["x-identifies"];
    if (expected) {
      this.#note({ kind: "wrong type", field: path || "(the reply)", expected, actual: typeOf(value) });
    } else if (kind && typeof value === "string" && value !== "") {
      if (record) record[kind] = value;
      else this.identifiers.push({ [kind]: value });
    } else if (isList(value) && schema.items) {
      for (const item of value) this.#visit(schema.items, item, `${path}[]`, undefined);
    } else if (isRecord(value) && schema.type === "object") {
      this.#visitObject(schema, value, path);
    }
  }

  #visitObject(schema: Schema, object: Record<string, unknown>, path: string): void {
    const properties = new Map(Object.entries(allProperties(schema)));
    const { additionalProperties: values, required = [] } = schema;
    for (const name of properties.keys()) this.#declared.add(within(path, name));
    for (const name of required.filter((name) => !Object.hasOwn(object, name))) {
      this.#note({ kind: "missing field", field: within(path, name) });
    }

    // An object without one known field may be a map, whose keys are the tenant's data.
    const mayBeMap = path !== "" && !Object.keys(object).some((name) => properties.has(name));
    const record: Identifiers = {};
    for (const [name, value] of Object.entries(object)) {
      const property = properties.get(name);
      if (property) {
        this.#seen.add(within(path, name));
        this.#visit(property, value, within(path, name), record);
      } else if (typeof values === "object") {
        this.#visit(values, value, within(path, "*"), undefined);
      } else if (values !== true && properties.size > 0) {
        this.#newFields.set(within(path, name), {
          parent: path,
          name: mayBeMap ? WITHHELD : name,
          actual: typeOf(value),
        });
      }
    }
    if (Object.keys(record).length > 0) this.identifiers.push(record);
  }
}

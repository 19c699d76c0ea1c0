// The filter fields of each operation, as types and as a page of the manual.
import {
  findParameter,
  type FqlField,
  type FqlFields,
  meaningOf,
  type Parameter,
  type Spec,
} from "../../src/spec/model.js";
import { codeList, sortedFields, sortFields, typeWithValues } from "../../src/spec/prose.js";
import { docComment, listGroups, listMethods, openUnion, union } from "./code.js";

const VALUE_TYPES: Record<FqlField["type"], string> = {
  string: "string",
  integer: "number",
  boolean: "boolean",
  date: "Date | string",
  "boolean-or-integer": "boolean | number",
};

const valueType = (field: FqlField): string =>
  field.enum ? union(field.enum) : field.suggestions ? openUnion(field.suggestions) : VALUE_TYPES[field.type];

/** Each shared filter parameter, under the name of its type. */
export function listFieldSets(spec: Spec): [name: string, fields: FqlFields][] {
  return Object.entries(spec.components.parameters).flatMap(([name, { "x-fql-fields": fields }]) =>
    fields ? [[`${name}Fields`, fields]] : [],
  );
}

export function fieldSetName(spec: Spec, fields: FqlFields): string {
  const found = listFieldSets(spec).find(([, candidate]) => JSON.stringify(candidate) === JSON.stringify(fields));
  if (!found) throw new Error(`Move this filter to components/filters.yaml: ${Object.keys(fields).join(", ")}`);
  return found[0];
}

export function emitFilterFields(spec: Spec): string {
  const typesByField = new Map<string, Set<string>>();
  const interfaces = listFieldSets(spec).map(([name, fields]) => {
    const members = sortedFields(fields).map(([field, definition]) => {
      typesByField.set(field, (typesByField.get(field) ?? new Set<string>()).add(valueType(definition)));
      return `${docComment(meaningOf(definition))}"${field}": ${valueType(definition)};`;
    });
    return `export interface ${name} {\n${members.join("\n")}\n}`;
  });
  const all = [...typesByField].sort(([a], [b]) => (a < b ? -1 : 1));
  const twoTyped = all.filter(([, types]) => types.size > 1).map(([field]) => field);
  const withParameter = (name: string, typeOf: (parameter: Parameter) => string): string =>
    listMethods(spec)
      .flatMap((method) =>
        method.parameters.filter((entry) => entry.name === name).map((entry) => `${method.id}: ${typeOf(entry)};`),
      )
      .join("\n");
  return `${interfaces.join("\n\n")}

    /** A severity by name. Any string fits the type, and a word that is no severity is refused when the call is made. */
    export type Severity = ${[...(typesByField.get("vulnerability_severity") ?? [])].join(" | ")};

    /** Every field of every operation. */
    export interface AllFilterFields {
      ${all.map(([field, types]) => `"${field}": ${[...types].join(" | ")};`).join("\n")}
    }

    /** The filter fields of each operation that has a filter. */
    export interface FieldsByOperation {
      ${withParameter("filter", ({ "x-fql-fields": fields = {} }) => fieldSetName(spec, fields))}
    }

    /** The sort fields of each operation that has a sort. */
    export interface SortFieldsByOperation {
      ${withParameter("sort", ({ "x-sort-fields": fields }) => (fields ? union(fields) : "string"))}
    }

    /** The fields that are text in some operations and a number in others. */
    export type TwoTypedField = ${union(twoTyped) || "never"};`;
}

const fieldRow = ([name, field]: [string, FqlField]): string =>
  `| \`${name}\` | ${typeWithValues(field)} | ${meaningOf(field)} |`;

export const fieldTable = (fields: FqlFields): string =>
  `| Field | Type | Meaning |\n|-|-|-|\n${sortedFields(fields).map(fieldRow).join("\n")}`;

export function emitFilterFieldsPage(spec: Spec): string {
  const sections = listGroups(spec).flatMap(({ name: group, methods }) =>
    listFieldSets(spec).flatMap(([name, fields]) => {
      const users = methods.filter((method) => findParameter(method, "filter")?.["x-fql-fields"] === fields);
      if (users.length === 0) return [];
      const title = name.replace("FilterFields", "").replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      const calls = users.map((method) => `${group}.${method.id}`);
      return [`## ${title} filter\n\nFor ${codeList(calls)}.\n\n${fieldTable(fields)}`];
    }),
  );
  const sorts = listMethods(spec).flatMap((method) => {
    const fields = sortFields(findParameter(method, "sort"));
    return fields ? [`- \`${method.group}.${method.id}\`: ${fields}`] : [];
  });
  return [
    "# Filter and sort fields",
    "Look up here which fields each operation can be filtered and sorted by. [Filter and sort](filters.md) shows how to use them.",
    ...sections,
    `## Sort fields\n\n${sorts.join("\n")}`,
  ].join("\n\n");
}

// What `fieldsOf` returns. It is apart from the operation table, so that a bundle which does not call it leaves it out.
import type { FilterField } from "../../src/client/types/fields.js";
import { findParameter, type FqlField, type Spec } from "../../src/spec/model.js";
import { sortedFields } from "../../src/spec/prose.js";
import { importTypes, listMethods } from "./code.js";
import { fieldSetName, listFieldSets } from "./filter-fields.js";

const describe = ({ type, description, enum: allowed, suggestions }: FqlField): FilterField => ({
  type,
  description,
  values: allowed ?? suggestions ?? [],
  isClosed: allowed !== undefined,
});

const constantName = (typeName: string): string => typeName.charAt(0).toLowerCase() + typeName.slice(1);

export function emitFieldTable(spec: Spec): string {
  const constants = listFieldSets(spec).map(([name, fields]) => {
    const described = Object.fromEntries(
      sortedFields(fields).map(([field, definition]) => [field, describe(definition)]),
    );
    return `const ${constantName(name)}: OperationFields["filter"] = ${JSON.stringify(described)};`;
  });
  const rows = listMethods(spec).map((method) => {
    const fields = findParameter(method, "filter")?.["x-fql-fields"];
    const sort = findParameter(method, "sort")?.["x-sort-fields"] ?? [];
    return `${method.id}: { filter: ${fields ? constantName(fieldSetName(spec, fields)) : "{}"}, sort: ${JSON.stringify(sort)} },`;
  });
  return [
    importTypes(["OperationFields"], "../src/client/types/fields.js"),
    ...constants,
    `export const fieldTable: Record<string, OperationFields> = {\n${rows.join("\n")}\n};`,
  ].join("\n\n");
}

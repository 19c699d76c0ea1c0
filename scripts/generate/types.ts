// Readable names for records, and the type of each method's parameters and result.
import {
  type Endpoint,
  mapValuesOf,
  recordSchemaOf,
  referenceName,
  resolve,
  type Schema,
  type Spec,
} from "../../src/spec/model.js";
import { docComment, importTypes, listMethods, openUnion, pascalCase, union } from "./code.js";
import { fieldSetName, listFieldSets } from "./filter-fields.js";
import { type InputSchema, inputSchema } from "./input.js";

const resourcesSchema = (spec: Spec, endpoint: Endpoint): Schema | undefined =>
  resolve(spec, endpoint.reply.schema).properties?.resources;

/** The type of one record in a list, or in a cursor page's `results`. */
export function recordType(spec: Spec, endpoint: Endpoint): string {
  const item = recordSchemaOf(spec, endpoint);
  return item?.$ref ? referenceName(item.$ref) : (item?.type ?? "unknown");
}

function resultType(spec: Spec, endpoint: Endpoint): string {
  const page = resourcesSchema(spec, endpoint)?.$ref;
  const list = `${recordType(spec, endpoint)}[]`;
  return `Result<${page ? `Omit<${referenceName(page)}, "results"> & { results: ${list} }` : list}>`;
}

function inputType(spec: Spec, schema: InputSchema): string {
  if (schema.$ref) return referenceName(schema.$ref);
  if (schema["x-fql-fields"]) return `FilterInput<${fieldSetName(spec, schema["x-fql-fields"])}>`;
  if (schema["x-sort-fields"]) return `Sort<${union(schema["x-sort-fields"])}>`;
  if (schema["x-format"] === "id-list") return "IdList";
  if (schema["x-format"] === "digits") return "string | number";
  if (schema.format === "date-time" || schema["x-format"] === "time-bound") return "Date | string";
  if (schema["x-suggestions"]) return openUnion(schema["x-suggestions"]);
  if (schema.enum) return union(schema.enum);
  if (schema.items) return `readonly ${inputType(spec, schema.items)}[]`;
  const values = mapValuesOf(schema);
  if (values) return `Readonly<Record<string, ${inputType(spec, values)}>>`;
  return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
}

function inputDeclaration(spec: Spec, name: string, schema: Schema): string {
  const members = Object.entries(schema.properties ?? {}).map(([key, property]) => {
    const type = inputType(spec, property);
    const member = schema.required?.includes(key) ? `${key}: ${type};` : `${key}?: ${type} | undefined;`;
    return docComment(resolve(spec, property).description) + member;
  });
  const declaration = members.length
    ? `export interface ${name} {\n${members.join("\n")}\n}`
    : `export type ${name} = Record<string, never>;`;
  return docComment(schema.description) + declaration;
}

export function namedSchemasWithin(spec: Spec, roots: (Schema | undefined)[]): Map<string, Schema> {
  const found = new Map<string, Schema>();
  const visit = (node: Schema | undefined): void => {
    if (!node || (node.$ref && found.has(referenceName(node.$ref)))) return;
    const schema = resolve(spec, node);
    if (node.$ref) found.set(referenceName(node.$ref), schema);
    [schema.items, ...Object.values(schema.properties ?? {})].forEach(visit);
  };
  roots.forEach(visit);
  return found;
}

export function emitTypes(spec: Spec): string {
  const methods = listMethods(spec);
  const replyParts = methods.flatMap((method) => Object.values(resolve(spec, method.reply.schema).properties ?? {}));
  const records = [...namedSchemasWithin(spec, replyParts)].map(
    ([name, schema]) => `${docComment(schema.description)}export type ${name} = components["schemas"]["${name}"];`,
  );
  const bodySchemas = methods.map((method) => method.body?.schema);
  const bodies = [...namedSchemasWithin(spec, bodySchemas)].map(([name, body]) => inputDeclaration(spec, name, body));
  const signatures = methods.flatMap((method) => [
    inputDeclaration(spec, `${pascalCase(method.id)}Parameters`, inputSchema(method)),
    `export type ${pascalCase(method.id)}Result = ${resultType(spec, method)};`,
  ]);
  const fieldSets = listFieldSets(spec).map(([name]) => name);
  const imports = [
    importTypes(["IdList", "Result", "Sort"], "../src/client/types/calls.js"),
    importTypes(fieldSets, "./filter-fields.js"),
    importTypes(["FilterInput"], "../src/client/types/filters.js"),
    importTypes(["components"], "./schema.js"),
  ];
  return [imports.join("\n"), ...records, ...bodies, ...signatures].join("\n\n");
}

// The typed, documented methods. src/client.ts binds each to its row of the operation table.
import type { Endpoint, Spec } from "../../src/sandbox/openapi.js";
import { docComment, importTypes, listGroups, pascalCase } from "./code.js";
import { inputSchema } from "./input.js";
import { recordType } from "./types.js";

function member(spec: Spec, endpoint: Endpoint): string {
  const { id, method, path, operation } = endpoint;
  const name = `types.${pascalCase(id)}`;
  const parameters = `parameters${inputSchema(endpoint).required ? "" : "?"}: ${name}Parameters`;
  const call = `(${parameters}, options?: RequestOptions): Promise<${name}Result>;`;
  const comment = docComment(`${operation.description}\n\n\`${method} ${path}\``);
  if (!operation["x-pagination"]) return `${comment}${id}${call}`;

  const record = recordType(spec, endpoint).replace(/^[A-Z]/, "types.$&");
  return `${comment}${id}: {
    ${comment}${call}
    /** Iterates over every matching record, fetching pages as they are needed. \`limit\` is the page size. */
    paginate(${parameters}, options?: PaginateOptions): Paginator<${record}>;
  };`;
}

export function emitMethods(spec: Spec): string {
  const groups = listGroups(spec);
  const interfaces = groups.map(({ name, methods }) => {
    const members = methods.map((method) => member(spec, method));
    return `export interface ${pascalCase(name)}Methods {\n${members.join("\n\n")}\n}`;
  });
  const properties = groups.flatMap(({ name, description, "x-alias": alias }) => [
    `${docComment(description)}readonly ${name}: ${pascalCase(name)}Methods;`,
    ...(alias ? [`/** The old name of \`${name}\`. */\nreadonly ${alias}: ${pascalCase(name)}Methods;`] : []),
  ]);
  return `${importTypes(["PaginateOptions", "Paginator", "RequestOptions"], "calls")}
    import type * as types from "./types.js";

    ${interfaces.join("\n\n")}

    export interface Groups {\n${properties.join("\n")}\n}`;
}

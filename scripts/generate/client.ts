// The fetch client: for each group, the documented type of its methods and their calls of openapi-fetch.
import type { Endpoint, Spec } from "../../src/spec/model.js";
import { docComment, importTypes, listGroups, pascalCase } from "./code.js";
import { inputSchema } from "./input.js";
import { recordType } from "./types.js";

function declaration(spec: Spec, endpoint: Endpoint): string {
  const { id, method, path, operation } = endpoint;
  const name = `types.${pascalCase(id)}`;
  const parameters = `parameters${inputSchema(endpoint).required ? "" : "?"}: ${name}Parameters`;
  const call = `(${parameters}, options?: RequestOptions): Promise<${name}Result>;`;
  const comment = docComment(`${operation.description}\n\n\`${method} ${path}\``);
  if (!operation["x-pagination"]) return `${comment}${id}${call}`;

  const record = recordType(spec, endpoint).replace(/^[A-Z]/, "types.$&");
  return `${comment}${id}: {
    ${call}
    /** Iterates over every matching record, fetching pages as they are needed. \`limit\` is the page size. */
    paginate(${parameters}, options?: PaginateOptions): Paginator<${record}>;
  };`;
}

/** openapi-fetch does not read `explode` from the spec, and its own setting covers a whole query. */
function querySerializer({ id, parameters }: Endpoint): string | false {
  const lists = parameters.filter(({ schema }) => schema.type === "array");
  const joined = lists.filter(({ explode }) => explode === false);
  if (joined.length === 0) return false;
  if (joined.length < lists.length) throw new Error(`The lists in the query of ${id} must all explode, or none.`);
  return 'querySerializer: { array: { style: "form", explode: false } }';
}

function implementation(endpoint: Endpoint): string {
  const { id, method, parameters, body, operation } = endpoint;
  const hasQuery = parameters.length > 0;
  const inputs = ["path", hasQuery && "query", body && "body"].filter(Boolean).join(", ");
  const settings = [hasQuery && "params: { query }", querySerializer(endpoint), body && "body", "...init"].filter(
    Boolean,
  );
  const call = `({ ${inputs} }, init) => http.${method}(path, { ${settings.join(", ")} })`;
  const bind = operation["x-pagination"] ? "pagedMethod" : "method";
  return `${docComment(`${operation.summary}.`)}${id}: bind.${bind}(operations.${id}, ${call}),`;
}

export function emitClient(spec: Spec): string {
  const groups = listGroups(spec);
  const sections = groups.map(({ name, methods }) => {
    const type = `${pascalCase(name)}Methods`;
    return `export interface ${type} {\n${methods.map((method) => declaration(spec, method)).join("\n\n")}\n}

      const create${type} = (http: FetchClient<paths>, bind: Binder): ${type} => ({
        ${methods.map(implementation).join("\n\n")}
      });`;
  });
  const properties = groups.flatMap(({ name, description, "x-alias": alias }) => [
    `${docComment(description)}readonly ${name}: ${pascalCase(name)}Methods;`,
    ...(alias ? [`/** The old name of \`${name}\`. */\nreadonly ${alias}: ${pascalCase(name)}Methods;`] : []),
  ]);
  const members = groups.flatMap(({ name, "x-alias": alias }) => (alias ? [name, `${alias}: ${name}`] : [name]));

  return `${importTypes(["Client as FetchClient"], "openapi-fetch")}
    ${importTypes(["Binder"], "../src/client/types/binder.js")}
    ${importTypes(["PaginateOptions", "Paginator", "RequestOptions"], "../src/client/types/calls.js")}
    import * as operations from "./operations.js";
    ${importTypes(["paths"], "./schema.js")}
    import type * as types from "./types.js";

    ${sections.join("\n\n")}

    export interface Groups {\n${properties.join("\n")}\n}

    export function createGroups(http: FetchClient<paths>, bind: Binder): Groups {
      ${groups.map(({ name }) => `const ${name} = create${pascalCase(name)}Methods(http, bind);`).join("\n")}
      return { ${members.join(", ")} };
    }`;
}

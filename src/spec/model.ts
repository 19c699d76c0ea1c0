// The parts of OpenAPI 3.0 that our spec uses, with our extensions.

export type Grade = "documented" | "observed" | "sdk" | "assumed";

interface Reference {
  $ref: string;
}

export interface FqlField {
  type: "string" | "integer" | "boolean" | "date" | "boolean-or-integer";
  description: string;
  /** A sentence that prevents a wrong answer. Every filter with this field repeats it. */
  advice?: string;
  enum?: (string | number)[];
  suggestions?: string[];
  /** Its other values. With the suggestions, they are all that it takes, in any letter case. */
  rareValues?: string[];
  /** The one form in which the service knows its values. `text` says it in words. */
  shape?: { name: "cid" | "cve" | "digest" | "package"; pattern: string; text: string };
  "x-evidence"?: Grade;
}

export type FqlFields = Record<string, FqlField>;

export interface Schema {
  $ref?: string;
  type?: "string" | "integer" | "number" | "boolean" | "array" | "object";
  description?: string;
  format?: string;
  pattern?: string;
  enum?: string[];
  default?: unknown;
  example?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  minItems?: number;
  minProperties?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  nullable?: boolean;
  deprecated?: boolean;
  "x-format"?: "cid" | "digest" | "id" | "id-list" | "digits" | "time-bound";
  /** The service takes a blank for "not given", and then does more than was meant. */
  "x-not-blank"?: boolean;
  /** What the value names, such as a user. A value from one reply can be an input of the same kind elsewhere. */
  "x-identifies"?: string;
  /** The few fields by which a person knows a record. */
  "x-columns"?: string[];
  /** In a record that only wraps a list, the field that holds it. */
  "x-rows"?: string;
  /** A name for people, where the field's own is a code. */
  "x-heading"?: string;
  "x-copy-to"?: string;
  "x-alias-of"?: string;
  /** In the published spec, the properties that are second spellings of others. */
  "x-aliases"?: Record<string, Schema>;
  "x-suggestions"?: string[];
  "x-fql-fields"?: FqlFields;
  "x-max-nested"?: { property: string; count: number };
  "x-required-by-type"?: Record<string, string>;
  "x-evidence"?: Grade;
}

export interface Parameter {
  name: string;
  in: "query" | "path" | "header" | "cookie";
  description: string;
  required?: boolean;
  explode?: boolean;
  schema: Schema;
  example?: unknown;
  "x-not-blank"?: boolean;
  "x-fql-fields"?: FqlFields;
  "x-sort-fields"?: string[];
  "x-sort-separator"?: string;
  "x-sort-evidence"?: Record<string, Grade>;
  "x-default-evidence"?: Grade;
  "x-service-maximum"?: { value: number };
  "x-evidence"?: Grade;
}

export interface Media {
  schema: Schema;
  example?: unknown;
}

export interface Payload {
  description?: string;
  content?: Record<string, Media>;
}

export interface Pagination {
  style: "offset" | "cursor";
  pageSize: number;
  window?: number;
  totalCap?: { value: number };
  /** The operation that counts the list past `totalCap`. */
  countWith?: string;
  identity?: string[];
  group?: { fields: string[]; expandedBy: string[] };
  seek?: { field: string };
  split?: { field: string };
}

export interface CodeSample {
  lang: "TypeScript" | "Python" | "curl";
  source: string;
}

export interface OperationObject {
  operationId: string;
  tags: [string];
  summary: string;
  description: string;
  security: { oauth2?: string[] }[];
  parameters?: (Parameter | Reference)[];
  requestBody?: Payload;
  responses: Record<string, Payload | Reference>;
  "x-evidence": { method: Grade; reply: Grade };
  "x-console-scope"?: string;
  /** Optional in the reference, but required by the vendor's SDKs. */
  "x-needed-parameters"?: string[];
  /** The sets of parameters that name one record. Without a whole set, the reply is about many. */
  "x-named-by"?: string[][];
  "x-read-only"?: boolean;
  "x-beyond-reference"?: boolean;
  /** Limits that no other extension can state, in sentences. */
  "x-limits"?: string;
  "x-batch-size"?: { value: number };
  /** The most records in the reply of a list that cannot page. */
  "x-max-records"?: { value: number };
  /** It is a list that cannot page, so a `total` above the number of its records shows that some are missing. */
  "x-whole-list"?: boolean;
  /** Its reply has a record for each image, and it has no limit. */
  "x-unbounded"?: boolean;
  /** On an older operation, the ID of the one to prefer. */
  "x-superseded-by"?: string;
  "x-codeSamples"?: CodeSample[];
  /** Filter fields that belong to one row, though a filter picks a whole package or image: always, or with this parameter. */
  "x-row-fields"?: Record<string, true | string>;
  "x-pagination"?: Pagination;
}

export interface Server {
  url: string;
  description: string;
  "x-regions"?: Record<string, string>;
  "x-commercial-regions"?: string[];
  /** The rate limit of calls that have no valid token. */
  "x-anonymous-rate-limit"?: { value: number };
}

export interface Spec {
  info: { title: string; version: string; description: string; "x-filter-syntax": string };
  servers: Server[];
  tags: { name: string; description: string; "x-alias"?: string; "x-needed-by"?: string; "x-displayName": string }[];
  paths: Record<string, Record<string, OperationObject>>;
  components: {
    schemas: Record<string, Schema>;
    parameters: Record<string, Parameter>;
    responses: Record<string, Payload>;
    securitySchemes: Record<string, object>;
  };
}

/** An operation with its references followed. */
export interface Endpoint {
  id: string;
  group: string;
  method: string;
  path: string;
  operation: OperationObject;
  parameters: Parameter[];
  body: Media | undefined;
  status: number;
  reply: Media;
  /** The scope by its OAuth name, where the API reference gives one. */
  scope: string | undefined;
  /** False for the token calls, which take client credentials. */
  takesToken: boolean;
}

export const referenceName = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);

export function resolve<Node extends object>(spec: Spec, node: Node | Reference): Node {
  if (!("$ref" in node)) return node;
  const kind = node.$ref.split("/")[2] as keyof Spec["components"];
  return spec.components[kind][referenceName(node.$ref)] as Node;
}

export const mediaOf = (payload: Payload | undefined): Media | undefined => Object.values(payload?.content ?? {})[0];

export function listEndpoints(spec: Spec): Endpoint[] {
  return Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const success = Object.entries(operation.responses).find(([status]) => status.startsWith("2"));
      const reply = success && mediaOf(resolve(spec, success[1]));
      if (!reply) throw new Error(`${operation.operationId} has no successful reply in the spec`);
      const scopes = operation.security[0]?.oauth2;
      return {
        id: operation.operationId,
        group: operation.tags[0],
        method: method.toUpperCase(),
        path,
        operation,
        parameters: (operation.parameters ?? []).map((parameter) => resolve(spec, parameter)),
        body: mediaOf(operation.requestBody),
        status: Number(success[0]),
        reply,
        scope: scopes?.[0],
        takesToken: scopes !== undefined,
      };
    }),
  );
}

export const findParameter = (endpoint: Endpoint, name: string): Parameter | undefined =>
  endpoint.parameters.find((parameter) => parameter.name === name);

/** A schema's properties, with the second spellings that the published spec sets apart. */
export const allProperties = (schema: Schema): Record<string, Schema> => ({
  ...schema.properties,
  ...schema["x-aliases"],
});

/** Whether calling the operation can change anything. */
export const writes = ({ method, operation }: Endpoint): boolean => method !== "GET" && !operation["x-read-only"];

export const listRegions = ({ servers }: Spec): { name: string; host: string }[] =>
  servers.flatMap((server) => Object.entries(server["x-regions"] ?? {})).map(([name, host]) => ({ name, host }));

/** The schema of a map's values. An object with named properties has none. */
export const mapValuesOf = ({ additionalProperties }: Schema): Schema | undefined =>
  typeof additionalProperties === "object" ? additionalProperties : undefined;

/** The schema of one record in a reply's list, or in a cursor page's `results`. */
export function recordSchemaOf(spec: Spec, { reply }: Endpoint): Schema | undefined {
  const resources = resolve(spec, resolve(spec, reply.schema).properties?.resources ?? {});
  return (resources.properties?.results ?? resources).items;
}

export const meaningOf = ({ description, advice }: FqlField): string =>
  advice ? `${description} ${advice}` : description;

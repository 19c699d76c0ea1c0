// Turns the spec's extensions into sentences. Hovers, the docs site and other languages' clients all show these.
import {
  type Endpoint,
  findParameter,
  type FqlField,
  type FqlFields,
  type Grade,
  mapValuesOf,
  type Pagination,
  type Parameter,
  type Schema,
} from "./model.js";

export const codeList = (values: readonly (string | number)[]): string =>
  values.map((value) => `\`${value}\``).join(", ");

export const count = (value: number): string => value.toLocaleString("en-US");
const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

export function scope({ scope, operation, takesToken }: Endpoint): string | undefined {
  if (!takesToken) return undefined;
  const consoleName = operation["x-console-scope"];
  if (!consoleName) return "Not published.";
  return `${scope ? `\`${scope}\`, called ` : ""}"${consoleName}" in the console.`;
}

export function limits(endpoint: Endpoint): string {
  const limit = findParameter(endpoint, "limit");
  const { minimum, maximum, default: fallback } = limit?.schema ?? {};
  const serviceMaximum = limit?.["x-service-maximum"]?.value;
  const nested = endpoint.body?.schema["x-max-nested"];
  const batch = endpoint.operation["x-batch-size"]?.value;
  const mostRecords = endpoint.operation["x-max-records"]?.value;
  const namedBy = endpoint.operation["x-named-by"]?.map((names) => names.map((name) => `\`${name}\``).join(" with "));
  // Where the schema's default is 0, the parameter's own description says what that means.
  const stated = sentences(
    maximum === undefined ? undefined : `\`limit\` is ${minimum ? `${minimum} to` : "at most"} ${count(maximum)}.`,
    fallback ? `\`limit\` defaults to ${count(Number(fallback))}.` : undefined,
    serviceMaximum ? `The vendor's SDKs put the largest \`limit\` at ${count(serviceMaximum)}.` : undefined,
    nested && `At most ${nested.count} \`${nested.property}\` in a request, counted at every depth.`,
    namedBy && `Give ${namedBy.join(", or ")}. With less, the reply may be a sum over many.`,
    endpoint.operation["x-limits"],
    batch ? `The vendor's SDKs allow at most ${count(batch)} IDs at a time.` : undefined,
    mostRecords
      ? `The vendor's SDKs say that it gives at most ${mostRecords} records and cannot page. If you get ${mostRecords}, there may be more, so narrow the filter.`
      : undefined,
    endpoint.operation["x-unbounded"]
      ? "It cannot page, and gives every image that matches, so narrow the filter."
      : undefined,
  );
  return stated || "None published.";
}

function identityOf({ style, identity }: Pagination): string | undefined {
  if (style === "cursor") return undefined;
  if (!identity) return "A record is its own identity.";
  if (identity.length === 0) return "A record is identified by its whole value, whatever the order of any list in it.";
  return `A record is identified by ${codeList(identity)}, where it has them.`;
}

export function paging(pagination: Pagination): string {
  const { style, pageSize, window, seek, split, totalCap, countWith } = pagination;
  const howToCount = countWith ? `use ${countWith}` : "add up the totals of narrower filters";
  return sentences(
    `It pages by ${style === "cursor" ? "the cursor `after`" : "`offset`"}, and a full page has a \`limit\` of ${count(pageSize)}.`,
    identityOf(pagination),
    totalCap && `A \`total\` of ${count(totalCap.value)} may be capped, so to count then, ${howToCount}.`,
    window ? `Keep \`offset\` + \`limit\` below ${count(window)}.` : undefined,
    seek && `To read further, use \`${seek.field}\` as the bound field. This is assumed to work.`,
    split && `To read further, use \`${split.field}\` as the span field. This is assumed to work.`,
    window && !seek && !split ? "To read further, narrow the filter." : undefined,
  );
}

const METHOD_SOURCES: Record<Grade, string> = {
  documented: "The HTTP method is in the API reference.",
  observed: "The HTTP method was seen in a real call that someone published.",
  sdk: "The HTTP method comes from the vendor's SDKs.",
  assumed: "The HTTP method is our inference.",
};

const REPLY_SOURCES: Record<Grade, string> = {
  documented: "The reply is in the API reference.",
  observed: "The reply follows a real one that someone published.",
  sdk: "The reply's fields come from the vendor's SDKs, and we have not seen a real reply.",
  assumed: "The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.",
};

export function evidence({ operation }: Endpoint): string {
  const { method, reply } = operation["x-evidence"];
  const origin = operation["x-beyond-reference"] ? "The API reference does not have this operation." : undefined;
  if (method !== "sdk" || reply !== "sdk") return sentences(origin, METHOD_SOURCES[method], REPLY_SOURCES[reply]);
  return sentences(origin, "The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.");
}

const typeName = ({ type }: FqlField): string => type.replaceAll("-", " ");

/** Such as "string: one of `container`, `image`". */
export function typeWithValues(field: FqlField): string {
  if (field.enum) return `${typeName(field)}: one of ${codeList(field.enum)}`;
  if (field.shape) return `${typeName(field)}: ${field.shape.text}`;
  return field.suggestions ? `${typeName(field)}, such as ${codeList(field.suggestions)}` : typeName(field);
}

export const sortedFields = (fields: FqlFields): [string, FqlField][] =>
  Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));

function filterFields(holder: Pick<Parameter, "x-fql-fields"> | undefined): string | undefined {
  const fields = sortedFields(holder?.["x-fql-fields"] ?? {});
  if (fields.length === 0) return undefined;
  const names = fields.map(([name, field]) => `\`${name}\` (${typeWithValues(field)})`);
  return sentences(`${names.join(", ")}.`, ...fields.map(([, { advice }]) => advice));
}

export function sortFields(parameter: Parameter | undefined): string | undefined {
  const separator = parameter?.["x-sort-separator"];
  const fields = parameter?.["x-sort-fields"];
  const form = `Write \`field\`, \`field${separator}asc\` or \`field${separator}desc\`.`;
  return separator && `${fields ? codeList(fields) : "Not published"}. ${form}`;
}

/** Whom a published description is for. */
export interface Audience {
  /** How this reader gets all of a list. */
  pagingAdvice: (pagination: Pagination) => string;
  /** For a tool that only calls: it gets no grades of evidence, and each list of fields once. */
  isBrief?: boolean;
}

export function describeOperation(endpoint: Endpoint, { pagingAdvice, isBrief }: Audience): string {
  const pagination = endpoint.operation["x-pagination"];
  const facts = Object.entries({
    Scope: scope(endpoint),
    Limits: limits(endpoint),
    "Filter fields": !isBrief && filterFields(findParameter(endpoint, "filter")),
    "Sort fields": !isBrief && sortFields(findParameter(endpoint, "sort")),
    Paging: pagination ? sentences(paging(pagination), pagingAdvice(pagination)) : "None.",
    Evidence: !isBrief && evidence(endpoint),
  });
  const list = facts.filter(([, text]) => text).map(([label, text]) => `- **${label}:** ${text}`);
  return `${endpoint.operation.description}\n\n${list.join("\n")}`;
}

const grade = ({ "x-evidence": evidence }: Parameter | Schema): string | undefined =>
  evidence && `Evidence: \`${evidence}\`.`;

const warnOfBlank = (input: Parameter | Schema): string | undefined =>
  input["x-not-blank"] ? "Never send a blank, which may count as not given." : undefined;

export function describeParameter(parameter: Parameter, filterSyntax: string): string {
  const fields = filterFields(parameter) ?? (parameter["x-sort-fields"] && sortFields(parameter));
  const sdkSorts = Object.keys(parameter["x-sort-evidence"] ?? {});
  return sentences(
    parameter.description,
    warnOfBlank(parameter),
    parameter["x-fql-fields"] && filterSyntax,
    fields && `Fields: ${fields}`,
    sdkSorts.length > 0 ? `Only the vendor's SDKs list ${codeList(sdkSorts)}.` : undefined,
    parameter["x-default-evidence"] && "The default is from the vendor's SDKs.",
    grade(parameter),
  );
}

export function describeSchema(schema: Schema, filterSyntax?: string): string {
  const suggestions = schema["x-suggestions"];
  const fields = filterFields(mapValuesOf(schema) ?? schema);
  const needs = Object.entries(schema["x-required-by-type"] ?? {});
  return sentences(
    schema.description,
    warnOfBlank(schema),
    fields && filterSyntax && `${filterSyntax} Fields: ${fields}`,
    suggestions && `Known values: ${codeList(suggestions)}.`,
    ...needs.map(([type, field]) => `The type \`${type}\` needs \`${field}\`.`),
    grade(schema),
  );
}

// Turns the spec's extensions into sentences. Hovers, the docs site and other languages' clients all show these.
import { type Endpoint, findParameter, type FqlField, type Parameter, type Schema } from "../../src/spec/model.js";

export const codeList = (values: readonly (string | number)[]): string =>
  values.map((value) => `\`${value}\``).join(", ");

const count = (value: number): string => value.toLocaleString("en-US");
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
  const stated = sentences(
    maximum === undefined ? undefined : `\`limit\` is ${minimum ? `${minimum} to` : "at most"} ${count(maximum)}.`,
    fallback === undefined ? undefined : `\`limit\` defaults to ${count(Number(fallback))}.`,
    serviceMaximum ? `The vendor's SDKs put the largest \`limit\` at ${count(serviceMaximum)}.` : undefined,
    nested && `At most ${nested.count} \`${nested.property}\` in a request, counted at every depth.`,
    batch ? `The vendor's SDKs allow at most ${count(batch)} IDs at a time.` : undefined,
  );
  return stated || "None published.";
}

export function paging({ operation }: Endpoint): string {
  const pagination = operation["x-pagination"];
  if (!pagination) return "None.";
  const { style, pageSize, window, seek, split } = pagination;
  return sentences(
    `It pages by ${style === "cursor" ? "the cursor `after`" : "`offset`"}, and a full page has a \`limit\` of ${count(pageSize)}.`,
    window ? `\`offset\` + \`limit\` is at most ${count(window)}.` : undefined,
    seek && `To read further, sort by \`${seek.field}\` and filter from the last value on. This is assumed to work.`,
    split && `To read further, filter on shorter spans of \`${split.field}\`. This is assumed to work.`,
  );
}

export const typeName = ({ type }: FqlField): string => type.replaceAll("-", " ");

function filterFields(parameter: Parameter | undefined): string | undefined {
  const fields = parameter?.["x-fql-fields"];
  const entries = Object.entries(fields ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return fields && `${entries.map(([name, field]) => `\`${name}\` (${typeName(field)})`).join(", ")}.`;
}

export function sortFields(parameter: Parameter | undefined): string | undefined {
  const separator = parameter?.["x-sort-separator"];
  const fields = parameter?.["x-sort-fields"];
  const form = `Write \`field\`, \`field${separator}asc\` or \`field${separator}desc\`.`;
  return separator && `${fields ? codeList(fields) : "Not published"}. ${form}`;
}

export function describeOperation(endpoint: Endpoint): string {
  const { method, reply } = endpoint.operation["x-evidence"];
  const source = endpoint.operation["x-beyond-reference"] ? " This operation is beyond the API reference." : "";
  const facts = Object.entries({
    Scope: scope(endpoint),
    Limits: limits(endpoint),
    "Filter fields": filterFields(findParameter(endpoint, "filter")),
    "Sort fields": sortFields(findParameter(endpoint, "sort")),
    Paging: paging(endpoint),
    Evidence: `method \`${method}\`, reply \`${reply}\`.${source}`,
  });
  const list = facts.filter(([, text]) => text).map(([label, text]) => `- **${label}:** ${text}`);
  return `${endpoint.operation.description}\n\n${list.join("\n")}`;
}

const grade = ({ "x-evidence": evidence }: Parameter | Schema): string | undefined =>
  evidence && `Evidence: \`${evidence}\`.`;

export function describeParameter(parameter: Parameter): string {
  const fields = filterFields(parameter) ?? (parameter["x-sort-fields"] && sortFields(parameter));
  const sdkSorts = Object.keys(parameter["x-sort-evidence"] ?? {});
  return sentences(
    parameter.description,
    fields && `Fields: ${fields}`,
    sdkSorts.length > 0 ? `Only the vendor's SDKs list ${codeList(sdkSorts)}.` : undefined,
    parameter["x-default-evidence"] && "The default is from the vendor's SDKs.",
    grade(parameter),
  );
}

export function describeSchema(schema: Schema): string {
  const suggestions = schema["x-suggestions"];
  const needs = Object.entries(schema["x-required-by-type"] ?? {});
  return sentences(
    schema.description,
    suggestions && `Known values: ${codeList(suggestions)}.`,
    ...needs.map(([type, field]) => `The type \`${type}\` needs \`${field}\`.`),
    grade(schema),
  );
}

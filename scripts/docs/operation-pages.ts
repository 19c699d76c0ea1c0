// A page for each operation of the API, and one that lists them all.
import { commandFor } from "../../src/commands/operations/subcommand.js";
import { operationNamed } from "../../src/commands/operations/catalogue.js";
import { exampleReply } from "../../src/spec/examples.js";
import {
  type CodeSample,
  type Endpoint,
  findParameter,
  listEndpoints,
  listRegions,
  resolve,
  type Schema,
  type Spec,
  writes,
} from "../../src/spec/model.js";
import { codeList, describeSchema, evidence, limits, paging, scope, sortFields } from "../../src/spec/prose.js";
import { endpoints as published } from "../../src/spec/published.js";
import { fieldTable } from "../generate/filter-fields.js";
import { redocly } from "../lib/run.js";

// The source, since the published spec has its tables written out as sentences.
const spec = JSON.parse(await redocly("bundle", "source", "--ext", "json")) as Spec;
const endpoints = listEndpoints(spec);

/** Marked as code, an ID becomes a link. */
const OPERATION_ID = new RegExp(`(?<![\\w\`])(${endpoints.map(({ id }) => id).join("|")})\\b`, "g");

const paragraphs = (...parts: (string | false | undefined)[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;
const section = (title: string, ...parts: (string | false | undefined)[]): string | false =>
  parts.some(Boolean) && paragraphs(`## ${title}`, ...parts);
const jsonBlock = (title: string, value: unknown): string =>
  `::: details ${title}\n\`\`\`json\n${JSON.stringify(value, undefined, 2)}\n\`\`\`\n:::`;

function table(headings: string[], rows: string[][]): string | false {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return rows.length > 0 && [headings, headings.map(() => "-"), ...rows].map(line).join("\n");
}

function typeOf(reference: Schema): string {
  const { type = "any", items, enum: values, nullable, format } = resolve(spec, reference);
  const name = items
    ? `array of ${typeOf(items)}`
    : values
      ? `one of ${codeList(values)}`
      : format === "date-time"
        ? format
        : type;
  return nullable ? `${name}, or null` : name;
}

/** Nested fields are named by their paths. A schema that contains itself is listed once. */
function fieldRows(reference: Schema, prefix = "", parents: Schema[] = []): string[][] {
  const schema = resolve(spec, reference);
  if (parents.includes(schema)) return [];
  if (schema.items) return fieldRows(schema.items, prefix.replace(/\.$/, "[]."), parents);
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
    [
      `\`${prefix}${name}\``,
      typeOf(property) + (schema.required?.includes(name) ? ", required" : ""),
      describeSchema(resolve(spec, property)) + (property["x-fql-fields"] ? " See [its fields](#filter-fields)." : ""),
    ],
    ...fieldRows(property, `${prefix}${name}.`, [...parents, schema]),
  ]);
}

function facts(endpoint: Endpoint): string {
  const { operation, takesToken } = endpoint;
  const pagination = operation["x-pagination"];
  return [
    takesToken &&
      `**Scope:** ${scope(endpoint)} The call needs a [token](oauth2AccessToken.md): see [Log in](../authentication.md).`,
    !takesToken && "**In TypeScript:** The client makes this call for you. See [Log in](../authentication.md).",
    `**Limits:** ${limits(endpoint)}`,
    pagination &&
      `**Paging:** ${paging(pagination)} In TypeScript, [\`.paginate()\`](../pagination.md) does the paging for you. In another language, follow [Reading a whole list](overview.md#reading-a-whole-list).`,
    takesToken &&
      writes(endpoint) &&
      "**Retries:** This is a write, so it is [not repeated if it may have run](../errors.md#recover-from-a-write-that-may-have-run).",
    `**Evidence:** ${evidence(endpoint)} See [How each fact is known](../evidence.md).`,
  ]
    .flatMap((fact) => (fact ? `- ${fact}` : []))
    .join("\n");
}

const FENCES: Record<CodeSample["lang"], string> = { TypeScript: "ts", Python: "python", curl: "sh" };

function example({ id }: Endpoint): string {
  const samples = published.find((endpoint) => endpoint.id === id)?.operation["x-codeSamples"] ?? [];
  const tabs = samples.map(({ lang, source }) => `\`\`\`${FENCES[lang]} [${lang}]\n${source}\`\`\`\n`);
  const command = operationNamed(id);
  // With npx, it runs whether the package was installed in a project or globally.
  const shell = command ? [`\`\`\`sh [Command]\nnpx --no -- ${commandFor(command).example}\n\`\`\`\n`] : [];
  return `::: code-group\n${tabs.toSpliced(1, 0, ...shell).join("")}:::`;
}

function inputs(endpoint: Endpoint): (string | false)[] {
  const { parameters, body } = endpoint;
  const inBody = body && resolve(spec, resolve(spec, body.schema).items ?? body.schema).properties?.filter;
  const fields = (findParameter(endpoint, "filter") ?? inBody)?.["x-fql-fields"];
  const parameterRows = parameters.map(({ name, schema, required, description }) => [
    `\`${name}\``,
    typeOf(schema) + (required ? ", required" : ""),
    description,
  ]);
  const isList = body && resolve(spec, body.schema).items;
  return [
    section("Parameters", table(["Parameter", "Type", "Meaning"], parameterRows)),
    section(
      "Body",
      isList && "The body is an array. Each item has these fields.",
      body && table(["Field", "Type", "Meaning"], fieldRows(body.schema)),
    ),
    section(
      "Filter fields",
      fields && `[Filter and sort](../filters.md) shows how to use these.\n\n${fieldTable(fields)}`,
    ),
    section("Sort fields", sortFields(findParameter(endpoint, "sort"))),
  ];
}

function outputs(endpoint: Endpoint): (string | false)[] {
  const { reply, status, operation, takesToken } = endpoint;
  const { resources } = resolve(spec, reply.schema).properties ?? {};
  const rows = fieldRows(resources ?? reply.schema);
  const failures = Object.entries(operation.responses)
    .filter(([code]) => !code.startsWith("2"))
    .map(([code, response]) => [code === "default" ? "Other" : code, resolve(spec, response).description ?? ""]);
  const holds =
    resources && ` The result is in \`resources\` (${typeOf({ ...resolve(spec, resources), nullable: false })}).`;
  return [
    section(
      "Reply",
      `A successful call has the status ${status}.${holds ?? ""}`,
      (resources ?? !takesToken) && table(["Field", "Type", "Meaning"], rows),
      jsonBlock("An example reply", exampleReply(spec, endpoint)),
    ),
    section(
      "Failures",
      table(["Status", "Meaning"], failures),
      "[Handle errors](../errors.md) explains what the client retries and what it throws.",
    ),
  ];
}

function operationPage(endpoint: Endpoint): string {
  const { id, group, method, path, operation, takesToken } = endpoint;
  return paragraphs(
    `# ${operation.summary}`,
    `\`${takesToken ? `client.${group}.${id}()` : id}\`<br>\`${method} ${path}\``,
    operation.description.replace(OPERATION_ID, "`$&`"),
    facts(endpoint),
    section("Example", example(endpoint)),
    ...inputs(endpoint),
    ...outputs(endpoint),
  );
}

function indexPage(): string {
  const groups = spec.tags.map((tag) => {
    const rows = endpoints
      .filter(({ group }) => group === tag.name)
      .map(({ id, operation }) => [`[${operation.summary}](${id}.md)`, `\`${id}\``]);
    return section(tag["x-displayName"], tag.description, table(["What it does", "Operation"], rows));
  });
  const file = (name: string, label: string, attribute: string): string =>
    `<a href="../${name}" ${attribute}>${label}</a>`;
  return paragraphs(
    "# All operations",
    `Download the spec as ${file("openapi.json", "JSON", "download")} or ${file("openapi.yaml", "YAML", "download")}, ` +
      `or open the reference as ${file("reference.html", "a single file", 'target="_blank"')} that also works from disk.`,
    `There are also ${file("workflows.arazzo.yaml", "Arazzo workflows", "download")} for jobs of several steps, and a ` +
      `${file("openapi.read-only.json", "read-only spec", "download")} for agents and dashboards. ` +
      "[How the API works](overview.md) covers filters, paging and rate limits for any language.",
    "An operation that is marked as older works on one customer only, and has a newer one that can also reach child customers.",
    ...groups,
  );
}

function overviewPage(): string {
  const regions = listRegions(spec).map(({ name, host }) => [`\`${name}\``, `\`https://${host}\``]);
  return paragraphs(
    "# How the API works",
    spec.info.description,
    section("Regions", table(["Region", "Base URL"], regions)),
  );
}

export function operationPages(): Map<string, string> {
  return new Map([
    ["operations/index.md", indexPage()],
    ["operations/overview.md", overviewPage()],
    ...endpoints.map((endpoint) => [`operations/${endpoint.id}.md`, operationPage(endpoint)] as const),
  ]);
}

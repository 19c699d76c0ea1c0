// The help texts, made from the spec and laid out for 80 columns.
import { exampleCall, shellWord } from "../../spec/examples.js";
import { type Endpoint, type FqlField, meaningOf, resolve, writes } from "../../spec/model.js";
import { count, limits, scope, sortedFields, typeWithValues } from "../../spec/prose.js";
import { spec } from "../../spec/published.js";
import { VARIABLES } from "./environment.js";
import { type Flag, flagName, flagsOf, GATE_FLAGS } from "./flags.js";
import { fieldsOfRecord, type Operation, OPERATIONS } from "../catalogue.js";

const WIDTH = 80;
/** A longer name has its text on the next line. */
const WIDEST_NAME = 28;

function wrap(markdown: string, indent = 0): string {
  const lines = markdown
    .replaceAll("`", "")
    .match(new RegExp(`\\S(.{0,${WIDTH - indent - 2}}\\S)?(?=\\s|$)|\\S+`, "g"));
  return (lines ?? []).map((line) => " ".repeat(indent) + line).join("\n");
}

function list(rows: [name: string, text: string][], widestName = WIDEST_NAME): string {
  const indent = 4 + Math.max(0, ...rows.map(([name]) => name.length).filter((length) => length <= widestName));
  const row = ([name, text]: [string, string]): string =>
    name.length + 4 > indent
      ? `  ${name}\n${wrap(text, indent)}`
      : `  ${name}`.padEnd(indent) + wrap(text, indent).trimStart();
  return rows.map(row).join("\n");
}

const section = (title: string, text: string | undefined): string[] => (text ? [`${title}:\n${text}`] : []);

function flagRow({ name, type, choices, description, isRequired }: Flag): [string, string] {
  const value = type === "boolean" ? "" : ` <${type === "list" ? "text" : type}>`;
  const notes = [
    choices && `One of ${choices.join(", ")}.`,
    type === "list" && "Can be repeated.",
    isRequired && "Required.",
  ];
  return [`--${name}${value}`, [description, ...notes].filter(Boolean).join(" ")];
}

const fieldRow = ([name, field]: [string, FqlField]): [string, string] => [
  name,
  `${meaningOf(field)} (${typeWithValues(field)})`,
];

function listLimits({ operation }: Endpoint): string {
  const { window, seek, split } = operation["x-pagination"] ?? {};
  const whole = "It reads the list to its end, or fails.";
  if (!window) return whole;
  const reach = `${count(window)} records`;
  return `${whole} ${(seek ?? split) ? `To go past ${reach}, leave --sort out.` : `It cannot go past ${reach}.`}`;
}

/** A command that runs as it is. */
export function exampleCommand({ name, endpoint, isList }: Operation): string {
  const { query, body } = exampleCall(spec, endpoint);
  const flags = Object.entries(query)
    .filter(([parameter]) => parameter !== "offset" && !(isList && parameter === "sort"))
    .map(([parameter, value]) => `--${flagName(parameter)} ${shellWord(String(value))}`);
  if (body !== undefined) flags.push(`--body ${shellWord(JSON.stringify(body))}`);
  return [`container-security ${name} --sandbox${writes(endpoint) ? " --yes" : ""}`, ...flags].join(" \\\n  ");
}

export function operationHelp(operation: Operation): string {
  const { name, description, endpoint, isList, filterFields = {} } = operation;
  const body = endpoint.body && resolve(spec, endpoint.body.schema);
  const bodyFields = Object.keys(resolve(spec, body?.items ?? body ?? {}).properties ?? {});
  return [
    `Usage: container-security ${name} [flags]`,
    wrap(description),
    ...section("Flags", list(flagsOf(operation).map(flagRow))),
    ...section("Scope", wrap(scope(endpoint) ?? "", 2)),
    ...section("Limits", wrap(isList ? listLimits(endpoint) : limits(endpoint), 2)),
    ...section("Filter fields", list(sortedFields(filterFields).map(fieldRow))),
    ...section("Body fields", wrap(bodyFields.join(", "), 2)),
    ...section("Output fields", wrap(fieldsOfRecord(operation).join(", "), 2)),
    ...section("Example", exampleCommand(operation).replace(/^/gm, "  ")),
  ].join("\n\n");
}

export const gateHelp = (): string =>
  [
    "Usage: container-security gate <IMAGE@sha256:digest> [flags]",
    wrap(
      "Judges every assessed image whose digest, index digest or ID is that SHA-256. It exits with 0 if none has a " +
        "vulnerability of the severity, with 1 if one has, and with 2 if there is no assessment or anything else fails.",
    ),
    ...section("Flags", list(GATE_FLAGS.map(flagRow))),
    ...section(
      "Example",
      `  container-security gate --sandbox --severity high \\\n    sha256:${String(spec.components.schemas.Image?.properties?.image_digest?.example)}`,
    ),
  ].join("\n\n");

export function mainHelp(): string {
  const groups = spec.tags.flatMap((tag) => {
    const operations = OPERATIONS.filter(({ endpoint }) => endpoint.group === tag.name);
    return section(
      tag["x-displayName"],
      list(
        operations.map(({ name, summary }) => [name, summary]),
        WIDTH / 2,
      ),
    );
  });
  return [
    `Usage: container-security <operation> [flags]
       container-security gate <IMAGE@sha256:digest> [flags]
       container-security completion bash|zsh`,
    wrap(
      "Calls an operation of the Container Security and User Management API, and prints its whole answer. Add --help " +
        "after an operation for its flags and an example, and --sandbox to try it with no credentials.",
    ),
    ...groups,
    ...section("Environment", VARIABLES),
    ...section(
      "Exit status",
      list([
        ["0", "All of the answer was written"],
        ["1", "The gate found a vulnerability"],
        ["2", "Anything else"],
      ]),
    ),
    ...section(
      "Other commands",
      list([
        ["container-security-doctor", "Checks that this package works on your tenant"],
        ["container-security-sandbox", "Serves a local model of the service"],
      ]),
    ),
  ].join("\n\n");
}

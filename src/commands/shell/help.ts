// Lays out help for 80 columns.
import { listRegions } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import { A_SPAN } from "../readers/time.js";
import type { Flag } from "./flags.js";

const WIDTH = 80;
/** A longer name has its text on the next line. */
const WIDEST_NAME = 28;

export type Row = [name: string, text: string];
export type Sections = Record<string, string | Row[] | undefined>;

export interface Help {
  /** The arguments that stand without a flag: `<needed>` or `[optional]`, with `...` if there can be more. */
  operands?: string;
  description: string;
  flags: Flag[];
  sections?: Sections;
  /** A command that runs as it is. */
  example: string;
}

export const VARIABLES: Row[] = [
  ["FALCON_CLIENT_ID", "The ID of an API client"],
  ["FALCON_CLIENT_SECRET", "Its secret"],
  [
    "FALCON_CLOUD",
    listRegions(spec)
      .map(({ name }) => name)
      .join(", "),
  ],
  ["FALCON_BASE_URL", "The service's address, in place of FALCON_CLOUD"],
  ["FALCON_MEMBER_CID", "A child customer to log in to (optional)"],
];

export function wrap(markdown: string, indent = 0): string {
  const fullLine = new RegExp(`\\S(.{0,${WIDTH - indent - 2}}\\S)?(?=\\s|$)|\\S+`, "g");
  return (markdown.replaceAll("`", "").match(fullLine) ?? []).map((line) => " ".repeat(indent) + line).join("\n");
}

function list(rows: Row[], widestName: number): string {
  const indent = 4 + Math.max(0, ...rows.map(([name]) => name.length).filter((length) => length <= widestName));
  const row = ([name, text]: Row): string =>
    name.length + 4 > indent
      ? `  ${name}\n${wrap(text, indent)}`
      : `  ${name}`.padEnd(indent) + wrap(text, indent).trimStart();
  return rows.map(row).join("\n");
}

/** It leaves out those that are empty. */
export const layOut = (sections: Sections, widestName = WIDEST_NAME): string =>
  Object.entries(sections)
    .filter(([, body]) => body?.length)
    .map(([title, body = ""]) => `\n${title}:\n${typeof body === "string" ? wrap(body, 2) : list(body, widestName)}\n`)
    .join("");

function flagRow({ name, type, choices, description, isRequired }: Flag): Row {
  const isSpan = type === "span" || type === "seconds";
  const value = type === "boolean" ? "" : ` <${isSpan ? "span" : type === "number" ? type : "text"}>`;
  const isList = type === "list" || type === "words";
  const notes = [
    isSpan && `It is ${A_SPAN}.`,
    choices && `One of ${choices.join(", ")}.`,
    isList && "Can be repeated.",
    isRequired && "Required.",
  ];
  return [`--${name}${value}`, [description, ...notes].filter(Boolean).join(" ")];
}

export const helpText = (name: string, { operands, description, flags, sections, example }: Help): string =>
  `Usage: ${name} ${operands ? `${operands} ` : ""}[flags]

${wrap(description)}
${layOut({ Flags: flags.map(flagRow), ...sections })}
Example:
${example.replace(/^/gm, "  ")}
`;

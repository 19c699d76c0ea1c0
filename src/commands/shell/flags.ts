// Which flags there are, and how a command line is read. Values stay text unless their flag has another type.
import { parseArgs } from "node:util";
import { type Parameter, writes } from "../../spec/model.js";
import { UsageError } from "./errors.js";
import { fieldsOfRecord, type Operation, OPERATIONS } from "../catalogue.js";
import { unknownName } from "./unknown-name.js";

export interface Flag {
  /** With dashes. Underscores are read as dashes. */
  name: string;
  /** A list can be given more than once. */
  type: "text" | "number" | "boolean" | "list";
  description: string;
  /** Its only values, which match in any case. */
  choices?: readonly string[] | undefined;
  isRequired?: boolean | undefined;
  /** The query parameter that it sets. */
  parameter?: string;
}

export const FORMATS = ["jsonl", "json", "csv", "table"] as const;

/** From the lowest to the highest. */
export const SEVERITIES: string[] =
  OPERATIONS.map(({ filterFields }) => filterFields?.vulnerability_severity?.suggestions).find(Boolean) ?? [];

const TARGET_FLAGS: Flag[] = [
  { name: "customer", type: "text", description: "The CID of a child customer to log in to." },
  { name: "sandbox", type: "boolean", description: "Run on made-up data, with no credentials." },
];

export const GATE_FLAGS: Flag[] = [
  {
    name: "severity",
    type: "text",
    choices: SEVERITIES.map((severity) => severity.toLowerCase()),
    description: "The lowest severity that fails. The default is critical.",
  },
  { name: "wait", type: "number", description: "How many seconds to wait for an assessment. The default is 0." },
  ...TARGET_FLAGS,
];

export const flagName = (name: string): string => name.replaceAll("_", "-");

const TYPES: Record<string, Flag["type"]> = { integer: "number", boolean: "boolean", array: "list" };

function flagFor({ name, schema, description, required }: Parameter): Flag {
  const type = TYPES[schema.type ?? ""] ?? "text";
  return { name: flagName(name), type, description, choices: schema.enum, isRequired: required, parameter: name };
}

export function flagsOf(operation: Operation): Flag[] {
  const { endpoint, isList, filterFields } = operation;
  const flags: (Flag | false | undefined)[] = [
    filterFields && {
      name: "where",
      type: "list",
      description:
        "A condition such as field=value, with =, !=, <, <=, >, >=, or ~ for a pattern with *. A time can be -7d or " +
        "-12h. All conditions must hold, but = on one field twice means either value.",
    },
    filterFields && { name: "filter", type: "text", description: "FQL as text. It is joined with any --where." },
    ...endpoint.parameters.filter(({ name }) => name !== "filter" && !(isList && name === "limit")).map(flagFor),
    isList && { name: "limit", type: "number", description: "How many records to print. The default is all." },
    endpoint.body && {
      name: "body",
      type: "text",
      isRequired: true,
      description: "JSON, @file, or - for standard input.",
    },
    writes(endpoint) && {
      name: "yes",
      type: "boolean",
      description: "Make the change. Without this, it is only shown.",
    },
    {
      name: "format",
      type: "text",
      choices: FORMATS,
      description: "The default is table at a terminal, and else jsonl.",
    },
    fieldsOfRecord(operation).length > 0 && {
      name: "fields",
      type: "text",
      description: "Which fields to print, in order, with commas between them.",
    },
  ];
  return [...flags.flatMap((flag) => flag || []), ...TARGET_FLAGS];
}

export type Value = string | number | boolean | string[];

function readValue({ name, type, choices }: Flag, text: string | undefined): Value {
  if (type === "boolean") {
    if (text === undefined || text === "true" || text === "false") return text !== "false";
    throw new UsageError(`--${name} must be true or false.`);
  }
  if (!text?.trim()) throw new UsageError(`--${name} needs a value, and it must not be empty.`);
  if (type === "list") return [text];
  if (type === "number") {
    if (/^\d{1,15}$/.test(text.trim())) return Number(text);
    throw new UsageError(`--${name} must be a whole number.`);
  }
  const choice = choices ? choices.find((each) => each.toLowerCase() === text.toLowerCase()) : text;
  if (choice) return choice;
  throw new UsageError(`--${name} must be one of ${choices?.join(", ")}.`);
}

/** What a command line gave, under each flag's name. */
export class Arguments extends Map<string, Value> {
  text(name: string): string | undefined {
    return this.get(name) as string | undefined;
  }

  number(name: string): number | undefined {
    return this.get(name) as number | undefined;
  }

  list(name: string): string[] {
    return (this.get(name) ?? []) as string[];
  }

  isOn(name: string): boolean {
    return this.get(name) === true;
  }
}

/** `positional` names the one argument that may stand without a flag. No message repeats a value, which could be a secret. */
export function readArguments(words: string[], flags: Flag[], positional?: string): Arguments {
  // Told of no flags, the parser only cuts the words up. Its own checks would let the last of a repeated flag win.
  const { tokens } = parseArgs({ args: words, strict: false, tokens: true });
  const given = new Arguments();
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (!positional || given.has(positional)) {
        throw new UsageError(
          `Argument ${token.index + 2} belongs to no flag. Put quotes around a value that has spaces.`,
        );
      }
      given.set(positional, token.value);
      continue;
    }
    const { name, rawName } = token;
    const flag = flags.find((each) => each.name === flagName(name));
    if (!flag)
      throw unknownName(
        "flag",
        rawName,
        flags.map((each) => `--${each.name}`),
      );

    const [next] = tokens;
    const mayTakeNext = token.value === undefined && next?.kind === "positional";
    const takesNext = mayTakeNext && (flag.type !== "boolean" || /^(true|false)$/.test(next.value));
    const value = readValue(flag, takesNext ? next.value : token.value);
    if (takesNext) tokens.shift();
    if (given.has(flag.name) && !Array.isArray(value)) throw new UsageError(`--${flag.name} takes only one value.`);
    given.set(flag.name, Array.isArray(value) ? [...given.list(flag.name), ...value] : value);
  }
  const missing = flags.find(({ name, isRequired }) => isRequired && !given.has(name));
  if (missing) throw new UsageError(`--${missing.name} is required.`);
  return given;
}

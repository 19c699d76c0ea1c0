// How a command line is read. Values stay text unless their flag has another type.
import { parseArgs } from "node:util";
import { A_SPAN, readSpan } from "../readers/time.js";
import { unknownName, UsageError } from "./errors.js";

export interface Flag {
  /** With dashes. Underscores are read as dashes. */
  name: string;
  /**
   * `list` and `words` can be given more than once, and `words` is also cut at commas and spaces. A `span` gives
   * milliseconds, and so does `seconds`, which is a span that can also be a bare number.
   */
  type: "text" | "number" | "span" | "seconds" | "boolean" | "list" | "words";
  description: string;
  /** Its only values, which match in any case. */
  choices?: readonly string[] | undefined;
  range?: [least: number, most?: number] | undefined;
  isRequired?: boolean | undefined;
  /** Ways to finish a value of which a part has been typed. */
  complete?: (typed: string) => string[];
}

export const flagName = (name: string): string => name.replaceAll("_", "-");

/** PowerShell turns commas into spaces, and jq leaves JSON's quotes and brackets around IDs. */
export const wordsIn = (text: string): string[] => text.replace(/^\s*\[|\]\s*$/g, "").match(/[^\s,"]+/g) ?? [];

type Value = string | number | boolean | string[];

function readValue({ name, type, choices, range }: Flag, text: string | undefined): Value {
  if (type === "boolean") {
    if (text === undefined || text === "true" || text === "false") return text !== "false";
    throw new UsageError(`--${name} must be true or false.`);
  }
  if (!text?.trim() || (type === "words" && wordsIn(text).length === 0)) {
    throw new UsageError(`--${name} needs a value, and it must not be empty.`);
  }
  if (type === "list" || type === "words") return type === "list" ? [text] : wordsIn(text);
  if (type === "number") {
    const [least, most] = range ?? [0];
    const number = /^\d{1,15}$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= least && number <= (most ?? Infinity)) return number;
    throw new UsageError(`--${name} must be a whole number from ${least} ${most ? `to ${most}` : "upward"}.`);
  }
  if (type === "span" || type === "seconds") {
    const spanMs = readSpan(text) ?? (type === "seconds" ? readSpan(`${text.trim()}s`) : undefined);
    if (spanMs !== undefined && (spanMs > 0 || type === "seconds")) return spanMs;
    throw new UsageError(`--${name} must be ${A_SPAN}${type === "seconds" ? ", or a number of seconds" : ""}.`);
  }
  const choice = choices ? choices.find((each) => each.toLowerCase() === text.toLowerCase()) : text;
  if (choice) return choice;
  throw new UsageError(`--${name} must be one of ${choices?.join(", ")}.`);
}

/** What a command line gave, under each flag's name. */
export class Arguments extends Map<string, Value> {
  /** The words that belong to no flag. */
  readonly operands: string[] = [];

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

/** No message repeats a value, which could be a secret. */
export function readArguments(words: string[], flags: Flag[], operands = ""): Arguments {
  const mostOperands = operands.includes("...") ? Infinity : (operands.match(/[<[]/g)?.length ?? 0);
  // Told of no flags, the parser only cuts the words up. Its own checks would let the last of a repeated flag win.
  const { tokens } = parseArgs({ args: words, strict: false, tokens: true });
  const names = flags.map(({ name }) => `--${name}`);
  const given = new Arguments();
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (!token.value.trim()) throw new UsageError("An argument must not be empty.");
      if (given.operands.push(token.value) <= mostOperands) continue;
      throw new UsageError("An argument belongs to no flag. Put quotes around a value that has spaces.");
    }
    const flag = flags[names.indexOf(`--${flagName(token.name)}`)];
    if (!flag) throw unknownName("flag", token.rawName, names);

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
  const lacking = operands.match(/<.*?>/g)?.[given.operands.length];
  if (lacking) throw new UsageError(`${lacking} is required. See --help.`);
  return given;
}

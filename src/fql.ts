import type { FilterBuilder } from "../generated/filters.js";
import { ValidationError } from "./errors.js";

/** What a Filter is at run time. It keeps its conditions so that plain JavaScript gets them checked too. */
export class Expression {
  constructor(
    readonly text: string,
    readonly conditions: readonly [field: string, values: unknown[]][],
    readonly isGroup = true,
  ) {
    Object.freeze(this);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

function must(subject: unknown, expected: string): never {
  throw new ValidationError(`fql: ${String(subject)} must be ${expected}.`);
}

function literal(field: string, value: unknown): string {
  const given = value instanceof Date && !Number.isNaN(+value) ? value.toISOString().replace(".000", "") : value;
  if (typeof given === "string") return `'${given.replace(/['\\]/g, "\\$&")}'`;
  // This leaves out NaN, and a number with an exponent, whose "+" would mean AND.
  const bare = given === null || ["number", "boolean"].includes(typeof given) ? `${given as number}` : "";
  return /^(-?[\d.]+|true|false|null)$/.test(bare)
    ? bare
    : must(field, "given a string, a plain number, a boolean, a valid Date or null");
}

function condition(operator: string, isList = false): (field: unknown, value: unknown) => Expression {
  return (field, value) => {
    if (typeof field !== "string" || !/^[a-z][\w.]*$/i.test(field)) must(JSON.stringify(field), "a field name");
    if (isList && !(Array.isArray(value) && value.length > 0)) must(field, "given an array of at least one value");
    if (value === null && /[<>~*]/.test(operator)) must(field, "given a value");
    const values = isList ? Array.from(value as unknown[]) : [value];
    const text = values.map((item) => literal(field, item)).join();
    return new Expression(`${field}:${operator}${isList ? `[${text}]` : text}`, [[field, values]], false);
  };
}

function junction(separator: "+" | ","): (...parts: unknown[]) => Expression {
  return (...given) => {
    const parts = given
      .filter((part) => part !== undefined)
      .map((part) => (part instanceof Expression ? part : must("each part", "a Filter")));
    const kept = parts.filter((part) => part.text);
    // An empty and() is no filter, so within or() it would match everything.
    if (separator === "," && (kept.length === 0 || kept.length < parts.length))
      must("or()", "given at least one part, and no empty and()");
    if (kept.length === 1) return kept[0] as Expression;
    // Sources disagree on whether "+" binds tighter than ",", so nothing relies on it.
    const text = kept.map((part) => (part.isGroup ? `(${part.text})` : part.text)).join(separator);
    return new Expression(
      text,
      kept.flatMap((part) => part.conditions),
    );
  };
}

/** An open quote or a stray bracket would let raw text reach out of the brackets that are put round it. */
function isBalanced(text: string): boolean {
  let depth = 0;
  for (const character of text.replace(/(['"])(\\.|(?!\1)[^\\])*\1/gs, "")) {
    if (character === "(") depth++;
    if ((character === ")" && --depth < 0) || character === "'" || character === '"') return false;
  }
  return depth === 0;
}

function raw(text: unknown): Expression {
  const isValid = typeof text === "string" && text.trim() && isBalanced(text);
  return isValid ? new Expression(text, []) : must("raw()", "given a string with balanced quotes and brackets");
}

const builder: Record<keyof FilterBuilder, (...args: never[]) => Expression> = {
  eq: condition(""),
  ne: condition("!"),
  gt: condition(">"),
  gte: condition(">="),
  lt: condition("<"),
  lte: condition("<="),
  in: condition("", true),
  notIn: condition("!", true),
  contains: condition("~"),
  notContains: condition("!~"),
  like: condition("*"),
  and: junction("+"),
  or: junction(","),
  raw,
};

/**
 * Builds filters that can be kept and reused. Each operation checks their fields against its own.
 *
 * @example fql.and(fql.eq("status", "active"), fql.eq("last_name", "O'Neil"))
 */
export const fql = Object.freeze(builder) as unknown as FilterBuilder;

import { ValidationError } from "../errors.js";
import type { FilterBuilder } from "../types/filters.js";
import { writeTime } from "../util/formats.js";
import { isBlank, isList, isValidDate } from "../util/json.js";
import { makeCondition, valueError } from "./condition.js";
import { Expression, isExpression, joinNodes, type Node, type Value } from "./expression.js";
import { QUOTED } from "./scan.js";

function readField(field: unknown): string {
  if (typeof field === "string" && /^[a-z][\w.]*$/i.test(field)) return field;
  throw new ValidationError(`fql: ${JSON.stringify(field)} must be a field name.`);
}

function readValue(field: string, operator: string, value: unknown): Value {
  if (value === null || isBlank(value))
    throw valueError(field, "given a value. To test whether it has one, use isSet() or isUnset()");
  if (isValidDate(value)) return writeTime(value);
  // In text that is searched for within a value, a space can matter.
  if (typeof value === "string")
    return operator === "*" ? value.replace(/\*+/g, "*") : operator.includes("~") ? value : value.trim();
  // This leaves out NaN, and a number with an exponent, whose "+" would mean AND.
  if (typeof value === "boolean" || (typeof value === "number" && /^-?[\d.]+$/.test(String(value)))) return value;
  throw valueError(field, "a string, a plain number, a boolean or a valid Date");
}

const comparison =
  (operator: string) =>
  (name: unknown, value: unknown): Expression => {
    const field = readField(name);
    // FQL cannot escape a "*", and some endpoints take it for a wildcard even in a test of equality.
    if (/^!?$/.test(operator) && typeof value === "string" && value.includes("*")) {
      throw valueError(field, 'given no "*" in eq() or ne(). Use like() for a pattern, or in() for that very text');
    }
    return new Expression(makeCondition(field, operator, [readValue(field, operator, value)]));
  };

const membership =
  (operator: string) =>
  (name: unknown, list: unknown): Expression => {
    const field = readField(name);
    const given = isList(list) ? Array.from(list).filter((value) => !isBlank(value)) : [];
    if (given.length === 0) throw valueError(field, "given an array of at least one value that is not blank");
    const values = given.map((value) => readValue(field, operator, value));
    return new Expression(makeCondition(field, operator, values, true));
  };

function readParts(given: unknown[]): Node[] {
  return given
    .filter((part) => part !== undefined && part !== false)
    .map((part) => {
      if (isExpression(part)) return part.node;
      throw new ValidationError("fql: each part of and() and or() must be a Filter, false or undefined.");
    });
}

const isEmpty = (node: Node): boolean => node.kind === "and" && node.parts.length === 0;

function and(...given: unknown[]): Expression {
  const parts = readParts(given).filter((part) => !isEmpty(part));
  return new Expression(joinNodes("and", parts));
}

function or(...given: unknown[]): Expression {
  const parts = readParts(given);
  // An empty and() is no filter, so within or() it would match everything.
  if (parts.length === 0 || parts.some(isEmpty)) {
    throw new ValidationError("fql: or() must be given at least one part, and no empty and().");
  }
  return new Expression(joinNodes("or", parts));
}

/** An open quote or a stray bracket would let raw text reach out of the brackets that are put around it. */
function isBalanced(text: string): boolean {
  let depth = 0;
  // A quote that is left open swallows the mark at the end.
  const syntax = `${text} ;`.replace(new RegExp(QUOTED, "gs"), "'");
  for (const [bracket] of syntax.matchAll(/[()]/g)) if ((depth += bracket === "(" ? 1 : -1) < 0) return false;
  return depth === 0 && syntax.endsWith(";");
}

function raw(text: unknown): Expression {
  if (typeof text === "string" && text.trim() && isBalanced(text)) return new Expression({ kind: "raw", text });
  throw new ValidationError("fql: raw text must be a string with balanced quotes and brackets.");
}

const builder: Record<keyof FilterBuilder, (...args: never[]) => Expression> = {
  eq: comparison(""),
  ne: comparison("!"),
  isSet: (field) => new Expression(makeCondition(readField(field), "!", [null])),
  isUnset: (field) => new Expression(makeCondition(readField(field), "", [null])),
  gt: comparison(">"),
  gte: comparison(">="),
  lt: comparison("<"),
  lte: comparison("<="),
  in: membership(""),
  notIn: membership("!"),
  contains: comparison("~"),
  notContains: comparison("!~"),
  like: comparison("*"),
  and,
  or,
  raw,
};

/**
 * Builds filters that can be kept and reused. Each operation checks their fields against its own.
 *
 * @example fql.and(fql.eq("status", "active"), fql.eq("last_name", "O'Neil"))
 */
// The fields that a Filter uses exist only in its type.
export const fql = Object.freeze(builder) as unknown as FilterBuilder;

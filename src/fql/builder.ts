import { ValidationError } from "../errors.js";
import { isDate, isList } from "../json.js";
import type { FilterBuilder } from "../types/filters.js";
import { Expression, type Group, isExpression, type Node, type Value } from "./expression.js";

function readField(field: unknown): string {
  if (typeof field === "string" && /^[a-z][\w.]*$/i.test(field)) return field;
  throw new ValidationError(`fql: ${JSON.stringify(field)} must be a field name.`);
}

function readValue(field: string, value: unknown): Value {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (isDate(value) && !Number.isNaN(value.getTime())) return value.toISOString().replace(".000", "");
  // This leaves out NaN, and a number with an exponent, whose "+" would mean AND.
  if (typeof value === "number" && /^-?[\d.]+$/.test(String(value))) return value;
  throw new ValidationError(`fql: ${field} must be given a string, a plain number, a boolean, a valid Date or null.`);
}

/** Only equality has a meaning for `null`. */
const comparison =
  (operator: string) =>
  (name: unknown, value: unknown): Expression => {
    const field = readField(name);
    if (value === null && operator !== "" && operator !== "!") {
      throw new ValidationError(`fql: ${field} must be given a value, since only eq and ne take null.`);
    }
    return new Expression({ kind: "condition", field, operator, values: [readValue(field, value)], isList: false });
  };

const membership =
  (operator: string) =>
  (name: unknown, list: unknown): Expression => {
    const field = readField(name);
    if (!isList(list) || list.length === 0) {
      throw new ValidationError(`fql: ${field} must be given an array of at least one value.`);
    }
    const values = Array.from(list, (value) => readValue(field, value));
    return new Expression({ kind: "condition", field, operator, values, isList: true });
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

function group(kind: Group["kind"], parts: Node[]): Expression {
  const [first] = parts;
  return new Expression(first && parts.length === 1 ? first : { kind, parts });
}

const and = (...given: unknown[]): Expression =>
  group(
    "and",
    readParts(given).filter((part) => !isEmpty(part)),
  );

function or(...given: unknown[]): Expression {
  const parts = readParts(given);
  // An empty and() is no filter, so within or() it would match everything.
  if (parts.length === 0 || parts.some(isEmpty)) {
    throw new ValidationError("fql: or() must be given at least one part, and no empty and().");
  }
  return group("or", parts);
}

/** An open quote or a stray bracket would let raw text reach out of the brackets that are put around it. */
function isBalanced(text: string): boolean {
  let depth = 0;
  let quote: string | undefined;
  for (let index = 0; index < text.length && depth >= 0; index++) {
    const character = text[index];
    if (quote) {
      if (character === "\\") index++;
      if (character === quote) quote = undefined;
    } else if (character === "'" || character === '"') quote = character;
    else if (character === "(") depth++;
    else if (character === ")") depth--;
  }
  return depth === 0 && quote === undefined;
}

function raw(text: unknown): Expression {
  if (typeof text === "string" && text.trim() && isBalanced(text)) return new Expression({ kind: "raw", text });
  throw new ValidationError("fql: raw() must be given a string with balanced quotes and brackets.");
}

const builder: Record<keyof FilterBuilder, (...args: never[]) => Expression> = {
  eq: comparison(""),
  ne: comparison("!"),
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

import { ValidationError } from "../errors.js";
import type { FilterBuilder } from "../types/filters.js";
import { isBlank, isList } from "../util/json.js";
import { Expression, type Group, isExpression, type Node, type Value } from "./expression.js";
import { readLiteral, readWholeLiteral, valueError } from "./values.js";

function readField(field: unknown): string {
  if (typeof field === "string" && /^[a-z][\w.]*$/i.test(field)) return field;
  throw new ValidationError(`fql: ${JSON.stringify(field)} must be a field name.`);
}

const condition = (field: string, operator: string, values: Value[], isList = false): Expression =>
  new Expression({ kind: "condition", field, operator, values, isList });

const equality =
  (operator: string) =>
  (name: unknown, value: unknown): Expression => {
    const field = readField(name);
    // FQL cannot escape a "*", and some endpoints take it for a wildcard here.
    if (typeof value === "string" && value.includes("*")) {
      throw valueError(
        field,
        'no "*" in eq() or ne(). Use like() for a pattern, or in() or notIn() for that very text',
      );
    }
    return condition(field, operator, [readWholeLiteral(field, value)]);
  };

const comparison =
  (operator: string, read = readWholeLiteral) =>
  (name: unknown, value: unknown): Expression => {
    const field = readField(name);
    if (value === null) throw valueError(field, "a value, since only eq and ne take null");
    return condition(field, operator, [read(field, value)]);
  };

/** Nobody means "**". It is what is left when a blank is put between two wildcards, and it would match everything. */
function readPattern(field: string, value: unknown): Value {
  const isHollow = typeof value === "string" && /^\*\s*\*$/.test(value);
  return readLiteral(field, isHollow ? "" : value);
}

const membership =
  (operator: string) =>
  (name: unknown, list: unknown): Expression => {
    const field = readField(name);
    const given = isList(list) ? Array.from(list).filter((value) => !isBlank(value)) : [];
    if (given.length === 0) throw valueError(field, "an array of at least one value that is not blank");
    const values = given.map((value) => readWholeLiteral(field, value));
    return condition(field, operator, values, true);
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
  eq: equality(""),
  ne: equality("!"),
  gt: comparison(">"),
  gte: comparison(">="),
  lt: comparison("<"),
  lte: comparison("<="),
  in: membership(""),
  notIn: membership("!"),
  contains: comparison("~", readPattern),
  notContains: comparison("!~", readPattern),
  like: comparison("*", readPattern),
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

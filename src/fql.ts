import type { FilterBuilder } from "../generated/filters.js";
import { ValidationError } from "./errors.js";

export interface Condition {
  field: string;
  values: readonly unknown[];
}

/** What a Filter is at run time. It keeps its conditions so that plain JavaScript gets its fields checked too. */
export class Expression {
  constructor(
    readonly text: string,
    readonly conditions: readonly Condition[],
    readonly needsBrackets: boolean,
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

const FIELD_NAME = /^[a-z][\w.]*$/i;
const QUOTED_TEXT = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;

function refuse(problem: string): never {
  throw new ValidationError(`fql: ${problem}.`);
}

const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

function literal(field: string, value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "boolean" || value === null) return String(value);
  // FQL has no exponents, and the "+" in one would mean AND.
  if (typeof value === "number" && /^-?[\d.]+$/.test(String(value))) return String(value);
  if (value instanceof Date && !Number.isNaN(value.getTime())) return quote(value.toISOString().replace(".000Z", "Z"));
  const given = typeof value === "number" || value instanceof Date ? String(value) : typeof value;
  return refuse(`${field} needs text, a plain number, a boolean, a valid Date or null, not ${given}`);
}

function condition(field: unknown, operator: string, values: unknown[], isList = false): Expression {
  if (typeof field !== "string" || !FIELD_NAME.test(field)) {
    refuse(`${JSON.stringify(field)} is not a field name: use a letter, then letters, digits, "_" or "."`);
  }
  if (values.length === 0) refuse(`${field} needs a list of at least one value`);
  const text = values.map((value) => literal(field, value)).join(",");
  return new Expression(`${field}:${operator}${isList ? `[${text}]` : text}`, [{ field, values }], false);
}

const equality = (operator: string) => (field: string, value: unknown) => condition(field, operator, [value]);

const comparison = (operator: string) => (field: string, value: unknown) =>
  value === null || typeof value === "boolean"
    ? refuse(`${field} can only be compared with a number or a date`)
    : condition(field, operator, [value]);

const membership = (operator: string) => (field: string, values: unknown) =>
  condition(field, operator, Array.isArray(values) ? Array.from(values) : [], true);

const textMatch = (operator: string) => (field: string, text: unknown) =>
  typeof text === "string" ? condition(field, operator, [text]) : refuse(`${field} can only be matched with text`);

function given(parts: unknown[]): Expression[] {
  return parts
    .filter((part) => part !== undefined)
    .map((part) => (part instanceof Expression ? part : refuse("and() and or() take filters: wrap FQL text in raw()")));
}

function join(parts: Expression[], separator: string): Expression {
  if (parts.length === 1 && parts[0]) return parts[0];
  // Sources disagree on whether "+" binds tighter than ",", so nothing relies on it.
  const text = parts.map((part) => (part.needsBrackets ? `(${part.text})` : part.text)).join(separator);
  const conditions = parts.flatMap((part) => part.conditions);
  return new Expression(text, conditions, true);
}

function and(...parts: unknown[]): Expression {
  const conditions = given(parts).filter((part) => part.text !== "");
  return join(conditions, "+");
}

function or(...parts: unknown[]): Expression {
  const alternatives = given(parts);
  if (alternatives.length === 0) refuse("or() needs at least one filter");
  if (alternatives.some((part) => part.text === "")) refuse("an empty and() within or() would match everything");
  return join(alternatives, ",");
}

/** An open quote or a stray bracket would let raw text reach out of the brackets that are put round it. */
function isSelfContained(text: string): boolean {
  let depth = 0;
  for (const character of text.replace(QUOTED_TEXT, "")) {
    if (character === "(") depth++;
    if ((character === ")" && --depth < 0) || character === "'" || character === '"') return false;
  }
  return depth === 0;
}

function raw(text: unknown): Expression {
  if (typeof text !== "string" || text.trim() === "") refuse("raw() needs FQL text");
  if (!isSelfContained(text)) refuse("raw() needs text whose quotes and brackets are balanced");
  return new Expression(text, [], true);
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
  contains: textMatch("~"),
  notContains: textMatch("!~"),
  like: textMatch("*"),
  and,
  or,
  raw,
};

/**
 * Builds filters that can be kept and reused. Each operation checks their fields against its own.
 *
 * @example fql.and(fql.eq("status", "active"), fql.eq("last_name", "O'Neil"))
 */
export const fql = Object.freeze(builder) as unknown as FilterBuilder;

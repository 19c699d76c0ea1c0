// Gives a parsed filter its meaning: the spec says which fields exist and their types, and readers fetch the values.
import type { FqlField, FqlFields } from "../../spec/model.js";
import { wildcard } from "../../util/wildcard.js";
import { badRequest, quoted } from "../refusal.js";
import { parseTime } from "../time.js";
import { type Condition, type FilterTree, type Literal, type Operator, parseFilter } from "./parser.js";

/** A date is a number of milliseconds. */
export type Value = string | number | boolean;

/** Reads one field of a row. A field that reaches through a relation gives a list, of which any value may match. */
export type Reader<Row> = (row: Row) => Value | readonly Value[] | undefined;
export type Readers<Row> = Record<string, Reader<Row>>;
export type Matcher<Row> = (row: Row) => boolean;

/** What a filter is read against. */
interface Vocabulary<Row> {
  fields: FqlFields;
  readers: Readers<Row>;
  now: number;
  /** A text field that takes a range, as the one that a list is paged by does. */
  orderedText?: string | undefined;
}

type Test = (value: Value) => boolean;

/** CIDs, usernames and package types. */
const CASELESS_FIELD = /^(.*_)?cids?$|^uid$|^type$/;

const POSITIVE_OF: Partial<Record<Operator, Operator>> = { "!": "", "!~": "~", "!*": "*", "~*!": "~*" };

const ORDERINGS: Partial<Record<Operator, (value: Value, bound: Value) => boolean>> = {
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound,
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
};

export const withoutDigestPrefix = (digest: string): string => digest.replace(/^sha256:/, "");

/** People quote numbers and booleans, so the field's type decides how a literal is read. */
function coerce(name: string, { type, enum: allowed }: FqlField, literal: Literal, now: number): Value {
  const text = String(literal);
  if (allowed && !allowed.map(String).includes(text)) badRequest(`${name} must be one of ${allowed.join(", ")}`);
  if (type === "string") return name.endsWith("_digest") ? withoutDigestPrefix(text) : text;

  const time = type === "date" ? parseTime(text, now) : undefined;
  if (time !== undefined) return time;
  if (type.includes("boolean") && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (type.includes("integer") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return badRequest(`${name} takes a value of type ${type}, not ${quoted(text)}`);
}

function textTest(operator: Operator, expected: string, ignoresCase: boolean): Test {
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const pattern = fold(expected);
  const fits = operator.includes("*")
    ? wildcard(pattern)
    : (text: string): boolean => (operator === "~" ? text.includes(pattern) : text === pattern);
  return (value) => fits(fold(String(value)));
}

function valueTest(name: string, field: FqlField, operator: Operator, expected: Value, isOrderedText: boolean): Test {
  const ordering = ORDERINGS[operator];
  if (typeof expected === "string" && !ordering) {
    return textTest(
      operator,
      expected,
      operator.includes("~") || field.suggestions !== undefined || CASELESS_FIELD.test(name),
    );
  }
  if (ordering && (typeof expected === "number" || isOrderedText)) return (value) => ordering(value, expected);
  if (operator !== "") badRequest(`the operator ${operator} does not apply to ${name}, of type ${field.type}`);
  // Boolean() lets a count answer for true and false.
  return (value) => (typeof expected === "boolean" ? Boolean(value) : value) === expected;
}

function compileCondition<Row>(
  condition: Condition,
  { fields, readers, now, orderedText }: Vocabulary<Row>,
): Matcher<Row> {
  const { field: name, values } = condition;
  const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
  if (!field)
    badRequest(`${quoted(name)} is not a filter field here. Allowed: ${Object.keys(fields).sort().join(", ")}`);
  const read = readers[name];
  if (!read) throw new Error(`the sandbox has no reader for the filter field ${name}`);

  const operator = POSITIVE_OF[condition.operator] ?? condition.operator;
  const isNegated = operator !== condition.operator;
  const matchesUnset = values.includes(null);
  if (matchesUnset && operator !== "") badRequest(`null on ${name} works only as equal or not equal`);
  // A bound need not be one of the field's values.
  const accepted = ORDERINGS[operator] ? { ...field, enum: undefined } : field;
  const tests = values
    .filter((literal) => literal !== null)
    .map((literal) => valueTest(name, field, operator, coerce(name, accepted, literal, now), name === orderedText));
  const passes: Test = (value) => tests.some((test) => test(value));

  return (row) => {
    const found = read(row) ?? [];
    const matches = typeof found !== "object" ? passes(found) : found.length === 0 ? matchesUnset : found.some(passes);
    return matches !== isNegated;
  };
}

export function compileFilter<Row>(text: string | undefined, vocabulary: Vocabulary<Row>): Matcher<Row> {
  function compile(tree: FilterTree): Matcher<Row> {
    if (tree.kind === "condition") return compileCondition(tree, vocabulary);
    const parts = tree.parts.map(compile);
    return tree.kind === "and" ? (row) => parts.every((part) => part(row)) : (row) => parts.some((part) => part(row));
  }
  return text?.trim() ? compile(parseFilter(text)) : () => true;
}

/** Whether a filter has a time such as `now-7d`, so that its rows change as the clock moves. */
export function readsClock(text: string | undefined, fields: FqlFields): boolean {
  const hasRelativeTime = (tree: FilterTree): boolean =>
    tree.kind === "condition"
      ? fields[tree.field]?.type === "date" && tree.values.some((value) => String(value).startsWith("now"))
      : tree.parts.some(hasRelativeTime);
  return text !== undefined && text.includes("now") && hasRelativeTime(parseFilter(text));
}

// Checks a value against a rule, and gives its form on the wire. The spec's rules and the options' both come here.
import type { ArrayRule, FilterRule, IntegerRule, Kind, ObjectRule, Rule, SortRule } from "../../generated/rules.js";
import { ValidationError } from "../errors.js";
import { Expression, fql } from "../fql.js";

export type Input = Record<string, unknown>;

/**
 * Throws, saying what the value must be, or with no words that it is required.
 * It never quotes the value, which could be a secret in the wrong place.
 */
export type Must = (expected?: string, path?: string) => never;

export type Check = (value: unknown, must: Must) => unknown;

/** True for an object of named values, and false for a list, a Map, a promise and the like. */
export const isRecord = (value: unknown): value is Input => Object.prototype.toString.call(value) === "[object Object]";

const oneOf = (allowed: string[]): string => `one of ${allowed.join(", ") || "(none)"}`;

const text = (value: unknown, must: Must): string =>
  typeof value === "string" && !/\p{Surrogate}/u.test(value) ? value : must("a string of valid Unicode");

export const trimmed = (value: unknown, must: Must): string => text(value, must).trim();

function integer({ min = -Infinity, max = Infinity }: IntegerRule, value: unknown, must: Must): unknown {
  const isValid = Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max;
  return isValid
    ? value
    : must(`an integer${min > -Infinity ? ` from ${min}` : ""}${max < Infinity ? ` to ${max}` : ""}`);
}

function ids(value: unknown, must: Must): string[] {
  const separator = /[,\r\n]/;
  const items: unknown = typeof value === "string" ? value.split(separator) : value;
  const list = Array.isArray(items) ? Array.from(items, (item) => trimmed(item, must)).filter(Boolean) : [];
  // The service would read an item with a comma as several IDs, and act on them all.
  const isValid = list.length > 0 && !separator.test(list.join(""));
  return isValid ? list : must("at least one ID, as an array of single IDs or a string with commas");
}

const KINDS: Record<Kind, Check> = {
  string: text,
  boolean: (value, must) => (typeof value === "boolean" ? value : must("true or false")),
  trimmed,
  id: (value, must) => trimmed(value, must) || must(),
  // The console shows a CID in upper case with a checksum, a form that the API does not know.
  cid: (value, must) => trimmed(value, must).replace(/^([\da-f]{32})(-\w\w)?$/i, (_, cid: string) => cid.toLowerCase()),
  digits: (value, must) => String(integer({ min: 0 }, /^\s*\d+\s*$/.test(String(value)) && Number(value), must)),
  ids,
  "joined-ids": (value, must) => ids(value, must).join(),
};

function filter({ fields, closed }: FilterRule, value: unknown, must: Must): string | undefined {
  let built = value;
  try {
    if (typeof value === "function") built = (value as (builder: unknown) => unknown)(fql);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    must(`valid: ${error.message.slice(0, -1)}`);
  }
  if (built instanceof Expression) {
    for (const [field, values] of built.conditions) {
      if (!fields.includes(field)) must(oneOf(fields), `"${field}" is unknown: a filter field`);
      const allowed = closed?.[field];
      if (allowed && values.some((item) => !["null", ...allowed].includes(String(item)))) must(oneOf(allowed), field);
    }
  } else if (typeof built !== "string") must("a string, a Filter or a callback that returns one");
  return text(String(built), must) || undefined;
}

function sort({ sortFields, separator }: SortRule, value: unknown, must: Must): string {
  const given = trimmed(value, must);
  const [ascending, descending] = [`${separator}asc`, `${separator}desc`];
  const isValid = sortFields.some((field) => [field, field + ascending, field + descending].includes(given));
  return isValid ? given : must(`${oneOf(sortFields)}, alone or with ${ascending} or ${descending}`);
}

function array({ items, minItems = 0, maxNested }: ArrayRule, value: unknown, must: Must, path: string): unknown[] {
  if (!Array.isArray(value) || value.length < minItems) must(minItems ? "an array of at least one item" : "an array");
  if (maxNested) {
    const [property, count] = maxNested;
    // The list grows as it is read, so the count stops even in an item that contains itself.
    const all = [...(value as (Input | undefined)[])];
    for (const item of all) {
      const added = all.push(...([item?.[property] ?? []].flat() as Input[])) - value.length;
      if (added > count) must(`at most ${count} ${property} in all`);
    }
  }
  return Array.from(value, (item, index) => read(items, item, must, `${path}[${index}]`));
}

function object(rule: ObjectRule<Rule | Check>, value: unknown, must: Must, path: string): Input {
  const { properties, required = [], requiredByType = {}, minProperties = 0, copies } = rule;
  const names = Object.keys(properties);
  const prefix = path && `${path}.`;
  if (!isRecord(value)) must(`an object, and each key must be ${oneOf(names)}`);

  const input: Input = {};
  for (const [name, given] of Object.entries(value)) {
    if (!names.includes(name)) must(oneOf(names), `"${prefix}${name}" is unknown: a key`);
    if (given === undefined || given === null) continue;
    input[name] = read(properties[name] as Rule, given, must, prefix + name);
    const copy = copies?.[name];
    if (copy) input[copy] ??= input[name];
  }

  for (const name of required) if (!(name in input)) must(undefined, prefix + name);
  for (const [type, name] of Object.entries(requiredByType)) {
    if (input.type === type && !(input[name] as string | undefined)?.length)
      must(`given for the type ${type}`, prefix + name);
  }
  return Object.keys(input).length < minProperties ? must(`given ${oneOf(names)}`) : input;
}

function read(rule: Rule | Check | ObjectRule<Rule | Check>, value: unknown, outer: Must, path: string): unknown {
  const must: Must = (expected, where = path) => outer(expected, where);
  if (typeof rule === "function") return rule(value, must);
  if (typeof rule === "string") return KINDS[rule](value, must);
  if (Array.isArray(rule)) return rule.includes(value as string) ? value : must(oneOf(rule));
  if ("properties" in rule) return object(rule, value, must, path);
  if ("items" in rule) return array(rule, value, must, path);
  if ("fields" in rule) return filter(rule, value, must);
  return "sortFields" in rule ? sort(rule, value, must) : integer(rule, value, must);
}

export function mustFor(subject: string, operationId?: string): Must {
  return (expected, path) => {
    throw new ValidationError(
      `${subject}: ${path || "the argument"} ${expected ? `must be ${expected}` : "is required"}.`,
      { operationId },
    );
  };
}

/** Reads one argument of a method. An argument that is left out is an empty one. */
export const readArgument = <Result = Input>(
  operationId: string,
  rule: ObjectRule<Rule | Check>,
  value: unknown,
): Result => read(rule, value ?? {}, mustFor(operationId, operationId), "") as Result;

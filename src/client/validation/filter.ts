// Turns a `filter` parameter into FQL text, and checks it against the operation's fields.
import { ValidationError } from "../errors.js";
import { fql } from "../fql/builder.js";
import { isExpression } from "../fql/expression.js";
import { type Mention, scan } from "../fql/scan.js";
import type { FilterRule } from "../types/rules.js";
import { isBlank, isRecord } from "../util/json.js";
import { isOneTypoApart } from "./typo.js";
import { type ArgumentPath, listOf, readText } from "./values.js";

const WAY_OUT = "To send it anyway, use fql.raw().";

function runCallback(value: unknown, path: ArgumentPath): unknown {
  if (typeof value !== "function") return value;
  try {
    return Reflect.apply(value, undefined, [fql]);
  } catch (error) {
    if (error instanceof ValidationError) throw path.error(`${path.name} must be valid: ${error.message}`);
    throw error;
  }
}

function checkSpelling(field: string, value: string, known: string[], path: ArgumentPath): void {
  // A wildcard is no typo.
  const meant = !value.includes("*") && known.find((word) => isOneTypoApart(value.toLowerCase(), word.toLowerCase()));
  if (!meant) return;
  throw path.error(
    `In a filter, "${value}" looks like a typo for "${meant}", so ${field} would match nothing. ${WAY_OUT}`,
  );
}

function checkCondition(rule: FilterRule, { field, operator, values }: Mention, path: ArgumentPath): void {
  if (!rule.fields.includes(field)) {
    throw path.error(`"${field}" is unknown: a filter field must be one of ${listOf(rule.fields)}. ${WAY_OUT}`);
  }
  if (values.some(isBlank)) throw path.error(`In a filter, ${field} must not be given blank text. ${WAY_OUT}`);
  // A bound or a pattern need not be one of the field's values.
  const isLoose = /[~*]/.test(operator) || (/[<>]/.test(operator) && !Number.isNaN(Number(values[0])));
  const allowed = isLoose ? undefined : rule.allowedValues?.[field];
  if (allowed && values.some((value) => value !== null && !allowed.includes(String(value)))) {
    throw path.error(`In a filter, ${field} must be one of ${listOf(allowed)}.`);
  }
  const known = operator === "" || operator === "!" ? rule.spellings?.[field] : undefined;
  for (const value of values) if (known && typeof value === "string") checkSpelling(field, value, known, path);
}

function conditionsOf(filter: unknown, path: ArgumentPath): Mention[] {
  if (isExpression(filter)) return filter.conditions();
  if (typeof filter !== "string") {
    throw path.error(`${path.name} must be a string, a Filter or a callback that returns one.`);
  }
  const mentions = scan(filter);
  if (mentions.length > 0) return mentions;
  throw path.error(
    `${path.name} must not be blank, and must have a condition such as field:'text'. For no filter, leave it out.`,
  );
}

/** Returns `undefined` for an `and()` of nothing. */
export function readFilter(rule: FilterRule, value: unknown, path: ArgumentPath): string | undefined {
  const filter = runCallback(value, path);
  for (const condition of conditionsOf(filter, path)) checkCondition(rule, condition, path);
  return readText(String(filter), path) || undefined;
}

/** An `and()` of nothing keeps its name, or its bucket would be missing from the reply. */
export function readFilterMap(rule: FilterRule, value: unknown, path: ArgumentPath): Record<string, string> {
  if (!isRecord(value)) throw path.error(`${path.name} must be an object with a filter under each name.`);
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([name, filter]) => [name, readFilter(rule, filter, path.property(name)) ?? ""]),
  );
}

// Turns a `filter` parameter into FQL text, and checks a built one against the operation's fields.
import { ValidationError } from "../errors.js";
import { fql } from "../fql/builder.js";
import { type Condition, isExpression } from "../fql/expression.js";
import { isRecord } from "../json.js";
import type { FilterRule } from "../types/rules.js";
import { isOneTypoApart } from "./typo.js";
import { listOf, type ArgumentPath, readText } from "./values.js";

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
    `In a filter, "${value}" looks like a typo for "${meant}", so ${field} would match nothing. To send it anyway, use raw().`,
  );
}

function checkCondition(rule: FilterRule, { field, operator, values }: Condition, path: ArgumentPath): void {
  if (!rule.fields.includes(field)) {
    throw path.error(`"${field}" is unknown: a filter field must be one of ${listOf(rule.fields)}.`);
  }
  // A bound need not be one of the field's values.
  const isNumericBound = /[<>]/.test(operator) && typeof values[0] === "number";
  const allowed = isNumericBound ? undefined : rule.allowedValues?.[field];
  if (allowed && values.some((value) => value !== null && !allowed.includes(String(value)))) {
    throw path.error(`In a filter, ${field} must be one of ${listOf(allowed)}.`);
  }
  const known = operator === "" || operator === "!" ? rule.spellings?.[field] : undefined;
  for (const value of values) if (known && typeof value === "string") checkSpelling(field, value, known, path);
}

/** Returns `undefined` for an empty filter. */
export function readFilter(rule: FilterRule, value: unknown, path: ArgumentPath): string | undefined {
  const filter = runCallback(value, path);
  if (isExpression(filter)) {
    for (const condition of filter.conditions()) checkCondition(rule, condition, path);
  } else if (typeof filter !== "string") {
    throw path.error(`${path.name} must be a string, a Filter or a callback that returns one.`);
  }
  return readText(filter.toString(), path) || undefined;
}

/** An empty filter keeps its name, or its bucket would be missing from the reply. */
export function readFilterMap(rule: FilterRule, value: unknown, path: ArgumentPath): Record<string, string> {
  if (!isRecord(value)) throw path.error(`${path.name} must be an object with a filter under each name.`);
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([name, filter]) => [name, readFilter(rule, filter, path.property(name)) ?? ""]),
  );
}

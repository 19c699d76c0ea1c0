// Turns a `filter` parameter into FQL text, and checks it against the operation's fields.
import { ValidationError } from "../errors.js";
import { fql } from "../fql/builder.js";
import { isPartial, valueError } from "../fql/condition.js";
import { type Condition, isExpression } from "../fql/expression.js";
import { tidyText } from "../fql/scan.js";
import type { FilterRule } from "../types/rules.js";
import { isBlank, isRecord } from "../util/json.js";
import { type ArgumentPath, listOf, readText } from "./values.js";

function checkCondition(rule: FilterRule, { field, operator, values }: Condition): void {
  if (!rule.fields.includes(field)) {
    const message = `"${field}" is unknown: a filter field must be one of ${listOf(rule.fields)}.`;
    throw new ValidationError(message, { field, allowed: rule.fields });
  }
  if (values.some(isBlank)) throw valueError(field, "given text that is not blank");
  const words = rule.words?.[field];
  const allowed = words ?? rule.allowedValues?.[field];
  const fold = (text: string): string => (words ? text.toLowerCase() : text);
  const isStray = (text: string): boolean => !isPartial(operator, text) && !allowed?.map(fold).includes(fold(text));
  const texts = values.filter((value) => value !== null).map(String);
  if (allowed && texts.some(isStray)) throw valueError(field, `one of ${listOf(allowed)}`, allowed);
}

function toText(rule: FilterRule, value: unknown, path: ArgumentPath): string {
  const filter: unknown = typeof value === "function" ? Reflect.apply(value, undefined, [fql]) : value;
  if (isExpression(filter)) {
    for (const condition of filter.conditions()) checkCondition(rule, condition);
    return String(filter);
  }
  if (typeof filter !== "string") throw path.mustBe("a string, a Filter or a callback that returns one");
  if (/[^\s(+,]\s*:/.test(filter)) return tidyText(filter, (condition) => checkCondition(rule, condition));
  throw path.error(`${path.name} must not be blank, and must have a condition such as a:'b'. For none, leave it out.`);
}

/** Returns `undefined` for an `and()` of nothing. */
export function readFilter(rule: FilterRule, value: unknown, path: ArgumentPath): string | undefined {
  try {
    return readText(toText(rule, value, path), path) || undefined;
  } catch (error) {
    // An error of a condition does not know its call yet.
    if (!(error instanceof ValidationError) || error.operationId) throw error;
    const wayOut = error.field ? " To send it anyway, use fql.raw()." : "";
    throw path.error(`${path.name} must be valid: ${error.message.replace("fql: ", "")}${wayOut}`, error);
  }
}

/** An `and()` of nothing, which is `null` in JSON, keeps its name, or its bucket would be missing from the reply. */
export function readFilterMap(rule: FilterRule, value: unknown, path: ArgumentPath): Record<string, string> {
  if (!isRecord(value)) throw path.mustBe("an object with a filter under each name");
  const read = (name: string): string | undefined =>
    value[name] === null ? "" : readFilter(rule, value[name], path.property(name));
  return Object.fromEntries(Object.keys(value).map((name) => [name, read(name) ?? ""]));
}

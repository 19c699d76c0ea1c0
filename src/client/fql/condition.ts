// Makes a condition, for the builder and for FQL text alike. Each value gets its field's shape, or is refused.
import { filterShapes } from "../../../generated/operations.js";
import { ValidationError } from "../errors.js";
import { A_TIME, isDay, writeCid, writeDigest, writeTime, writeZonedTime } from "../util/formats.js";
import { type Condition, joinNodes, type Node, type Value } from "./expression.js";

const DAY_MS = 86_400_000;
const TIDY = { cid: writeCid, cve: (text: string) => text.toUpperCase(), digest: writeDigest, package: String };

export const valueError = (field: string, expected: string, allowed?: string[]): ValidationError =>
  new ValidationError(`fql: ${field} must be ${expected}.`, { field, expected, allowed });

/** Whether a value is only a part of the field's, a pattern or a bound. */
export const isPartial = (operator: string, text: string): boolean =>
  /[~<>]/.test(operator) || (operator.includes("*") && text.includes("*"));

function inShape(field: string, operator: string, text: string): string {
  const shape = Object.hasOwn(filterShapes, field) ? filterShapes[field] : undefined;
  if (!shape) return text;
  if (shape.name === "time") {
    // A day in UTC, a time such as `now-7d`, and a count since 1970 depend on no local zone.
    const time = isDay(text) || /^(now\S*|\d+)$/.test(text) ? text : writeZonedTime(text);
    if (time) return time;
    throw valueError(field, A_TIME);
  }
  const tidied = TIDY[shape.name](text);
  if (isPartial(operator, text) ? tidied : shape.pattern.test(tidied)) return tidied;
  throw valueError(field, shape.text);
}

/** To the service, a date is the moment of its midnight. To people, it is all of that day. */
function forWholeDay(condition: Condition, value: Value): Node {
  const { operator } = condition;
  const where = (sign: string, day: Value): Node => ({ ...condition, operator: sign, values: [day], isList: false });
  if (!isDay(String(value))) return where(operator, value);
  const next = writeTime(Date.parse(String(value)) + DAY_MS).slice(0, 10);
  if (operator === "") return { kind: "and", parts: [where(">=", value), where("<", next)] };
  if (operator === "!") return { kind: "or", parts: [where("<", value), where(">=", next), where("", null)] };
  return operator === ">" ? where(">=", next) : operator === "<=" ? where("<", next) : where(operator, value);
}

export function makeCondition(field: string, operator: string, given: Value[], isList = false): Node {
  const values = given.map((value) => (typeof value === "string" ? inShape(field, operator, value) : value));
  const condition: Condition = { kind: "condition", field, operator, values, isList };
  if (filterShapes[field]?.name !== "time" || !values.map(String).some(isDay)) return condition;
  const parts = values.map((value) => forWholeDay(condition, value));
  return joinNodes(operator === "!" ? "and" : "or", parts);
}

// Checks the values of a condition, and puts them in the form in which the service can find them.
import { filterFormats } from "../../../generated/operations.js";
import { ValidationError } from "../errors.js";
import { A_TIME, isTimeWithZone, writeCid, writeTime } from "../util/formats.js";
import { isBlank, isValidDate } from "../util/json.js";
import type { Value } from "./expression.js";

/** A day in UTC, a time such as `now-7d`, or a count since 1970. None of them depends on a local zone. */
const OTHER_TIME = /^(\d{4}-\d\d-\d\d|now\S*|\d+)$/;

export const valueError = (field: string, wanted: string): ValidationError =>
  new ValidationError(`fql: ${field} must be given ${wanted}.`);

/** For text that is searched for within a value, where a space can matter. */
export function readLiteral(field: string, value: unknown): Value {
  if (isBlank(value))
    throw valueError(field, "text that is not blank. To test whether it is set, compare it with null");
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (isValidDate(value)) return writeTime(value);
  // This leaves out NaN, and a number with an exponent, whose "+" would mean AND.
  if (typeof value === "number" && /^-?[\d.]+$/.test(String(value))) return value;
  throw valueError(field, "a string, a plain number, a boolean, a valid Date or null");
}

/** For a value that is compared whole. */
export const readWholeLiteral = (field: string, value: unknown): Value =>
  readLiteral(field, typeof value === "string" && !isBlank(value) ? inServiceForm(field, value.trim()) : value);

function inServiceForm(field: string, text: string): string {
  switch (filterFormats[field]) {
    case "cid":
      return writeCid(text);
    case "cve":
      return /^cve-\d+-\d+$/i.test(text) ? text.toUpperCase() : text;
    case "digest":
      return /^(sha256:)?[\da-f]{64}$/i.test(text) ? text.slice(-64).toLowerCase() : text;
    case "time":
      if (isTimeWithZone(text) || OTHER_TIME.test(text)) return text;
      throw valueError(field, A_TIME);
    default:
      return text;
  }
}

// Checks of single values. No message quotes a value, which could be a secret in the wrong place.
import { type ErrorFields, ValidationError } from "../errors.js";
import { A_TIME, writeCid, writeTime, writeZonedTime } from "../util/formats.js";
import { type Fields, isBlank, isList, isRecord, isValidDate } from "../util/json.js";

/** Where a value stands in a call's arguments. */
export class ArgumentPath {
  constructor(
    readonly operationId: string,
    /** Such as `body.ids[0]`. It is empty for the argument as a whole. */
    private readonly text = "",
  ) {}

  get name(): string {
    return this.text || "the argument";
  }

  property(key: string): ArgumentPath {
    return new ArgumentPath(this.operationId, this.text ? `${this.text}.${key}` : key);
  }

  item(index: number): ArgumentPath {
    return new ArgumentPath(this.operationId, `${this.text}[${index}]`);
  }

  error(sentence: string, { field, expected, allowed }: ErrorFields = {}): ValidationError {
    const { operationId, text } = this;
    const facts = { operationId, parameter: text || undefined, field, expected, allowed };
    return new ValidationError(`${operationId}: ${sentence}`, facts);
  }

  mustBe(expected: string, allowed?: readonly string[]): ValidationError {
    return this.error(`${this.name} must be ${expected}.`, { expected, allowed });
  }

  blankError(): ValidationError {
    return this.error(`${this.name} must not be blank.`);
  }
}

/** Checks a value, and returns it in the form that the client uses. */
export type Reader<Value> = (value: unknown, path: ArgumentPath) => Value;

export const listOf = (names: readonly string[]): string => names.join(", ") || "(none)";

export function readBoolean(value: unknown, path: ArgumentPath): boolean {
  if (typeof value === "boolean") return value;
  throw path.mustBe("true or false");
}

export function readText(value: unknown, path: ArgumentPath): string {
  if (typeof value === "string" && !/\p{Surrogate}/u.test(value)) return value;
  throw path.mustBe("a string of valid Unicode");
}

export const readTrimmed: Reader<string> = (value, path) => readText(value, path).trim();

export function readInteger(value: unknown, path: ArgumentPath, min = -Infinity, max = Infinity): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` from ${min} upward` : "";
  throw path.mustBe(`an integer${range}`);
}

export const integerFrom =
  (min: number): Reader<number> =>
  (value, path) =>
    readInteger(value, path, min);

/** Some reads give an empty ID a meaning. Whitespace is a blank line of a file, and must not get that meaning. */
export function readId(value: unknown, path: ArgumentPath): string {
  const id = readTrimmed(value, path);
  if (id === "" && value !== "") throw path.blankError();
  return id;
}

export const readCid: Reader<string> = (value, path) => writeCid(readId(value, path));

export const notBlank =
  <Value>(read: Reader<Value>): Reader<Value> =>
  (value, path) => {
    if (isBlank(value)) throw path.blankError();
    return read(value, path);
  };

export function readTime(value: unknown, path: ArgumentPath): string {
  if (isValidDate(value)) return writeTime(value);
  const time = typeof value === "string" && writeZonedTime(value.trim());
  if (time) return time;
  throw path.mustBe(A_TIME);
}

export function readIdList(value: unknown, path: ArgumentPath): string[] {
  const separator = /[,\r\n]/;
  const items = typeof value === "string" ? value.split(separator) : value;
  const ids = isList(items) ? Array.from(items, (item) => readTrimmed(item, path)).filter(Boolean) : [];
  // The service would read an item with a comma as several IDs, and act on them all.
  if (ids.length === 0 || ids.some((id) => separator.test(id))) {
    throw path.mustBe("at least one ID, as an array of single IDs or a string with commas");
  }
  return ids;
}

/** Checks that a value is an object with none but the known keys. */
export function readRecord(value: unknown, path: ArgumentPath, keys: readonly string[]): Fields {
  if (!isRecord(value)) {
    throw path.mustBe(`an object, and each key must be one of ${listOf(keys)}`);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    const stray = path.property(unknown);
    throw stray.error(`"${stray.name}" is unknown: a key must be one of ${listOf(keys)}.`, { allowed: keys });
  }
  return value;
}

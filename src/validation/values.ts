// Checks of single values. No message quotes a value, which could be a secret in the wrong place.
import { ValidationError } from "../errors.js";
import { type Fields, isList, isRecord } from "../json.js";

/** Where a value stands in a call's arguments. */
export class Place {
  constructor(
    readonly operationId: string,
    readonly path = "",
  ) {}

  get name(): string {
    return this.path || "the argument";
  }

  property(key: string): Place {
    return new Place(this.operationId, this.path ? `${this.path}.${key}` : key);
  }

  item(index: number): Place {
    return new Place(this.operationId, `${this.path}[${index}]`);
  }

  error(sentence: string): ValidationError {
    return new ValidationError(`${this.operationId}: ${sentence}`, { operationId: this.operationId });
  }
}

/** Checks a value, and returns it in the form that the client uses. */
export type Reader<Value> = (value: unknown, place: Place) => Value;

export const listOf = (names: readonly string[]): string => names.join(", ") || "(none)";

export function readBoolean(value: unknown, place: Place): boolean {
  if (typeof value === "boolean") return value;
  throw place.error(`${place.name} must be true or false.`);
}

export function readText(value: unknown, place: Place): string {
  if (typeof value === "string" && !/\p{Surrogate}/u.test(value)) return value;
  throw place.error(`${place.name} must be a string of valid Unicode.`);
}

export const readTrimmed: Reader<string> = (value, place) => readText(value, place).trim();

export function readInteger(value: unknown, place: Place, min = -Infinity, max = Infinity): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < min || value > max) {
    if (max < Infinity) throw place.error(`${place.name} must be an integer from ${min} to ${max}.`);
    if (min > -Infinity) throw place.error(`${place.name} must be an integer from ${min} upward.`);
    throw place.error(`${place.name} must be an integer.`);
  }
  return value;
}

export const integerFrom =
  (min: number): Reader<number> =>
  (value, place) =>
    readInteger(value, place, min);

/** The console shows a CID in upper case with a checksum, a form that the API does not know. */
export function readCid(value: unknown, place: Place): string {
  const cid = readTrimmed(value, place);
  return /^[\da-f]{32}(-\w\w)?$/i.test(cid) ? cid.slice(0, 32).toLowerCase() : cid;
}

export function readIdList(value: unknown, place: Place): string[] {
  const separator = /[,\r\n]/;
  const items = typeof value === "string" ? value.split(separator) : value;
  const ids = isList(items) ? Array.from(items, (item) => readTrimmed(item, place)).filter(Boolean) : [];
  // The service would read an item with a comma as several IDs, and act on them all.
  if (ids.length === 0 || ids.some((id) => separator.test(id))) {
    throw place.error(`${place.name} must be at least one ID, as an array of single IDs or a string with commas.`);
  }
  return ids;
}

/** Checks that a value is an object with none but the known keys. */
export function readRecord(value: unknown, place: Place, keys: readonly string[]): Fields {
  if (!isRecord(value)) {
    throw place.error(`${place.name} must be an object, and each key must be one of ${listOf(keys)}.`);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw place.error(`"${place.property(unknown).name}" is unknown: a key must be one of ${listOf(keys)}.`);
  }
  return value;
}

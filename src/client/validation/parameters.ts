// Checks a method's first argument against the rules of the spec, and returns its form on the wire.
import type { ArrayRule, ObjectRule, Operation, Rule, SortRule } from "../types/rules.js";
import { writeDigest } from "../util/formats.js";
import { type Fields, isBlank, isList, isRecord, propertyOf } from "../util/json.js";
import { readFilter, readFilterMap } from "./filter.js";
import {
  ArgumentPath,
  listOf,
  notBlank,
  readBoolean,
  readCid,
  readId,
  readIdList,
  readInteger,
  readRecord,
  readText,
  readTime,
  readTrimmed,
} from "./values.js";

/** An argument that is left out is an empty one. */
export function readParameters(operation: Operation, value: unknown): Fields {
  const path = new ArgumentPath(operation.id);
  const fields = readObject(operation.input, value ?? {}, path);
  if (operation.writes) refuseNull(value, path);
  return fields;
}

/** A null is often an unset variable. Taken as "not given", it would make a temporary grant a lasting one. */
function refuseNull(value: unknown, path: ArgumentPath): void {
  if (value === null) throw path.mustBe("given a value or left out, and not null");
  if (isList(value)) value.forEach((item, index) => refuseNull(item, path.item(index)));
  else if (isRecord(value)) for (const [key, part] of Object.entries(value)) refuseNull(part, path.property(key));
}

function readValue(rule: Rule, value: unknown, path: ArgumentPath): unknown {
  switch (rule.kind) {
    case "boolean":
      return readBoolean(value, path);
    case "number":
      return readNumber(value, path);
    case "text":
      return readText(value, path);
    case "id":
      return readId(value, path);
    case "id-list":
      return readIdList(value, path);
    case "cid":
      return readCid(value, path);
    case "digest":
      return readDigest(value, path);
    case "time":
      return readTime(value, path);
    case "time-bound":
      return typeof value === "string" ? notBlank(readTrimmed)(value, path) : readTime(value, path);
    case "digits":
      return readDigits(value, path);
    case "enum":
      return readEnum(rule.values, value, path);
    case "integer":
      return readInteger(value, path, rule.min, rule.max);
    case "filter":
      return readFilter(rule, value, path);
    case "filter-map":
      return readFilterMap(rule.values, value, path);
    case "sort":
      return readSort(rule, value, path);
    case "array":
      return readArray(rule, value, path);
    case "object":
      return readObject(rule, value, path);
  }
}

function readNumber(value: unknown, path: ArgumentPath): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw path.mustBe("a finite number");
}

function readDigits(value: unknown, path: ArgumentPath): string {
  const isDigits = typeof value === "string" && /^\s*\d+\s*$/.test(value);
  return String(readInteger(isDigits ? Number(value) : value, path, 0));
}

function readDigest(value: unknown, path: ArgumentPath): string {
  const digest = writeDigest(readTrimmed(value, path));
  if (/^[\da-f]{64}$/.test(digest)) return digest;
  throw path.mustBe("a whole SHA-256 digest");
}

function readEnum(allowed: string[], value: unknown, path: ArgumentPath): string {
  if (typeof value === "string" && allowed.includes(value)) return value;
  throw path.mustBe(`one of ${listOf(allowed)}`, allowed);
}

function readSort({ fields, separator }: SortRule, value: unknown, path: ArgumentPath): string {
  const [, field = "", direction] = /^(.*?)(?:[.|](asc|desc))?$/s.exec(readTrimmed(value, path)) ?? [];
  if (fields.includes(field)) return direction ? field + separator + direction : field;
  throw path.mustBe(`one of ${listOf(fields)}, alone or with ${separator}asc or ${separator}desc`, fields);
}

/** Goes level by level and stops at the limit, so that it ends even for an item that contains itself. */
function hasMoreNested(items: unknown[], property: string, limit: number): boolean {
  let count = 0;
  let level = items;
  while (level.length > 0 && count <= limit) {
    level = level.flatMap((item) => propertyOf(item, property) ?? []);
    count += level.length;
  }
  return count > limit;
}

function readArray({ items, minItems = 0, maxNested }: ArrayRule, value: unknown, path: ArgumentPath): unknown[] {
  if (!isList(value)) throw path.mustBe("an array");
  if (value.length < minItems) throw path.mustBe("an array of at least one item");
  if (maxNested && hasMoreNested(value, maxNested.property, maxNested.count)) {
    throw path.error(`${path.name} may hold at most ${maxNested.count} ${maxNested.property} in all.`);
  }
  return Array.from(value, (item, index) => readValue(items, item, path.item(index)));
}

function readObject(rule: ObjectRule, value: unknown, path: ArgumentPath): Fields {
  const { properties, copies } = rule;
  const fields: Fields = {};
  for (const [key, given] of Object.entries(readRecord(value, path, Object.keys(properties)))) {
    const propertyRule = properties[key];
    if (!propertyRule || given === undefined || given === null) continue;
    if (isBlank(given) && rule.notBlank?.includes(key)) throw path.property(key).blankError();
    fields[key] = readValue(propertyRule, given, path.property(key));
    const copy = copies?.[key];
    if (copy) fields[copy] ??= fields[key];
  }
  checkPresence(rule, fields, path);
  if (rule.namedBy) checkNamed(rule.namedBy, fields, path);
  return fields;
}

function checkPresence(rule: ObjectRule, fields: Fields, path: ArgumentPath): void {
  const { properties, required = [], requiredByType = {}, minProperties = 0 } = rule;
  const missing = required.find((key) => !(key in fields));
  if (missing) throw path.property(missing).error(`${path.property(missing).name} is required.`);

  for (const [type, key] of Object.entries(requiredByType)) {
    const needed = fields[key];
    const isEmpty = !needed || (isList(needed) && needed.length === 0);
    if (fields.type === type && isEmpty) {
      throw path.property(key).error(`${path.property(key).name} must be given for the type ${type}.`);
    }
  }
  if (Object.keys(fields).length < minProperties) {
    throw path.mustBe(`given one of ${listOf(Object.keys(properties))}`);
  }
}

/** With less than a whole set, the answer would be about many records, and look like that of one. */
function checkNamed(sets: string[][], fields: Fields, path: ArgumentPath): void {
  const isWhole = (names: string[]): boolean => names.every((name) => name in fields && !isBlank(fields[name]));
  if (sets.some(isWhole)) return;
  throw path.error(`${sets.map((names) => names.join(" with ")).join(", or ")} must be given, and not be blank.`);
}

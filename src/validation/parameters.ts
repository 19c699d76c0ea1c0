// Checks a method's first argument against the rules of the spec, and returns its form on the wire.
import { type Fields, isList, propertyOf } from "../json.js";
import type { ArrayRule, ObjectRule, Operation, Rule, SortRule } from "../types/rules.js";
import { readFilter } from "./filter.js";
import {
  listOf,
  Place,
  readBoolean,
  readCid,
  readIdList,
  readInteger,
  readRecord,
  readText,
  readTrimmed,
} from "./values.js";

/** An argument that is left out is an empty one. */
export const readParameters = (operation: Operation, value: unknown): Fields =>
  readObject(operation.input, value ?? {}, new Place(operation.id));

function readValue(rule: Rule, value: unknown, place: Place): unknown {
  switch (rule.kind) {
    case "boolean":
      return readBoolean(value, place);
    case "number":
      return readNumber(value, place);
    case "text":
      return readText(value, place);
    case "id":
      return rule.mayBeEmpty ? readTrimmed(value, place) : readId(value, place);
    case "id-list":
      return readIdList(value, place);
    case "cid":
      return readCid(value, place);
    case "digits":
      return readDigits(value, place);
    case "enum":
      return readEnum(rule.values, value, place);
    case "integer":
      return readInteger(value, place, rule.min, rule.max);
    case "filter":
      return readFilter(rule, value, place);
    case "sort":
      return readSort(rule, value, place);
    case "array":
      return readArray(rule, value, place);
    case "object":
      return readObject(rule, value, place);
  }
}

function readNumber(value: unknown, place: Place): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw place.error(`${place.name} must be a finite number.`);
}

function readId(value: unknown, place: Place): string {
  const id = readTrimmed(value, place);
  if (id === "") throw place.error(`${place.name} is required, and must not be blank.`);
  return id;
}

function readDigits(value: unknown, place: Place): string {
  const isDigits = typeof value === "string" && /^\s*\d+\s*$/.test(value);
  return String(readInteger(isDigits ? Number(value) : value, place, 0));
}

function readEnum(allowed: string[], value: unknown, place: Place): string {
  if (typeof value === "string" && allowed.includes(value)) return value;
  throw place.error(`${place.name} must be one of ${listOf(allowed)}.`);
}

function readSort({ fields, separator }: SortRule, value: unknown, place: Place): string {
  const [, field = "", direction] = /^(.*?)(?:[.|](asc|desc))?$/s.exec(readTrimmed(value, place)) ?? [];
  if (fields.includes(field)) return direction ? field + separator + direction : field;
  throw place.error(
    `${place.name} must be one of ${listOf(fields)}, alone or with ${separator}asc or ${separator}desc.`,
  );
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

function readArray({ items, minItems = 0, maxNested }: ArrayRule, value: unknown, place: Place): unknown[] {
  if (!isList(value)) throw place.error(`${place.name} must be an array.`);
  if (value.length < minItems) throw place.error(`${place.name} must be an array of at least one item.`);
  if (maxNested && hasMoreNested(value, maxNested.property, maxNested.count)) {
    throw place.error(`${place.name} may hold at most ${maxNested.count} ${maxNested.property} in all.`);
  }
  return Array.from(value, (item, index) => readValue(items, item, place.item(index)));
}

function readObject(rule: ObjectRule, value: unknown, place: Place): Fields {
  const { properties, copies } = rule;
  const fields: Fields = {};
  for (const [key, given] of Object.entries(readRecord(value, place, Object.keys(properties)))) {
    const propertyRule = properties[key];
    if (!propertyRule || given === undefined || given === null) continue;
    fields[key] = readValue(propertyRule, given, place.property(key));
    const copy = copies?.[key];
    if (copy) fields[copy] ??= fields[key];
  }
  checkPresence(rule, fields, place);
  return fields;
}

function checkPresence(rule: ObjectRule, fields: Fields, place: Place): void {
  const { properties, required = [], requiredByType = {}, minProperties = 0 } = rule;
  const missing = required.find((key) => !(key in fields));
  if (missing) throw place.error(`${place.property(missing).name} is required.`);

  for (const [type, key] of Object.entries(requiredByType)) {
    const needed = fields[key];
    const isEmpty = !needed || (isList(needed) && needed.length === 0);
    if (fields.type === type && isEmpty) {
      throw place.error(`${place.property(key).name} must be given for the type ${type}.`);
    }
  }
  if (Object.keys(fields).length < minProperties) {
    throw place.error(`${place.name} must be given one of ${listOf(Object.keys(properties))}.`);
  }
}

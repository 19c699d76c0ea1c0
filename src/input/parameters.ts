// Checks a method's first argument against the rules generated from the spec, and gives its form on the wire.
import type { ArrayRule, FilterRule, ObjectRule, Rule, StringRule } from "../../generated/rules.js";
import { ValidationError } from "../errors.js";
import { Expression, fql } from "../fql.js";
import { isRecord, readInteger, type Refuse, refuser, refuseUnknownKeys, tidyCid } from "./checks.js";

export type Input = Record<string, unknown>;

const LONE_SURROGATE = /\p{Surrogate}/u;

export function readParameters(operationId: string, rule: ObjectRule, parameters: unknown): Input {
  return readObject(rule, parameters ?? {}, "", refuser(operationId, operationId));
}

function read(rule: Rule, value: unknown, path: string, refuse: Refuse): unknown {
  switch (rule.type) {
    case "string":
      return readString(rule, value, path, refuse);
    case "integer":
      return readInteger(value, path, refuse, rule.minimum, rule.maximum);
    case "boolean":
      return typeof value === "boolean" ? value : refuse(`${path} must be true or false`);
    case "ids":
      return readIds(value, path, refuse);
    case "filter":
      return readFilter(rule, value, path, refuse) || undefined;
    case "sort":
      return readSort(rule.fields, rule.separator, readText(value, path, refuse).trim(), refuse);
    case "array":
      return readArray(rule, value, path, refuse);
    case "object":
      return readObject(rule, value, path, refuse);
  }
}

function readText(value: unknown, path: string, refuse: Refuse): string {
  if (typeof value !== "string") refuse(`${path} must be a string`);
  return LONE_SURROGATE.test(value) ? refuse(`${path} must be well-formed Unicode`) : value;
}

function readString(rule: StringRule, value: unknown, path: string, refuse: Refuse): string {
  if (rule.enum && !rule.enum.includes(value as string)) refuse(`${path} must be one of ${rule.enum.join(", ")}`);
  if (rule.format === "digits") {
    const number = typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
    return String(readInteger(number, path, refuse, 0));
  }
  const given = readText(value, path, refuse);
  const text = rule.format === "cid" ? tidyCid(given) : rule.format === "id" ? given.trim() : given;
  return rule.minLength && text === "" ? refuse(`${path} must not be empty`) : text;
}

function readIds(value: unknown, path: string, refuse: Refuse): string[] {
  const separator = /[,\r\n]/;
  const items: unknown = typeof value === "string" ? value.split(separator) : value;
  if (!Array.isArray(items)) refuse(`${path} must be an array of IDs or a comma-separated string`);
  const ids = Array.from(items, (item, index) => readText(item, `${path}[${index}]`, refuse).trim()).filter(Boolean);
  // The service would read such an item as several IDs, and act on them all.
  if (ids.some((id) => separator.test(id))) refuse(`${path} must hold one ID in each item, without commas`);
  return ids.length > 0 ? ids : refuse(`${path} must hold at least one ID`);
}

function runCallback(callback: (builder: typeof fql) => unknown, path: string, refuse: Refuse): unknown {
  try {
    return callback(fql);
  } catch (error) {
    if (error instanceof ValidationError) refuse(`${path}: ${error.message.replace(/\.$/, "")}`);
    throw error;
  }
}

function readFilter({ fields, closed }: FilterRule, value: unknown, path: string, refuse: Refuse): string {
  const filter = typeof value === "function" ? runCallback(value as () => unknown, path, refuse) : value;
  if (typeof filter === "string") return readText(filter, path, refuse);
  if (!(filter instanceof Expression)) refuse(`${path} must be a string, a Filter or a callback that returns one`);

  for (const { field, values } of filter.conditions) {
    if (!fields.includes(field)) {
      refuse(`${path} has no field "${field}". Allowed: ${fields.join(", ")}. For a newer field, use fql.raw()`);
    }
    const allowed = closed?.[field]?.map(String);
    if (allowed && values.some((item) => item !== null && !allowed.includes(`${item as string}`))) {
      refuse(`${field} in ${path} must be one of ${allowed.join(", ")}`);
    }
  }
  return readText(filter.text, path, refuse);
}

function readSort(fields: string[], separator: string, sort: string, refuse: Refuse): string {
  const [field = "", direction = "asc", ...rest] = sort.split(separator);
  if (fields.includes(field) && ["asc", "desc"].includes(direction) && rest.length === 0) return sort;
  return refuse(`sort must be one of ${fields.join(", ")}, alone or with ${separator}asc or ${separator}desc`);
}

/** Counts no further than `most`, so that a list which contains itself ends too. */
function countNested(items: unknown[], property: string, most: number): number {
  const all = [...items];
  for (const item of all) {
    const nested = isRecord(item) ? item[property] : undefined;
    if (Array.isArray(nested)) all.push(...(nested as unknown[]).slice(0, most + 1));
    if (all.length - items.length > most) break;
  }
  return all.length - items.length;
}

function readArray(
  { items, minItems = 0, maxNested }: ArrayRule,
  value: unknown,
  path: string,
  refuse: Refuse,
): unknown[] {
  if (!Array.isArray(value)) refuse(`${path} must be an array`);
  if (value.length < minItems) refuse(`${path} must hold at least ${minItems} item`);
  if (maxNested && countNested(value, maxNested.property, maxNested.count) > maxNested.count) {
    refuse(`${path} may hold at most ${maxNested.count} ${maxNested.property}, counted at every depth`);
  }
  return Array.from(value, (item, index) => read(items, item, `${path}[${index}]`, refuse));
}

function readObject(rule: ObjectRule, value: unknown, path: string, refuse: Refuse): Input {
  const prefix = path && `${path}.`;
  const names = Object.keys(rule.properties);
  if (!isRecord(value))
    refuse(`${path || "the parameters"} must be an object. Allowed keys: ${names.join(", ") || "none"}`);
  refuseUnknownKeys(value, names, "parameter", refuse, prefix);

  const input: Input = {};
  for (const [name, given] of Object.entries(value)) {
    const property = rule.properties[name] as Rule;
    if (given === undefined || given === null) continue;
    input[name] = read(property, given, prefix + name, refuse);
    if (property.type === "string" && property.copyTo) input[property.copyTo] ??= input[name];
  }

  const missing = rule.required?.find((name) => input[name] === undefined);
  if (missing) refuse(`${prefix}${missing} is required`);
  for (const [type, name] of Object.entries(rule.requiredByType ?? {})) {
    const isGiven = (input[name] as string | unknown[] | undefined)?.length;
    if (input.type === type && !isGiven) refuse(`${prefix}${name} is required when the type is ${type}`);
  }
  if (Object.keys(input).length < (rule.minProperties ?? 0)) refuse(`${path} needs one of ${names.join(", ")}`);
  return input;
}

// Checkpoints hold these hashes, so any change here needs a new version of their format.
import { isList, isRecord } from "../json.js";

export const HASH_LENGTH = 8;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function toDigits(state: number): string {
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const bits = mixed ^ (mixed >>> 13);
  return [26, 20, 14, 8].map((shift) => DIGITS[(bits >>> shift) & 63]).join("");
}

/** 48 bits, from two lanes. It tells rows apart and shows damage. It is no defence against forgery. */
export function hash(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x2545f491;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ (first >>> 15) ^ code, 0x9e3779b1);
    second = Math.imul(second ^ (second >>> 13) ^ code, 0xc2b2ae35);
  }
  return toDigits(first) + toDigits(second);
}

const sortKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same for equal values, whatever the order of their keys. */
export const hashValue = (value: unknown): string => hash(JSON.stringify(value, sortKeys));

/** Writes a value so that neither the order of its keys nor that of its lists shows. */
function writeUnordered(value: unknown): string {
  if (isList(value)) return `[${value.map(writeUnordered).sort().join()}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, part]) => `${JSON.stringify(name)}:${writeUnordered(part)}`);
  return `{${fields.sort().join()}}`;
}

/** A record counts by its identity fields, or as a whole if it has none of them. */
export function hashRecord(record: unknown, identity: string[] = []): string {
  const values = isRecord(record) ? identity.map((field) => record[field] ?? "") : [];
  return hash(values.some((value) => value !== "") ? JSON.stringify(values) : writeUnordered(record));
}

/** Gives each look-alike after the first a hash of its own, so that they stay apart. */
export function numberCopies(hashes: string[]): string[] {
  const counts = new Map<string, number>();
  return hashes.map((original) => {
    const earlier = counts.get(original) ?? 0;
    counts.set(original, earlier + 1);
    return earlier === 0 ? original : hash(`${original} ${earlier}`);
  });
}

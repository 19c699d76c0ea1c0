// Checkpoints hold these hashes, so any change here needs a new version of their format.
import { hash } from "../util/hash.js";
import { isList, isRecord } from "../util/json.js";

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

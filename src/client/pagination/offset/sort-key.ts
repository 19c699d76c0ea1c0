// The value that a list is sorted by, as it is compared here and written in a bound.
import { writeValue } from "../../fql/expression.js";
import type { Seek } from "../../types/rules.js";
import { writeTime } from "../../util/formats.js";
import { propertyOf } from "../../util/json.js";

export type Key = string | number;

/** A smaller number counts seconds, since as milliseconds it would be before 1974. */
const FIRST_EPOCH_MS = 1e11;

const isEpoch = (key: Key): boolean => /^\d+(\.\d+)?$/.test(String(key));

function toTime(key: Key): number {
  if (isEpoch(key)) return Number(key) < FIRST_EPOCH_MS ? Number(key) * 1000 : Number(key);
  const text = String(key).replace(/^([\d-]{10}) /, "$1T");
  // Without a zone, Date.parse would use this machine's, in which some times do not exist.
  return Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
}

export const writeBound = (field: string, operator: string, value: Key): string =>
  `${field}:${operator}${writeValue(value)}`;

export class SortKey {
  constructor(
    private readonly seek: Seek,
    private readonly isAscending: boolean,
  ) {}

  get field(): string {
    return this.seek.field;
  }

  get sort(): string {
    return `${this.field}.${this.isAscending ? "asc" : "desc"}`;
  }

  get #isText(): boolean {
    return this.seek.type === "text";
  }

  /** Returns `undefined` if the record has no usable value. */
  of(record: unknown): Key | undefined {
    const value = propertyOf(record, this.field);
    if ((typeof value !== "string" && typeof value !== "number") || value === "") return undefined;
    return this.#isText || Number.isFinite(toTime(value)) ? value : undefined;
  }

  /** Whether `a` comes before `b` in the list. The service may order text by rules of its own. */
  isBefore(a: Key, b: Key): boolean {
    const [first, second] = this.isAscending ? [a, b] : [b, a];
    return this.#isText ? first < second : toTime(first) < toTime(second);
  }

  /** The ways to write a key in a filter, the likeliest first. As the service wrote it, it loses no precision. */
  spellings(key: Key): Key[] {
    return !this.#isText && isEpoch(key) ? [writeTime(toTime(key)), key] : [key];
  }

  from(key: Key): string {
    return writeBound(this.field, this.isAscending ? ">=" : "<=", key);
  }

  before(key: Key): string {
    return writeBound(this.field, this.isAscending ? "<" : ">", key);
  }
}

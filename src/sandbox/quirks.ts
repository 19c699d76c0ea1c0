// Ways in which a search service can mislead a client that pages through it.
import type { Random } from "./world/random.js";

/** All are off by default. */
export interface Quirks {
  /** A list's `total` stops at 10,000. */
  cappedTotal?: boolean | undefined;
  /** Rows with equal sort values come in a new order on each request. */
  unstableTies?: boolean | undefined;
  /** `offset + limit` must be below 10,000, and not only up to it. */
  strictWindow?: boolean | undefined;
}

/** The rows from `start` to `end`, as if each group of equal rows had been shuffled. */
export function sliceWithShuffledTies<Row>(
  rows: readonly Row[],
  { start, end }: { start: number; end: number },
  keyOf: (row: Row) => unknown,
  random: Random,
): Row[] {
  const keyAt = (index: number): unknown => keyOf(rows[index] as Row);
  const stop = Math.min(end, rows.length);
  const page: Row[] = [];
  for (let position = start; position < stop; position = start + page.length) {
    const key = keyAt(position);
    let first = position;
    let last = position + 1;
    while (first > 0 && keyAt(first - 1) === key) first--;
    while (last < rows.length && keyAt(last) === key) last++;
    page.push(...random.sample(rows.slice(first, last), Math.min(last, stop) - position));
  }
  return page;
}

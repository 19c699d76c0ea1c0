import type { ServicePage } from "./query.js";
import type { Key, SortKey } from "./sort-key.js";

/** Follows the sort key through the pages of one query, to know where the next query must begin. */
export class Edge {
  /** The key of the last row, if it has one. */
  key: Key | undefined;
  /** The rows that have been seen with that key. */
  readonly ties = new Set<string>();
  /** True while there may be more such rows before the pages that showed them. */
  isOpen = true;
  isSorted = true;

  constructor(
    private readonly sortKey: SortKey,
    /** The latest key so far. New rows at the front can push it back out of the window. */
    public furthest: Key | undefined,
  ) {}

  advance({ offset, rows }: ServicePage): void {
    if (rows.length === 0) return;
    const { sortKey } = this;
    const keys = rows.map(({ record }) => sortKey.of(record));
    const present = keys.filter((key) => key !== undefined);
    // Pages overlap, so the order within each covers the order between them.
    if (present.some((key, index) => sortKey.isBefore(key, present[index - 1] ?? key))) this.isSorted = false;

    const last = keys.at(-1);
    if (last !== this.key) {
      this.ties.clear();
      this.isOpen = true;
    }
    if (offset === 0 || keys.some((key) => key !== last)) this.isOpen = false;
    this.key = last;
    if (last !== undefined && !sortKey.isBefore(last, this.furthest ?? last)) this.furthest = last;
    for (const [index, { id }] of rows.entries()) if (keys[index] === last) this.ties.add(id);
  }
}

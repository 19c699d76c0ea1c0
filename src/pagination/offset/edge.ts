import type { ServicePage } from "./query.js";
import type { Key, SortKey } from "./sort-key.js";

/** Follows the sort key through the pages of one query, to know where the next query must begin. */
export class Edge {
  /** The key of the last row, if it has one. */
  key: Key | undefined;
  isSorted = true;
  /** The key of each row that this process has seen. A checkpoint has only their hashes. */
  readonly #keys = new Map<string, Key | undefined>();

  constructor(
    private readonly sortKey: SortKey,
    /** The latest key so far. New rows at the front can push it back out of the window. */
    public furthest: Key | undefined,
  ) {}

  advance({ rows }: ServicePage): void {
    if (rows.length === 0) return;
    const { sortKey } = this;
    const keys = rows.map(({ record }) => sortKey.of(record));
    const present = keys.filter((key) => key !== undefined);
    // Pages overlap, so the order within each covers the order between them.
    if (present.some((key, index) => sortKey.isBefore(key, present[index - 1] ?? key))) this.isSorted = false;

    const last = keys.at(-1);
    this.key = last;
    if (last !== undefined && !sortKey.isBefore(last, this.furthest ?? last)) this.furthest = last;
    for (const [index, { id }] of rows.entries()) this.#keys.set(id, keys[index]);
  }

  /**
   * Among rows in the order of the list, those that have the last key and those that may have it. `isBounded` says
   * whether a row with another key comes before them. A shuffle can have put a row up to `slack` places out.
   */
  tiesAmong(ids: string[], slack: number): { ties: string[]; possibleTies: string[]; isBounded: boolean } {
    const start = ids.findLastIndex((id) => this.#keys.has(id) && this.#keys.get(id) !== this.key) + 1;
    return {
      ties: ids.filter((id) => this.#keys.get(id) === this.key),
      possibleTies: ids.slice(Math.max(0, start - slack)).filter((id) => !this.#keys.has(id)),
      isBounded: start > 0,
    };
  }
}

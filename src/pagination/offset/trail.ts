// The rows that one query has yielded, as hashes, in the order in which the list is believed to have them.
import type { Bookmark } from "../checkpoint.js";
import { findCut, isAscending } from "./shuffle.js";

/** Two windows, so that a query within one never forgets a row, and a list without a window takes bounded memory. */
const REMEMBERED_ROWS = 20_000;

/** Counts look-alike rows, so that two equal records are never taken for one. */
export class Tally {
  readonly #counts = new Map<string, number>();

  constructor(ids: readonly string[] = []) {
    for (const id of ids) this.add(id);
  }

  get size(): number {
    return this.#counts.size;
  }

  countOf(id: string): number {
    return this.#counts.get(id) ?? 0;
  }

  add(id: string): void {
    this.#counts.set(id, this.countOf(id) + 1);
  }

  /** For each of the IDs, whether it is one of those counted. Each of those answers for one. */
  recognise(ids: readonly string[]): boolean[] {
    const met = new Tally();
    return ids.map((id) => {
      if (met.countOf(id) >= this.countOf(id)) return false;
      met.add(id);
      return true;
    });
  }
}

/** Takes each of `removed` out of `ids` once. */
export function without(ids: readonly string[], removed: readonly string[]): string[] {
  const isRemoved = new Tally(removed).recognise(ids);
  return ids.filter((_, index) => !isRemoved[index]);
}

interface Move {
  isFirstPage: boolean;
  /** How far before the position the page begins. */
  overlap: number;
  /** Whether a row that is missing may be taken for deleted. */
  mayHaveLostRows: boolean;
}

export class Trail {
  /** The rows before the position. It can still hold some that have been deleted. */
  behind: string[];
  /** Rows that a shift has moved past the position, unless they have been deleted. */
  ahead: string[];
  /** False if there are rows before `behind` that must not be yielded, and that cannot be recognised. */
  isWhole: boolean;
  seen: Tally;

  constructor({ behind = [], ahead = [], isWhole = false }: Bookmark) {
    this.behind = [...behind];
    this.ahead = ahead;
    this.isWhole = isWhole;
    this.seen = new Tally([...behind, ...ahead]);
  }

  endsWith(ids: readonly string[]): boolean {
    const start = this.behind.length - ids.length;
    return ids.every((id, index) => this.behind[start + index] === id);
  }

  /** The place on the trail of each of the IDs that is on it. */
  ranksOf(ids: readonly string[]): number[] {
    const ranks = new Map(ids.map((id) => [id, -1]));
    [...this.behind, ...this.ahead].forEach((id, rank) => ranks.has(id) && ranks.set(id, rank));
    return ids.map((id) => ranks.get(id) ?? -1).filter((rank) => rank >= 0);
  }

  append(newIds: readonly string[]): void {
    for (const id of newIds) this.behind.push(id);
    this.#remember(newIds);
  }

  /** Moves the position to the end of a page that does not simply continue the trail. */
  moveTo(pageIds: readonly string[], newIds: readonly string[], move: Move): void {
    const all = [...this.behind, ...this.ahead];
    const inPage = new Set(pageIds);
    const outside = all.filter((id) => !inPage.has(id));
    const outsideBelow = (rank: number): number => all.slice(0, rank).filter((id) => !inPage.has(id)).length;

    // A shuffle pushes rows out at both ends of the page. A cut tells which left by which, and the count settles the rest.
    const ranks = this.ranksOf(pageIds);
    const cut = findCut(ranks);
    const fewest = cut ? outsideBelow(cut.highestBefore) : 0;
    const most = outsideBelow(cut ? cut.lowestBehind : this.behind.length);
    const earlierCount = isAscending(ranks)
      ? outsideBelow(ranks.at(-1) ?? 0)
      : Math.min(most, Math.max(fewest, this.behind.length - move.overlap));
    const [earlier, later] = [outside.slice(0, earlierCount), outside.slice(earlierCount)];

    // Nothing lies before the first page, so rows that are missing from it are gone or have moved on.
    const displaced = move.isFirstPage && !move.mayHaveLostRows ? earlier : [];
    this.behind = [...(move.isFirstPage ? [] : earlier), ...pageIds];
    this.ahead = [...displaced, ...later].slice(0, REMEMBERED_ROWS);
    if (move.isFirstPage) this.isWhole = true;
    this.#remember(newIds);
  }

  rewind(): void {
    this.ahead = [...this.behind, ...this.ahead];
    this.behind = [];
  }

  #remember(newIds: readonly string[]): void {
    for (const id of newIds) this.seen.add(id);
    if (this.seen.size < 2 * REMEMBERED_ROWS + this.ahead.length) return;
    if (this.behind.length > REMEMBERED_ROWS) this.isWhole = false;
    this.behind = this.behind.slice(-REMEMBERED_ROWS);
    this.seen = new Tally([...this.behind, ...this.ahead]);
  }
}

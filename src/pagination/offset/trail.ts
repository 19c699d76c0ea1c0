// The rows that one query has yielded, as hashes, in the order in which the list is believed to have them.
import type { Bookmark } from "../checkpoint.js";
import { knownIn, rankBehindLateCut, type Ranks } from "./order.js";

/** Two windows, so that a query within one never forgets a row, and a list without a window takes bounded memory. */
const REMEMBERED_ROWS = 20_000;
/** Rows that seem to have been deleted may only have changed places, so the latest of them are kept. */
const KEPT_AFTER_DELETION = 100;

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
  isShuffled: boolean;
  /** The index of the first row to be yielded. From there on the trail must be the page, for checkpoints to cut it. */
  firstNew: number;
}

/** The rows that a move has taken off the trail, latest first. */
interface Missing {
  /** Those that should have come before the page's last known row. */
  passedOver: string[];
  beyond: string[];
}

export class Trail {
  /** The rows before the position. It can still hold some that have been deleted. */
  behind: string[];
  /** Rows that a shift has moved past the position, unless they have been deleted. */
  displaced: string[];
  /** The latest rows that seem to have been deleted. Dropping the others keeps checkpoints small. */
  deleted: string[];
  /** False if there are rows before `behind` that must not be yielded, and that cannot be recognised. */
  isWhole: boolean;
  seen: Tally;
  /** How many rows have joined the trail. */
  length: number;
  readonly #forgottenFirstRow: string | undefined;

  constructor({ behind = [], ahead = [], deletedCount = 0, isWhole = false, firstRow }: Bookmark) {
    this.behind = [...behind];
    this.displaced = ahead.slice(0, ahead.length - deletedCount);
    this.deleted = ahead.slice(ahead.length - deletedCount);
    this.isWhole = isWhole;
    this.seen = new Tally([...behind, ...ahead]);
    this.length = behind.length + ahead.length;
    this.#forgottenFirstRow = firstRow;
  }

  /** The rows that may still turn up after the position. */
  get ahead(): string[] {
    return [...this.displaced, ...this.deleted];
  }

  get firstRow(): string | undefined {
    return this.isWhole ? this.behind[0] : this.#forgottenFirstRow;
  }

  /** How many more rows it has than fit before a position. At least that many have been deleted. */
  surplusAt(position: number): number {
    return Math.max(0, this.behind.length - position);
  }

  endsWith(ids: readonly string[]): boolean {
    const start = this.behind.length - ids.length;
    return ids.every((id, index) => this.behind[start + index] === id);
  }

  ranksOf(ids: readonly string[]): Ranks {
    const ranks = new Map<string, number | undefined>(ids.map((id) => [id, undefined]));
    this.behind.forEach((id, rank) => ranks.has(id) && ranks.set(id, rank));
    const isKnown = this.seen.recognise(ids);
    return ids.map((id, index) => (isKnown[index] ? ranks.get(id) : undefined));
  }

  append(newIds: readonly string[]): void {
    for (const id of newIds) this.behind.push(id);
    this.#remember(newIds);
  }

  /** Moves the position to the end of a page that does not simply continue the trail. */
  moveTo(pageIds: readonly string[], newIds: readonly string[], move: Move): Missing {
    const { isFirstPage, isShuffled, firstNew } = move;
    const inPage = new Set(pageIds);
    const outside = (ids: string[]): string[] => ids.filter((id) => !inPage.has(id));
    const ranks = this.ranksOf(pageIds);

    // Of the rows that are not in the page, the early ones are before it, and the late ones are gone or beyond it. Only in
    // a shuffled order are there any in between.
    const cutRank = isFirstPage ? 0 : rankBehindLateCut(knownIn(ranks));
    const earlyRank = Math.min(cutRank, ...knownIn(ranks));
    const lateRank = isShuffled ? cutRank : earlyRank;

    // A shuffle can have pushed them out at either end. Beside the rows that they were read with, they spoil no cut.
    const merged = [...pageIds];
    for (let rank = lateRank - 1; rank >= earlyRank; rank--) {
      const place = ranks.findLastIndex((other) => other !== undefined && other < rank) + 1;
      merged.splice(Math.min(place, firstNew), 0, ...outside(this.behind.slice(rank, rank + 1)));
    }

    const firstBeyond = Math.max(lateRank, ...knownIn(ranks));
    const passedOver = outside(this.behind.slice(lateRank, firstBeyond).reverse());
    const beyond = outside(this.behind.slice(firstBeyond).reverse());
    this.behind = [...outside(this.behind.slice(0, earlyRank)), ...merged];
    this.displaced = outside(this.displaced);
    this.deleted = outside(this.deleted);
    this.isWhole ||= isFirstPage;
    this.#remember(newIds);
    return { passedOver, beyond };
  }

  setAside(ids: readonly string[], { areDeleted }: { areDeleted: boolean }): void {
    if (areDeleted) this.deleted = [...ids, ...this.deleted].slice(0, KEPT_AFTER_DELETION);
    else this.displaced = [...ids, ...this.displaced].slice(0, REMEMBERED_ROWS);
  }

  rewind(): void {
    this.displaced = [...this.behind, ...this.displaced];
    this.behind = [];
  }

  #remember(newIds: readonly string[]): void {
    for (const id of newIds) this.seen.add(id);
    this.length += newIds.length;
    if (this.seen.size < 2 * REMEMBERED_ROWS + this.displaced.length) return;
    if (this.behind.length > REMEMBERED_ROWS) this.isWhole = false;
    this.behind = this.behind.slice(-REMEMBERED_ROWS);
    this.seen = new Tally([...this.behind, ...this.ahead]);
  }
}

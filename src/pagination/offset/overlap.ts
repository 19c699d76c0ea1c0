// How far each page reaches back into the last. A little is enough to notice trouble, and half a page repairs it.
import type { Query, Range, ServicePage } from "./query.js";
import type { Trail } from "./trail.js";

/** With one row, unstable ties would too often look right by chance. */
const NARROW_OVERLAP = 2;
const CALM_PAGES_BEFORE_NARROWING = 10;

export class Overlap {
  #calmPagesNeeded = 0;
  #longestPage = 0;
  #wasCutShort = false;

  constructor(
    private readonly query: Query,
    private readonly trail: Trail,
  ) {}

  get longestPage(): number {
    return this.#longestPage;
  }

  get wide(): number {
    // A service that gives less than it is asked for must still get past the overlap.
    const pageLength = this.#wasCutShort ? this.#longestPage : this.query.maxLimit;
    const remembered = this.trail.isWhole ? Infinity : this.trail.behind.length;
    return Math.max(1, Math.floor(Math.min(pageLength, this.query.maxLimit, remembered) / 2));
  }

  recordLength({ rows, offset, limit, total }: ServicePage): void {
    this.#longestPage = Math.max(this.#longestPage, rows.length);
    if (rows.length > 0) this.#wasCutShort = rows.length < limit && offset + rows.length !== total;
  }

  recordTrouble(): void {
    this.#calmPagesNeeded = CALM_PAGES_BEFORE_NARROWING;
  }

  recordCalm(): void {
    this.#calmPagesNeeded = Math.max(0, this.#calmPagesNeeded - 1);
  }

  rangeAt(position: number): Range {
    const { maxLimit, window, run } = this.query;
    const isWide = this.#calmPagesNeeded > 0;
    const overlap = Math.min(position, this.wide, isWide ? Infinity : NARROW_OVERLAP);
    const limit = Math.min(maxLimit, window, isWide ? Infinity : run.pageSize + overlap);
    // The last page slides back from the window, which gives a look at the rows on its edge.
    return { offset: Math.min(position - overlap, window - limit), limit };
  }
}

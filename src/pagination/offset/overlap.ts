// How far each page reaches back into the last. A little is enough to notice trouble, and just over half a page repairs it.
import { MARGIN } from "./order.js";
import { endOf, type Query, type Range, type ServicePage } from "./query.js";
import type { Trail } from "./trail.js";

/** A reordered tie can hide a deletion only if it is longer than the overlap, and then only by luck. */
const USUAL_OVERLAP = 6;
/** For long exports, where each row of overlap adds 1% to the requests. */
const THRIFTY_OVERLAP = 2;
/** Up to here the usual overlap costs less than one request more. */
const THRIFTY_FROM_ROW = 2000;
const USUAL_PAGE = 100;

/** How many calm pages it takes for the overlap to narrow again. */
const CALM_PAGES = { shift: 10, shuffle: 50 };
/** Fewer short pages in a row may be glitches. */
const SHORT_PAGES_THAT_SHOW_A_LIMIT = 3;

const wideOverlapOf = (pageLength: number): number =>
  Math.max(1, Math.floor(pageLength / 2) + Math.floor(MARGIN * Math.min(1, pageLength / USUAL_PAGE)));

/** A service with short pages leaves few rows to compare. */
export const isTooSmallForProof = (wideOverlap: number): boolean => wideOverlap < wideOverlapOf(USUAL_PAGE);

export class Overlap {
  #calmPagesNeeded = 0;
  #longestPage = 0;
  #shortPagesInARow = 0;

  constructor(
    private readonly query: Query,
    private readonly trail: Trail,
  ) {}

  get longestPage(): number {
    return this.#longestPage;
  }

  /** A service that gives less than it is asked for must still get past the overlap. */
  get pageLength(): number {
    const { maxLimit } = this.query;
    return this.#shortPagesInARow < SHORT_PAGES_THAT_SHOW_A_LIMIT ? maxLimit : Math.min(this.#longestPage, maxLimit);
  }

  get wide(): number {
    const remembered = this.trail.isWhole ? Infinity : this.trail.behind.length;
    return wideOverlapOf(Math.min(this.pageLength, remembered));
  }

  /** Whether the page is short even for this service, which may never give as much as it is asked for. */
  isSurelyShort(page: ServicePage): boolean {
    return page.isShort && page.rows.length < this.#longestPage;
  }

  recordLength(page: ServicePage): void {
    const { rows, limit, total } = page;
    if (rows.length === 0) return;
    this.#longestPage = Math.max(this.#longestPage, rows.length);
    const isCutShort = rows.length < limit && endOf(page) !== total;
    this.#shortPagesInARow = isCutShort ? this.#shortPagesInARow + 1 : 0;
  }

  recordTrouble(): void {
    this.#calmPagesNeeded = this.query.isShuffled ? CALM_PAGES.shuffle : CALM_PAGES.shift;
  }

  recordCalm(): void {
    this.#calmPagesNeeded = Math.max(0, this.#calmPagesNeeded - 1);
  }

  /** The overlap on a calm list. With less, rows that are where they were prove nothing. */
  leastAt(position: number): number {
    return Math.min(position, this.wide, this.#narrowAt(position));
  }

  rangeAt(position: number): Range {
    const { maxLimit, window, run } = this.query;
    const isWide = this.#calmPagesNeeded > 0;
    const overlap = isWide ? Math.min(position, this.wide) : this.leastAt(position);
    const limit = Math.min(maxLimit, window, isWide ? Infinity : run.pageSize + overlap);
    // The last page slides back from the window, which gives a look at the rows on its edge.
    return { offset: Math.min(position - overlap, window - limit), limit };
  }

  /** Only an order by time is trusted with less, since times seldom tie, and only until a tie is seen to move. */
  #narrowAt(position: number): number {
    const { isSortedByTime, isShuffled, isNarrowed, maxLimit, run } = this.query;
    const isLong = isNarrowed || position >= THRIFTY_FROM_ROW;
    const isUsualFree = run.pageSize + USUAL_OVERLAP <= maxLimit;
    return isSortedByTime && !isShuffled && isLong && !isUsualFree ? THRIFTY_OVERLAP : USUAL_OVERLAP;
  }
}

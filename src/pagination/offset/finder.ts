// Asks for pages until one can be shown to go on from the trail.
import { idsOf, paginationError } from "../run.js";
import { unstableError } from "./errors.js";
import { type Acceptance, judge } from "./judge.js";
import { isAscending, knownIn } from "./order.js";
import type { Overlap } from "./overlap.js";
import { endOf, type Query, type ServicePage } from "./query.js";
import type { ReadAhead } from "./read-ahead.js";
import { hasKnownRow, searchBack, searchForward } from "./search.js";
import type { Total } from "./total.js";
import type { Trail } from "./trail.js";

export interface Found extends Acceptance {
  page: ServicePage;
}

/** "lost" means that a resumed query no longer has any of the rows that the checkpoint remembers. */
export type NotFound = "complete" | "lost";

/** How many requests in a row may lead nowhere. */
const MOST_SETBACKS = 12;

export class PageFinder {
  #setbacks = 0;
  #fewestAhead = Infinity;
  #lastAhead = 0;

  constructor(
    private readonly query: Query,
    private readonly trail: Trail,
    private readonly total: Total,
    private readonly overlap: Overlap,
    private readonly readAhead: ReadAhead,
  ) {}

  /**
   * Takes note of a page that has joined the trail. Passing over known rows is progress too, but not if the service goes
   * round in circles, so it makes up for setbacks only once fewer are left than ever.
   */
  recordProgress(hasNewRows: boolean): void {
    const ahead = this.trail.ahead.length;
    if (hasNewRows || ahead < this.#fewestAhead) this.#setbacks = 0;
    else if (ahead >= this.#lastAhead) this.#setbacks++;
    this.#fewestAhead = hasNewRows ? Infinity : Math.min(this.#fewestAhead, ahead);
    this.#lastAhead = ahead;
  }

  /** For a second pass over the list, in which every row read so far lies ahead again. */
  startOver(): void {
    this.#setbacks = 0;
    this.#fewestAhead = Infinity;
  }

  async next(position: number): Promise<Found | NotFound> {
    const { query, trail, total, overlap, readAhead } = this;
    let guess = position;
    let widenings = 0;
    for (let misses = 0; this.#setbacks < MOST_SETBACKS; misses++, this.#setbacks++) {
      let page = await (misses === 0 ? readAhead.take(position) : query.fetch(overlap.rangeAt(guess)));
      if (this.#confirmsEnd(page, position)) return "complete";

      // The first time, an empty page is more likely a glitch than a sign of where to look.
      const hint = Math.max(0, position + (page.rows.length > 0 || misses > 0 ? total.changeIn(page) : 0));
      const isWorthRetrying = misses === 0 || (misses === 1 && hint !== guess);
      if (!isWorthRetrying && !hasKnownRow(page, trail)) {
        const found = await this.#search(page, position);
        if (typeof found === "string") return found;
        if (!hasKnownRow(found, trail)) return { page: found, isInPlace: false, firstIndex: 0 };
        page = found;
      }

      const acceptance = this.#judge(page, position);
      if (acceptance) return { page, ...acceptance };
      overlap.recordLength(page);
      overlap.recordTrouble();

      const isNarrow = misses === 0 && position - page.offset < overlap.wide;
      const isFamiliar = hasKnownRow(page, trail);
      if (isNarrow || !isFamiliar) guess = hint;
      else guess = this.#aimBy(page, ++widenings);
      if (misses === 0 && hint === position && isFamiliar) readAhead.putBack(page);
      if (hint !== position) readAhead.drop();
    }
    throw unstableError(query.run, position, total.trusted);
  }

  #judge(page: ServicePage, position: number): Acceptance | undefined {
    const { query, trail, total, overlap } = this;
    if (page.rows.length === 0) return undefined;
    const acceptance = judge(page, trail, {
      position,
      leastOverlap: overlap.leastAt(position),
      wideOverlap: overlap.wide,
      totalChange: total.changeIn(page),
      wasShuffled: query.isShuffled,
    });
    if (!acceptance?.isInPlace && !isAscending(knownIn(trail.ranksOf(idsOf(page.rows))))) query.recordShuffle();
    return acceptance;
  }

  /** Where to ask next, after a page whose known rows were too few or too mixed. */
  #aimBy(page: ServicePage, widenings: number): number {
    const { trail, overlap } = this;
    const ranks = trail.ranksOf(idsOf(page.rows));
    const known = knownIn(ranks);
    // New rows lie before the known ones, and the beginning of the list is always a safe place to go on from.
    if (trail.isWhole && ranks[0] === undefined && isAscending(known)) return 0;

    // Behind the end of the list, the later rows of the trail have been deleted.
    const endsAtTotal = page.isShort && endOf(page) === page.total;
    const mayBeFollowedByKnown = ranks.at(-1) !== undefined && !endsAtTotal && !overlap.isSurelyShort(page);
    const unreached = mayBeFollowedByKnown ? trail.behind.length - 1 - Math.max(...known) : 0;
    const firstUnread = page.offset + ranks.findIndex((rank) => rank !== undefined) + known.length + unreached;
    if (known.length < overlap.wide / 2) return firstUnread;
    // The tie may be a long one, so each try takes half as many new rows as the last.
    const newRows = overlap.pageLength - overlap.wide;
    return Math.max(0, firstUnread - Math.floor(newRows * (1 - 2 ** -Math.min(widenings, 3))));
  }

  /** The total said that the list ends here, and a second reply says the same and has nothing new. */
  #confirmsEnd({ rows, total }: ServicePage, position: number): boolean {
    if (this.total.trusted !== position || total !== position || rows.length === 0) return false;
    return this.trail.seen.recognise(idsOf(rows)).every(Boolean);
  }

  /** Returns a page with a known row, or else the first page, if every row that was read has been deleted. */
  async #search(missed: ServicePage, position: number): Promise<ServicePage | NotFound> {
    const { query, trail, total } = this;
    this.readAhead.drop();
    const page = await searchBack(query, trail, missed);
    const hadAllRows = position === total.trusted;
    if (page.rows.length === 0) {
      const isSaidEmpty = page.total === 0 || (total.reported === undefined && !page.isNotFound);
      if (isSaidEmpty || hadAllRows) return "complete";
      throw paginationError(query.run, "The service has stopped returning records, though the list was not finished.", {
        total: total.trusted,
      });
    }
    const areAllDeleted = total.changeIn(page) === -position && !page.rows.some(({ id }) => id === trail.firstRow);
    if (hasKnownRow(page, trail) || trail.isWhole || areAllDeleted) return page;
    return (await searchForward(query, trail, missed.offset)) ?? (hadAllRows ? "complete" : "lost");
  }
}

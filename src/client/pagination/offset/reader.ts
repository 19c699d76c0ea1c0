// Reads one query by offset, up to its end or the window.
//
// Why no row is lost: the reader remembers every row of the query, and accepts a page only if it begins before every row
// that is still unread. That is so at offset 0, and where the page overlaps known rows that either sort before the last
// row's tie or have kept their order. For any other page it fetches a bridge, which is a page from further back, and it
// steps back until one is accepted. Going back never repeats a row, since known ones are not yielded. So an unread row
// can get behind the position only by moving there. That shifts the known rows or changes a count, and then the query
// is read once more.
import type { Bookmark } from "../checkpoint.js";
import { OffsetEnd, type Standing } from "../end.js";
import type { Batch } from "../run.js";
import { unstableError } from "./errors.js";
import { endOf, type ServicePage } from "./page.js";
import type { Query } from "./query.js";
import { ReadAhead } from "./read-ahead.js";
import { Trail } from "./trail.js";

/** A service with two replicas can answer from the other one many times in a row. */
const TRIES_IN_ONE_PLACE = 12;
const MOST_PASSES = 4;

export class QueryReader {
  readonly trail: Trail;
  /** What the query adds to the caller's parameters. It goes into each bookmark. */
  readonly scope: Pick<Bookmark, "from" | "to" | "isUnsorted">;
  /** False after a read that ended at the window, or that the loop left. */
  isComplete = false;
  readonly #standing: Standing;
  /** Requests that brought nothing new. Each new row makes up for one. */
  #fruitless = 0;

  constructor(
    readonly query: Query,
    bookmark: Bookmark = {},
  ) {
    const { from, to, isUnsorted, total, isFinished } = bookmark;
    const { offset = 0, pass = 1, hasTotalVaried = false, mayHaveMissedRows = false } = bookmark;
    this.trail = new Trail(bookmark);
    this.scope = { from, to, isUnsorted };
    // Bounds are added only where there are rows, and a bookmark stands before the rows of its page.
    const hasUnreadRows = !isFinished && (query.isNarrowed || total !== undefined);
    this.#standing = { offset, total, pass, hasTotalVaried, mayHaveMissedRows, hasUnreadRows };
  }

  get total(): number | undefined {
    return this.#standing.total;
  }

  /** Reads on from the position. A caller that has the page there already can hand it in. */
  async *read(firstPage?: ServicePage): AsyncGenerator<Batch> {
    yield* this.#readPass(firstPage);
    while (this.#needsAnotherPass()) {
      if (this.#standing.pass === MOST_PASSES) throw unstableError(this.query, this.#standing.offset);
      this.#standing.pass++;
      this.#standing.offset = 0;
      this.#fruitless = 0;
      yield* this.#readPass();
    }
  }

  #needsAnotherPass(): boolean {
    // With no key to go on from, the rows of a query that is too long are all asked for again in spans, or not at all.
    if (!this.isComplete && !this.query.sortKey) return false;
    const { offset, total, pass, hasTotalVaried, mayHaveMissedRows } = this.#standing;
    const isStill = !hasTotalVaried && this.query.exact(total) !== undefined;
    return (isStill && this.trail.met.size < offset) || (mayHaveMissedRows && pass === 1);
  }

  async *#readPass(firstPage?: ServicePage): AsyncGenerator<Batch> {
    const { query } = this;
    const at = this.#standing;
    const readAhead = new ReadAhead(query);
    const end = new OffsetEnd(query, at);
    const wantedEnd = at.offset + query.run.maxItems;
    // Nothing is fetched ahead of the first page, so that a loop which ends within it costs one request.
    let expectedEnd = 0;
    this.isComplete = false;
    try {
      for (let given = firstPage; ; given = undefined) {
        const page = await this.#join(given ?? (await readAhead.take(at.offset, this.#limit(), expectedEnd)), end);
        yield this.#accept(page);

        if (at.offset >= query.window) {
          this.isComplete = end.isAtWindow(page);
          return;
        }
        if (await end.isAfter(page)) break;

        const listEnd = this.total === query.paging.totalCap ? Infinity : (this.total ?? 0);
        expectedEnd = Math.min(listEnd, wantedEnd, query.window);
      }
      this.isComplete = true;
    } finally {
      readAhead.cancel();
    }
  }

  /** The caller's page size and the overlap, or as much as possible while going over known rows. */
  #limit(): number {
    const { maxLimit, overlap, run } = this.query;
    return this.#fruitless > 2 ? maxLimit : Math.min(maxLimit, run.pageSize + Math.min(overlap, this.#standing.offset));
  }

  /** Returns the page if the trail leads to it, and otherwise a bridge. */
  async #join(given: ServicePage, end: OffsetEnd): Promise<ServicePage> {
    const { query, trail } = this;
    let page = given;
    let anchor = this.#standing.offset;
    for (let tries = 1; ; tries++) {
      if (page.entries.length > 0 && trail.leadsTo(page, query.overlap)) return page;
      if (page.entries.length === 0 && page.offset === 0 && end.isEmpty(page)) return page;

      this.#countFruitless();
      // Asking again in one place reaches the other replica. Stepping back finds rows after deletions, or a tie's start.
      if (tries > 1 && (trail.isFarFrom(page, query.overlap) || tries % TRIES_IN_ONE_PLACE === 0)) anchor = page.offset;
      const back = tries % 2 === 1 ? Math.floor(query.pageLength / 2) : query.pageLength - query.overlap;
      page = await query.fetch({ offset: anchor - back, limit: query.maxLimit });
    }
  }

  #accept(page: ServicePage): Batch {
    const { query, trail } = this;
    this.#noteChanges(page);
    // A bookmark stands before its page, which a resume fetches again for the rows that the caller did not get.
    const writeTrail = trail.snapshot();
    const state = { ...this.scope, ...this.#standing, hasUnreadRows: undefined };

    const rows = trail.advance(page);
    this.#standing.offset = endOf(page);
    const hasUnreadRows = this.total !== undefined && (query.exact(this.total) ?? Infinity) > endOf(page);
    this.#standing.hasUnreadRows = hasUnreadRows;
    const isFinished = (count: number): boolean => count === rows.length && !hasUnreadRows;
    if (rows.length === 0) this.#countFruitless();
    this.#fruitless = Math.max(0, this.#fruitless - rows.length);
    return {
      rows,
      meta: page.meta,
      total: query.isNarrowed ? undefined : query.exact(page.total),
      bookmarkAfter: (count) => ({ ...state, ...writeTrail(rows.slice(0, count)), isFinished: isFinished(count) }),
    };
  }

  /** A row can jump behind the position if its sort value changes, or within a tie that began before the page. */
  #noteChanges(page: ServicePage): void {
    const { query, trail } = this;
    const at = this.#standing;
    at.hasTotalVaried ||= page.total !== undefined && at.total !== undefined && page.total !== at.total;
    at.total = page.total ?? at.total;

    const expectedKnown = Math.min(at.offset - page.offset, page.entries.length);
    const hasShifted = page.offset > 0 && trail.ranksOf(page.entries).length !== expectedKnown;
    // A record's key is part of its identity, so it cannot change.
    at.mayHaveMissedRows ||= query.sortKey ? hasShifted && !trail.isJoinedByKey(page) : hasShifted || at.hasTotalVaried;
  }

  /** Going over known rows again is allowed for, but a list that cannot be read must not keep the loop going. */
  #countFruitless(): void {
    const knownPages = this.trail.knownCount / this.query.pageLength;
    const most = 6 * TRIES_IN_ONE_PLACE + 8 * knownPages;
    if (++this.#fruitless > most) throw unstableError(this.query, this.#standing.offset);
  }
}

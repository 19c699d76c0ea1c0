// Reads one query by offset, up to its end or the window. It yields each row once, and skips none, or else it throws.
import type { Bookmark } from "../checkpoint.js";
import { type Batch, idsOf, paginationError, type Row } from "../run.js";
import { bookmarksOf } from "./bookmarks.js";
import { Disturbance } from "./disturbance.js";
import { unstableError } from "./errors.js";
import { judge, type Verdict } from "./judge.js";
import { Overlap } from "./overlap.js";
import type { Query, ServicePage } from "./query.js";
import { ReadAhead } from "./read-ahead.js";
import { hasKnownRow, isLastPage, searchBack, searchForward } from "./search.js";
import { isAscending } from "./shuffle.js";
import { Total } from "./total.js";
import { Trail } from "./trail.js";

/** "lost" means that a resumed query no longer has any of the rows that the checkpoint remembers. */
export type Ending = "complete" | "window" | "lost";

/** A batch of new rows, with the whole page that they came in. */
export interface ReadBatch extends Batch {
  page: ServicePage;
}

type Acceptance = Extract<Verdict, { isKnown: boolean[] }>;

const TRIES_FOR_FIRST_PAGE = 3;
/** How many requests in a row may lead nowhere. */
const MOST_SETBACKS = 12;

export class QueryReader {
  readonly trail: Trail;
  readonly total: Total;
  readonly #overlap: Overlap;
  readonly #readAhead: ReadAhead;
  readonly #disturbance: Disturbance;
  /** Where the caller's `maxItems` ends. */
  readonly #horizon: number;
  #position: number;
  #rowsFound: number;
  #setbacks = 0;
  #fewestAhead = Infinity;
  #hasShifted = false;
  #isShuffled: boolean;
  #hasRewound = false;

  /** Without a bookmark, it begins at `start`. */
  constructor(
    readonly query: Query,
    bookmark: Bookmark | undefined,
    start = 0,
  ) {
    this.trail = new Trail(bookmark ?? { isWhole: start === 0 });
    this.total = new Total(query, bookmark?.total);
    this.#position = bookmark?.offset ?? start;
    this.#isShuffled = bookmark?.isShuffled ?? false;
    this.#rowsFound = this.trail.seen.size;
    this.#horizon = this.#position + query.run.maxItems;
    this.#disturbance = new Disturbance(query, this.trail, this.total, bookmark);
    this.#overlap = new Overlap(query, this.trail);
    this.#readAhead = new ReadAhead(query, (position) => this.#overlap.rangeAt(position));
    // Anything may have happened since a checkpoint was made.
    if (bookmark) this.#overlap.recordTrouble();
  }

  get position(): number {
    return this.#position;
  }

  /** Whether rows have come or gone before the position. */
  get hasShifted(): boolean {
    return this.#hasShifted;
  }

  /** Whether rows have been seen to change places. */
  get isShuffled(): boolean {
    return this.#isShuffled;
  }

  /** It may be called again after the window, to see whether deletions have made room. */
  async *read(): AsyncGenerator<ReadBatch, Ending> {
    try {
      if (this.trail.seen.size === 0) {
        const page = await this.#fetchFirst();
        yield this.#accept(page, { kind: "continues", isKnown: [] });
        // So that a small list costs one request, a short first page is believed if the total agrees.
        if (page.rows.length === 0 || (page.isShort && this.total.trusted === this.#position)) return "complete";
        if (this.#position >= this.query.window) return this.#endingAtWindow();
        // Nothing was fetched ahead of the first page, so that a loop which ends within it costs one request.
        this.#fillReadAhead();
      }
      for (;;) {
        const ending = yield* this.#readOn();
        if (ending !== "complete" || !this.#mayHaveMissedMovedRows()) return ending;
        this.#hasRewound = true;
        this.#fewestAhead = Infinity;
        this.#position = 0;
        this.trail.rewind();
      }
    } finally {
      this.#readAhead.drop();
    }
  }

  async #fetchFirst(): Promise<ServicePage> {
    const { run, window, isNarrowed } = this.query;
    const range = { offset: this.#position, limit: Math.min(run.pageSize, window - this.#position) };
    for (let tries = 1; ; tries++) {
      const page = await this.query.fetch(range);
      // We narrow a query only where we expect rows.
      const isEmptyByTotal = !isNarrowed && (page.total ?? Infinity) <= range.offset;
      if (page.rows.length > 0 || isEmptyByTotal || tries === TRIES_FOR_FIRST_PAGE) return page;
    }
  }

  async *#readOn(): AsyncGenerator<ReadBatch, Ending> {
    let endsSeen = 0;
    for (;;) {
      const next = await this.#nextPage();
      if (typeof next === "string") return next;
      const { page, verdict } = next;
      const isSurelyShort = page.isShort && page.rows.length < this.#overlap.longestPage;
      const isFirst = this.#overlap.longestPage === 0;
      const batch = this.#accept(page, verdict);
      if (!isFirst) this.#fillReadAhead();
      yield batch;
      this.#fillReadAhead();

      if (this.#position >= this.query.window) return this.#endingAtWindow();
      if (isSurelyShort && this.total.wasReachedTwice) return "complete";

      const looksLast = batch.rows.length === 0 && page.isShort && (await isLastPage(this.query, page));
      endsSeen = looksLast ? endsSeen + 1 : 0;
      // Where the total does not agree, the end has to show twice.
      if (endsSeen >= (this.total.trusted === this.#position ? 1 : 2)) return "complete";
    }
  }

  /** Asks until a page can be shown to go on from the trail, or the query to be at its end. */
  async #nextPage(): Promise<{ page: ServicePage; verdict: Acceptance } | Ending> {
    let guess = this.#position;
    for (let misses = 0; ; misses++) {
      if (this.#setbacks >= MOST_SETBACKS) throw unstableError(this.query.run, this.#position, this.total.trusted);
      let page = await this.#readAhead.take(guess);
      if (this.#confirmsEnd(page)) return "complete";

      // The first time, an empty page is more likely a glitch than a sign of where to look.
      const hint = Math.max(0, this.#position + (page.rows.length > 0 || misses > 0 ? this.total.changeIn(page) : 0));
      const isWorthRetrying = misses === 0 || (misses === 1 && hint !== guess);
      if (!hasKnownRow(page, this.trail) && !isWorthRetrying) {
        const found = await this.#search(page);
        if (typeof found === "string") return found;
        if (!hasKnownRow(found, this.trail)) {
          return { page: found, verdict: { kind: "rearranged", isKnown: [], firstIndex: 0, isShuffled: false } };
        }
        page = found;
        guess = found.offset + found.limit;
      }

      const expectation = {
        position: this.#position,
        guess,
        wideOverlap: this.#overlap.wide,
        totalChange: this.total.changeIn(page),
        wasShuffled: this.#isShuffled,
      };
      const verdict = judge(page, this.trail, expectation);
      this.#disturbance.record(page, verdict, this.#position);
      if (this.#disturbance.isBeyondRepair) throw unstableError(this.query.run, this.#position, this.total.trusted);
      if (verdict.kind === "continues" || verdict.kind === "rearranged") return { page, verdict };
      this.#isShuffled ||= !isAscending(this.trail.ranksOf(idsOf(page.rows)));
      guess = verdict.kind === "doubtful" ? verdict.guess : hint;
      if (guess !== this.#position) this.#readAhead.drop();
      this.#overlap.recordLength(page);
      this.#overlap.recordTrouble();
      this.#setbacks++;
    }
  }

  /** The total said that the list ends here, and a second reply says the same and has nothing new. */
  #confirmsEnd({ rows, total }: ServicePage): boolean {
    if (this.total.trusted !== this.#position || total !== this.#position || rows.length === 0) return false;
    return this.trail.seen.recognise(idsOf(rows)).every(Boolean);
  }

  /** Returns a page with a known row, or else the first page, if every row that was read has been deleted. */
  async #search(missed: ServicePage): Promise<ServicePage | Ending> {
    const { query, trail, total } = this;
    this.#readAhead.drop();
    const page = await searchBack(query, trail, missed);
    const hadAllRows = this.#position === total.trusted;
    if (page.rows.length === 0) {
      const isSaidEmpty = page.total === 0 || (total.reported === undefined && !page.isNotFound);
      if (isSaidEmpty || hadAllRows) return "complete";
      throw paginationError(query.run, "The service has stopped returning records, though the list was not finished.", {
        total: total.trusted,
      });
    }
    if (hasKnownRow(page, trail) || trail.isWhole || total.changeIn(page) === -this.#position) return page;
    return (await searchForward(query, trail, missed.offset)) ?? (hadAllRows ? "complete" : "lost");
  }

  #accept(page: ServicePage, verdict: Acceptance): ReadBatch {
    const { trail, total } = this;
    const unknown = page.rows.filter((_, index) => !verdict.isKnown[index]);
    let rows: Row[] = unknown;
    if (verdict.kind === "continues") {
      trail.append(idsOf(unknown));
      this.#overlap.recordCalm();
    } else {
      rows = page.rows.filter((_, index) => !verdict.isKnown[index] && index >= verdict.firstIndex);
      // Rows that move while the total stands still have changed places, even if this page has them in order.
      this.#isShuffled ||= verdict.isShuffled || (total.isUnchangedIn(page) && trail.ahead.length > 0);
      const mayHaveLostRows = !this.#isShuffled && !total.isUnchangedIn(page);
      trail.moveTo(idsOf(page.rows), idsOf(unknown), {
        isFirstPage: page.offset === 0,
        overlap: this.#position - page.offset,
        mayHaveLostRows,
      });
      if (mayHaveLostRows && trail.ahead.length <= -total.changeIn(page)) trail.ahead = [];
      this.#hasShifted ||=
        page.offset + page.rows.length - unknown.length !== this.#position || total.changeIn(page) !== 0;
      this.#overlap.recordTrouble();
    }
    total.record(page);
    this.#overlap.recordLength(page);
    this.#position = page.offset + page.rows.length;
    this.#rowsFound += rows.length;

    // Passing over known rows is progress too, unless the service goes round in circles.
    const isProgress = rows.length > 0 || trail.ahead.length < this.#fewestAhead;
    this.#fewestAhead = rows.length > 0 ? Infinity : Math.min(this.#fewestAhead, trail.ahead.length);
    this.#setbacks = isProgress ? 0 : this.#setbacks + 1;

    const history = {
      hasShifted: this.#hasShifted,
      isShuffled: this.#isShuffled,
      hasLargeTies: this.#disturbance.hasLargeTies,
    };
    const state = { trail, position: this.#position, total: total.reported, ...history };
    const bookmarkAfter = bookmarksOf(state, idsOf(rows), this.query.maxLimit);
    return { rows, page, meta: page.meta, total: this.query.isNarrowed ? undefined : total.trusted, bookmarkAfter };
  }

  #fillReadAhead(): void {
    this.#readAhead.fill(this.#position, Math.min(this.total.expectedEnd, this.query.window, this.#horizon));
  }

  #endingAtWindow(): Ending {
    return this.total.trusted === this.#position ? "complete" : "window";
  }

  /**
   * A row whose sort value changes can jump from ahead of the position to behind it. Then fewer rows have been found
   * than the list had both at its start and at its end, and one more pass picks it up.
   */
  #mayHaveMissedMovedRows(): boolean {
    const canRewind = this.trail.isWhole && this.#hasShifted && !this.#hasRewound;
    return canRewind && this.#rowsFound < Math.min(this.total.initial ?? 0, this.#position);
  }
}

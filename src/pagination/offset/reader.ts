// Reads one query by offset, up to its end or the window. It yields each row once, and skips none, or else it throws.
import type { Bookmark } from "../checkpoint.js";
import { type Batch, idsOf } from "../run.js";
import { bookmarksOf } from "./bookmarks.js";
import { unstableError } from "./errors.js";
import { type Found, type NotFound, PageFinder } from "./finder.js";
import { fetchFirstPage } from "./first-page.js";
import { Overlap } from "./overlap.js";
import { endOf, type Query, type ServicePage } from "./query.js";
import { ReadAhead } from "./read-ahead.js";
import { endAlike, isLastPage } from "./search.js";
import { Total } from "./total.js";
import { Trail } from "./trail.js";

export type Ending = NotFound | "window";

/** A batch of new rows, with the whole page that they came in. */
export interface ReadBatch extends Batch {
  page: ServicePage;
}

export class QueryReader {
  readonly trail: Trail;
  readonly total: Total;
  readonly #overlap: Overlap;
  readonly #readAhead: ReadAhead;
  readonly #finder: PageFinder;
  /** Where the caller's `maxItems` ends. */
  readonly #horizon: number;
  #position: number;
  #hasShifted = false;
  #hasRewound = false;

  /** Without a bookmark, it begins at `start`. */
  constructor(
    readonly query: Query,
    bookmark: Bookmark | undefined,
    start = 0,
  ) {
    this.trail = new Trail(bookmark ?? {});
    this.total = new Total(query, bookmark?.total);
    this.#position = bookmark?.offset ?? start;
    this.#horizon = this.#position + query.run.maxItems;
    this.#overlap = new Overlap(query, this.trail);
    this.#readAhead = new ReadAhead(query, this.#overlap);
    this.#finder = new PageFinder(query, this.trail, this.total, this.#overlap, this.#readAhead);
    // Anything may have happened since a checkpoint was made.
    if (bookmark || query.isShuffled) this.#overlap.recordTrouble();
  }

  get position(): number {
    return this.#position;
  }

  /** Whether rows have come or gone before the position. */
  get hasShifted(): boolean {
    return this.#hasShifted;
  }

  /** It may be called again after the window, to see whether deletions have made room. */
  async *read(): AsyncGenerator<ReadBatch, Ending> {
    try {
      if (this.trail.seen.size === 0) {
        const page = await fetchFirstPage(this.query, this.#position);
        this.trail.isWhole = page.offset === 0;
        yield this.#accept({ page, isInPlace: true, firstIndex: this.#position - page.offset });
        // So that a small list costs one request, a short first page is believed if the total agrees.
        if (page.rows.length === 0 || (page.isShort && this.total.trusted === this.#position)) return "complete";
        if (this.#position >= this.query.window) return this.#endingAtWindow();
        // Nothing was fetched ahead of the first page, so that a loop which ends within it costs one request.
        this.#fillReadAhead();
      }
      for (;;) {
        const ending = yield* this.#readOn();
        if (ending !== "complete" || !this.#hasTooFewRows()) return ending;
        if (this.#hasRewound) {
          if (this.total.isSteady) throw unstableError(this.query.run, this.#position, this.total.trusted);
          return ending;
        }
        this.#hasRewound = true;
        this.#finder.startOver();
        this.#position = 0;
        this.trail.rewind();
      }
    } finally {
      this.#readAhead.drop();
    }
  }

  async *#readOn(): AsyncGenerator<ReadBatch, Ending> {
    let seemingEnd: ServicePage | undefined;
    for (;;) {
      const next = await this.#finder.next(this.#position);
      if (typeof next === "string") return next;
      const { page } = next;
      const isSurelyShort = this.#overlap.isSurelyShort(page);
      const isFirst = this.#overlap.longestPage === 0;
      const batch = this.#accept(next);
      if (!isFirst) this.#fillReadAhead();
      yield batch;
      this.#fillReadAhead();

      if (this.#position >= this.query.window) return this.#endingAtWindow();
      if (isSurelyShort && this.total.wasReachedTwice) return "complete";

      const looksLast = batch.rows.length === 0 && page.isShort && (await isLastPage(this.query, page));
      // Where the total does not agree, the same end has to show twice.
      const isConfirmed = this.total.trusted === this.#position || (seemingEnd && endAlike(seemingEnd, page));
      if (looksLast && isConfirmed) return "complete";
      seemingEnd = looksLast ? page : undefined;
    }
  }

  #accept({ page, isInPlace, firstIndex }: Found): ReadBatch {
    const { query, trail, total } = this;
    const isKnown = trail.seen.recognise(idsOf(page.rows));
    const isNew = isKnown.map((isKnownRow, index) => !isKnownRow && index >= firstIndex);
    const rows = page.rows.filter((_, index) => isNew[index]);
    const unknownIds = idsOf(page.rows).filter((_, index) => !isKnown[index]);
    if (isInPlace) {
      trail.append(unknownIds);
      this.#overlap.recordCalm();
    } else {
      this.#moveTo(page, unknownIds, [...isNew, true].indexOf(true));
      this.#overlap.recordTrouble();
    }
    total.record(page);
    this.#overlap.recordLength(page);
    this.#position = endOf(page);
    this.#finder.recordProgress(rows.length > 0);

    const { isShuffled, maxLimit } = query;
    const state = { trail, position: this.#position, total: total.reported, hasShifted: this.#hasShifted };
    const bookmarkAfter = bookmarksOf({ ...state, isShuffled, maxLimit }, isNew);
    return { rows, page, meta: page.meta, total: query.isNarrowed ? undefined : total.trusted, bookmarkAfter };
  }

  #moveTo(page: ServicePage, unknownIds: string[], firstNew: number): void {
    const { trail } = this;
    const { isShuffled } = this.query;
    const ids = idsOf(page.rows);
    const totalChange = this.total.changeIn(page);
    const deletedSoFar = trail.surplusAt(this.#position) - totalChange;
    const { passedOver, beyond } = trail.moveTo(ids, unknownIds, {
      isFirstPage: page.offset === 0,
      isShuffled,
      firstNew,
    });

    // Rows beyond the page may have been pushed there by new ones, unless the total has dropped by just that many.
    const deletedHere = deletedSoFar - trail.surplusAt(page.offset + ids.length);
    const endsWithNewRow = unknownIds.at(-1) === ids.at(-1);
    const isExplained = endsWithNewRow && deletedHere === passedOver.length + beyond.length;
    trail.setAside(passedOver, { areDeleted: !isShuffled });
    trail.setAside(beyond, { areDeleted: !isShuffled && isExplained });
    this.#hasShifted ||= ids.length - unknownIds.length !== this.#position - page.offset || totalChange !== 0;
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
  #hasTooFewRows(): boolean {
    return this.trail.isWhole && this.trail.length < Math.min(this.total.initial ?? 0, this.#position);
  }
}

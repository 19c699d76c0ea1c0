// Keeps the next pages of a query in flight, and hands them over in order.
import { AbortScope, noop } from "../../abort.js";
import { AuthError } from "../../errors.js";
import type { Overlap } from "./overlap.js";
import type { Query, Range, ServicePage } from "./query.js";

interface PendingPage extends Range {
  page: Promise<ServicePage>;
}

/** A page that is on its way costs nothing more, so it is tried even if it overlaps a little less than is wanted. */
const LEAST_SHARE_OF_OVERLAP = 0.75;

export class ReadAhead {
  #pending: PendingPage[] = [];
  #lastPutBack: ServicePage | undefined;
  #scope: AbortScope | undefined;

  constructor(
    private readonly query: Query,
    private readonly overlap: Overlap,
  ) {}

  /** Asks for the pages from `position` on, as far as rows are expected and the concurrency allows. */
  fill(position: number, expectedEnd: number): void {
    const { concurrency } = this.query.run;
    if (position >= expectedEnd || concurrency === 0) return;
    // A short page, or a wider overlap, leaves a gap before the pages that are on their way.
    if (!this.#nextFrom(position)) this.#pending.unshift(this.#start(this.overlap.rangeAt(position)));

    for (let last = this.#pending.at(-1); last && this.#pending.length < concurrency; last = this.#pending.at(-1)) {
      if (last.offset + last.limit >= expectedEnd) return;
      this.#pending.push(this.#start(this.overlap.rangeAt(last.offset + last.limit)));
    }
  }

  async take(position: number): Promise<ServicePage> {
    const next = this.#nextFrom(position);
    if (!next) return this.query.fetch(this.overlap.rangeAt(position));
    this.#pending.shift();
    try {
      return await next.page;
    } catch (error) {
      // What failed ahead of its turn may work now.
      if (error instanceof AuthError) throw error;
      return this.query.fetch(this.overlap.rangeAt(position));
    }
  }

  /** Gives a page that overlapped too little one more try. It may fit once the rows before it are known. */
  putBack(page: ServicePage): void {
    if (page === this.#lastPutBack) return;
    this.#lastPutBack = page;
    this.#pending.unshift({ offset: page.offset, limit: page.limit, page: Promise.resolve(page) });
  }

  /** Cancels the pages in flight, which a change in the list has made useless. */
  drop(): void {
    this.#pending = [];
    this.#scope?.abort();
    this.#scope?.release();
    this.#scope = undefined;
  }

  #nextFrom(position: number): PendingPage | undefined {
    this.#pending = this.#pending.filter(({ offset, limit }) => offset + limit > position);
    const [next] = this.#pending;
    const wantedOverlap = position - this.overlap.rangeAt(position).offset;
    const enough = Math.max(wantedOverlap * LEAST_SHARE_OF_OVERLAP, this.overlap.leastAt(position));
    return next && position - next.offset >= enough ? next : undefined;
  }

  #start(range: Range): PendingPage {
    this.#scope ??= new AbortScope(this.query.run.options.signal);
    const page = this.query.fetch(range, this.#scope.signal);
    // A failure is dealt with in its turn, or never if the loop ends before it.
    page.catch(noop);
    return { ...range, page };
  }
}

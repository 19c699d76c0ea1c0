import { endOf, type Query, type ServicePage } from "./query.js";

/** What the totals of one query's accepted pages have said. A total is a hint, and the rows can disprove it. */
export class Total {
  #latest: number | undefined;
  #first: number | undefined;
  #hasVaried = false;
  #isDisproved = false;
  #fullPagesAtTotal = 0;
  #pagesInARowAtTotal = 0;

  constructor(
    private readonly query: Query,
    known: number | undefined,
  ) {
    this.#latest = known;
  }

  /** As the service gave it. */
  get reported(): number | undefined {
    return this.#latest;
  }

  get trusted(): number | undefined {
    return this.#isDisproved ? undefined : this.query.exact(this.#latest);
  }

  /** The total when this process began the query. */
  get initial(): number | undefined {
    return this.#isDisproved ? undefined : this.query.exact(this.#first);
  }

  /** How far it is worth reading ahead. */
  get expectedEnd(): number {
    return this.#latest === this.query.paging.totalCap ? Infinity : (this.#latest ?? 0);
  }

  /** Whether the last two pages both ended where their totals said that the list does. */
  get wasReachedTwice(): boolean {
    return this.trusted !== undefined && this.#pagesInARowAtTotal >= 2;
  }

  /** Whether the total is exact, and has been the same on every page. */
  get isSteady(): boolean {
    return this.trusted !== undefined && !this.#hasVaried;
  }

  changeIn(page: ServicePage): number {
    const [before, now] = [this.trusted, this.query.exact(page.total)];
    return before === undefined || now === undefined ? 0 : now - before;
  }

  record(page: ServicePage): void {
    const { total, isShort } = page;
    const end = endOf(page);
    this.#hasVaried ||= (total ?? this.#latest) !== (this.#latest ?? total);
    this.#latest = total ?? this.#latest;
    this.#first ??= total;
    this.#pagesInARowAtTotal = total === end ? this.#pagesInARowAtTotal + 1 : 0;
    if (total === end && !isShort) this.#fullPagesAtTotal++;
    // Some services count only what they have sent so far.
    if (end > (this.query.exact(total) ?? Infinity) || this.#fullPagesAtTotal > 2) this.#isDisproved = true;
  }
}

// The requests of one query: the caller's parameters, perhaps with a sort, and with bounds added to the filter.
import { ApiError } from "../../errors.js";
import type { OffsetPaging } from "../../types/rules.js";
import { recordsIn, type Run } from "../run.js";
import { type Range, type ServicePage, toServicePage } from "./page.js";
import type { SortKey } from "./sort-key.js";

const OVERLAP = 10;
/** Fewer short pages in a row may be glitches. */
const SHORT_PAGES_THAT_SHOW_A_LIMIT = 3;

/** What the queries of one run learn about the service. */
interface Findings {
  /** Goes down by one if the service wants offset + limit to stay below it. */
  window: number;
  hasAnswered: boolean;
  /** The latest total of the caller's own query. */
  total?: number | undefined;
  longestPage: number;
  shortPagesInARow: number;
}

export const isBadRequest = (error: unknown): boolean => error instanceof ApiError && error.status === 400;

/** Some lists say "no more rows" with a 404, which then counts as an empty page. A gateway's 404 lists no errors. */
const isEmptyPage = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 404 && error.errors.length > 0;

export class Query {
  private constructor(
    readonly run: Run,
    readonly paging: OffsetPaging,
    private readonly findings: Findings,
    private readonly bounds: string[] = [],
    readonly sortKey?: SortKey,
  ) {}

  static of(run: Run, paging: OffsetPaging): Query {
    const { window = Infinity } = paging;
    const hasAnswered = run.bookmark !== undefined;
    return new Query(run, paging, { window, hasAnswered, longestPage: 0, shortPagesInARow: 0 });
  }

  sortedBy(sortKey: SortKey): Query {
    return new Query(this.run, this.paging, this.findings, this.bounds, sortKey);
  }

  narrowedBy(...bounds: string[]): Query {
    return new Query(this.run, this.paging, this.findings, [...this.bounds, ...bounds], this.sortKey);
  }

  /** For reading rows that are not for the caller. */
  inFullPages(): Query {
    const run = { ...this.run, pageSize: this.maxLimit, maxItems: Infinity };
    return new Query(run, this.paging, this.findings, this.bounds, this.sortKey);
  }

  get isNarrowed(): boolean {
    return this.bounds.length > 0;
  }

  get window(): number {
    return this.findings.window;
  }

  /** How many records the caller's whole list has, if the service has said. */
  get listTotal(): number | undefined {
    return this.exact(this.findings.total);
  }

  /** The longest page to ask for. A caller who asks for more than the spec allows may know better. */
  get maxLimit(): number {
    return Math.max(this.run.pageSize, this.paging.pageSize);
  }

  /** The longest page to expect, since a service may give less than it is asked for. */
  get pageLength(): number {
    const { longestPage, shortPagesInARow } = this.findings;
    return shortPagesInARow < SHORT_PAGES_THAT_SHOW_A_LIMIT ? this.maxLimit : Math.min(longestPage, this.maxLimit);
  }

  /** How far each page reaches back into the one before. */
  get overlap(): number {
    return Math.min(OVERLAP, Math.ceil(this.pageLength / 2));
  }

  /** The total, unless it is the number at which the service may have stopped counting. */
  exact(total: number | undefined): number | undefined {
    return total === this.paging.totalCap ? undefined : total;
  }

  /** Fetches as much of a range as lies within the window. */
  async fetch(range: Range, signal = this.run.options.signal): Promise<ServicePage> {
    const offset = Math.max(0, Math.min(range.offset, this.window - 1));
    const limit = Math.min(range.limit, this.window - offset);
    try {
      return await this.#request({ offset, limit }, signal);
    } catch (error) {
      if (!isBadRequest(error) || offset + limit !== this.paging.window) throw error;
      const page = await this.#request(
        limit > 1 ? { offset, limit: limit - 1 } : { offset: offset - 1, limit },
        signal,
      );
      this.findings.window = offset + limit - 1;
      return page;
    }
  }

  async #request(range: Range, signal: AbortSignal | undefined): Promise<ServicePage> {
    const { run, paging, sortKey } = this;
    const { hasAnswered } = this.findings;
    const parameters = { ...run.parameters, ...(sortKey && { sort: sortKey.sort }), filter: this.#filter() };
    try {
      const { meta, resources } = await run.send(
        { ...parameters, limit: range.limit, offset: range.offset },
        { ...run.options, signal, continuesJob: hasAnswered },
      );
      const page = toServicePage(range, { records: recordsIn(run, resources), meta }, paging, sortKey);
      this.#learnFrom(page, range);
      return page;
    } catch (error) {
      // A 404 for the very first page is a real failure.
      if (!hasAnswered || !isEmptyPage(error)) throw error;
      return { ...toServicePage(range, { records: [], meta: {} }, paging, sortKey), isNotFound: true };
    }
  }

  #filter(): unknown {
    const { filter } = this.run.parameters;
    if (!this.isNarrowed) return filter;
    const own = typeof filter === "string" ? [`(${filter.trim()})`] : [];
    return [...own, ...this.bounds].join("+");
  }

  #learnFrom({ entries, total }: ServicePage, { offset, limit }: Range): void {
    const { findings } = this;
    findings.hasAnswered = true;
    if (!this.isNarrowed) findings.total = total ?? findings.total;
    findings.longestPage = Math.max(findings.longestPage, entries.length);
    const isEnd = entries.length === 0 || offset + entries.length === total;
    if (!isEnd) findings.shortPagesInARow = entries.length < limit ? findings.shortPagesInARow + 1 : 0;
  }
}

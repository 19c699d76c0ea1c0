// The requests of one query: the caller's parameters, perhaps with a bound added to the filter.
import type { Meta } from "../../../generated/types.js";
import { ApiError } from "../../errors.js";
import type { Fields } from "../../json.js";
import type { OffsetPaging } from "../../types/rules.js";
import { hashRecord } from "../hash.js";
import { recordsIn, type Row, type Run } from "../run.js";

export interface Range {
  offset: number;
  limit: number;
}

export interface ServicePage extends Range {
  rows: Row[];
  meta: Meta;
  /** As the service gave it, so it may be capped or wrong. */
  total: number | undefined;
  /** Whether it has fewer rows than the service was willing to give. */
  isShort: boolean;
  isNotFound: boolean;
}

/** The offset behind a page's last row. */
export const endOf = ({ offset, rows }: ServicePage): number => offset + rows.length;

/** What the queries of one run learn together. */
interface Session {
  /** Goes down by one if the service wants offset + limit to stay below it. */
  window: number;
  hasBegun: boolean;
  isShuffled: boolean;
}

export const isBadRequest = (error: unknown): boolean => error instanceof ApiError && error.status === 400;

export class Query {
  private constructor(
    readonly run: Run,
    readonly paging: OffsetPaging,
    private readonly parameters: Fields,
    private readonly session: Session,
    /** Whether it leaves out some of the caller's list. */
    readonly isNarrowed = false,
  ) {}

  static of(run: Run, paging: OffsetPaging): Query {
    return new Query(run, paging, run.parameters, {
      window: paging.window ?? Infinity,
      hasBegun: run.bookmark !== undefined,
      isShuffled: run.bookmark?.isShuffled ?? false,
    });
  }

  get window(): number {
    return this.session.window;
  }

  /** The longest page to ask for. A caller who asks for more than the spec allows may know better. */
  get maxLimit(): number {
    return Math.max(this.run.pageSize, this.paging.pageSize);
  }

  get isSortedByTime(): boolean {
    const { seek } = this.paging;
    const { sort } = this.parameters;
    return seek?.type === "time" && typeof sort === "string" && sort.startsWith(`${seek.field}.`);
  }

  /** Whether rows have been seen to change places, in any query of the run. */
  get isShuffled(): boolean {
    return this.session.isShuffled;
  }

  recordShuffle(): void {
    this.session.isShuffled = true;
  }

  sortedBy(sort: string): Query {
    return new Query(this.run, this.paging, { ...this.parameters, sort }, this.session);
  }

  narrowedBy(conditions: string[]): Query {
    if (conditions.length === 0) return this;
    const { filter } = this.parameters;
    const own = typeof filter === "string" && filter.trim() ? [`(${filter.trim()})`] : [];
    return new Query(
      this.run,
      this.paging,
      { ...this.parameters, filter: [...own, ...conditions].join("+") },
      this.session,
      true,
    );
  }

  /** The total, unless it is the number at which the service may have stopped counting. */
  exact(total: number | undefined): number | undefined {
    return total === this.paging.totalCap ? undefined : total;
  }

  async fetch({ offset, limit }: Range, signal = this.run.options.signal): Promise<ServicePage> {
    try {
      return await this.#request({ offset, limit }, signal);
    } catch (error) {
      if (!isBadRequest(error) || offset + limit !== this.paging.window || limit === 1) throw error;
      const page = await this.#request({ offset, limit: limit - 1 }, signal);
      this.session.window = offset + limit - 1;
      return page;
    }
  }

  async #request(range: Range, signal: AbortSignal | undefined): Promise<ServicePage> {
    const { run, paging, session } = this;
    const { offset, limit } = range;
    const { hasBegun } = session;
    try {
      const { meta, resources } = await run.send(
        { ...this.parameters, limit, offset },
        { ...run.options, signal, continuesJob: hasBegun },
      );
      session.hasBegun = true;
      const rows = recordsIn(run, resources).map((record) => ({ record, id: hashRecord(record, paging.identity) }));
      const { total, limit: allowed } = meta.pagination ?? {};
      const isShort = rows.length < Math.min(limit, allowed || limit);
      return {
        offset,
        limit,
        rows,
        meta,
        total: Number.isSafeInteger(total) ? total : undefined,
        isShort,
        isNotFound: false,
      };
    } catch (error) {
      // Some endpoints say "no more rows" with a 404. One from a gateway, or for the very first page, is a real failure.
      if (!hasBegun || !(error instanceof ApiError) || error.status !== 404 || error.errors.length === 0) throw error;
      return { offset, limit, rows: [], meta: {}, total: undefined, isShort: true, isNotFound: true };
    }
  }
}

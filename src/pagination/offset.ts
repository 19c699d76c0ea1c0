// Reads one query by offset, up to its end or the window, with pages fetched ahead and given in order.
import type { Result } from "../../generated/calls.js";
import type { Input } from "../input/parameters.js";
import { type Listing, noProgress, recordsOf } from "./listing.js";
import type { Batch } from "./paginator.js";

interface PageRequest {
  offset: number;
  limit: number;
  reply: Promise<Result<unknown>>;
}

/** Enough of a page to know it again. It is text, because the caller may change the records. */
interface Fingerprint {
  length: number;
  first: string;
  last: string;
}

const fingerprintOf = (rows: unknown[]): Fingerprint => ({
  length: rows.length,
  first: JSON.stringify(rows[0]),
  last: JSON.stringify(rows.at(-1)),
});

const repeats = (page: Fingerprint, earlier: Fingerprint | undefined): boolean =>
  earlier !== undefined &&
  page.first === earlier.first &&
  (page.length !== earlier.length || page.last === earlier.last);

const asCount = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;

export class OffsetScan {
  /** The offset of the next row. Only rows that were received move it. */
  position: number;
  /** True once the scan has stopped at `end` without having seen the end of the rows. */
  isCutOff = false;

  readonly #listing: Listing;
  readonly #query: Input;
  readonly #end: number;
  readonly #horizon: number;
  readonly #ahead: PageRequest[] = [];
  #reportedTotal: number | undefined;
  #isTotalDisproved = false;
  #hasSeenShortPage = false;

  constructor(listing: Listing, query: Input, end = listing.paging.window ?? Infinity) {
    this.#listing = listing;
    this.#query = query;
    this.#end = end;
    this.position = Number(query.offset ?? 0);
    this.#horizon = Math.min(end, this.position + listing.run.wanted);
  }

  /** The service's total, unless the rows have shown it to be wrong. */
  get total(): number | undefined {
    return this.#isTotalDisproved ? undefined : this.#reportedTotal;
  }

  async *batches(): AsyncGenerator<Batch> {
    const { id, run } = this.#listing;
    let first: Fingerprint | undefined;
    let previous: Fingerprint | undefined;
    while (this.position < this.#end) {
      this.#plan();
      const { limit, reply } = this.#ahead.shift() as PageRequest;
      const { meta, resources } = await reply;
      const rows = recordsOf(id, resources);

      const page = fingerprintOf(rows);
      if (repeats(page, first) || repeats(page, previous)) {
        if (this.position === this.total) return;
        throw noProgress(id, `offset ${this.position}`);
      }
      const isLast = this.#advance(rows.length, limit, meta);
      // Nothing is fetched ahead of the first page, so a loop that ends within it costs one request.
      if (first && !isLast && run.concurrency > 0 && this.#isExpected(this.position)) this.#plan();
      first ??= page;
      previous = page;
      yield { resources: rows, meta, total: this.#reportedTotal };
      if (isLast) return;
    }
    this.isCutOff = true;
  }

  /** Takes in one page, and says whether it was the last. */
  #advance(length: number, limit: number, { pagination }: Batch["meta"]): boolean {
    this.position += length;
    const total = asCount(pagination?.total) ?? this.#reportedTotal;
    if (this.position > Math.min(total ?? Infinity, this.#reportedTotal ?? Infinity)) this.#isTotalDisproved = true;
    this.#reportedTotal = total;

    // An empty page proves the end. A short one does only where the total agrees and neither sign has misled before.
    const isShort = length < Math.min(limit, asCount(pagination?.limit) || limit);
    const isLast = length === 0 || (isShort && !this.#hasSeenShortPage && this.position === this.total);
    this.#hasSeenShortPage ||= isShort;
    return isLast;
  }

  #isExpected(offset: number): boolean {
    return offset < Math.min(this.#reportedTotal ?? 0, this.#horizon);
  }

  /** Makes the queue begin at `position`, and fills it as far as rows are expected. */
  #plan(): void {
    const ahead = this.#ahead;
    // A long page overtakes requests, and a short one leaves a gap before them.
    while (ahead[0] && ahead[0].offset < this.position) ahead.shift();
    if (ahead[0]?.offset !== this.position) ahead.unshift(this.#request(this.position, ahead[0]?.offset ?? this.#end));

    while (ahead.length < this.#listing.run.concurrency) {
      const { offset, limit } = ahead.at(-1) as PageRequest;
      if (!this.#isExpected(offset + limit)) return;
      ahead.push(this.#request(offset + limit, this.#end));
    }
  }

  #request(offset: number, end: number): PageRequest {
    const limit = Math.min(this.#listing.pageSize, end - offset);
    const reply = this.#listing.request({ ...this.#query, limit, offset });
    // A failure is thrown in its turn, or never if the loop ends before it.
    reply.catch(() => {});
    return { offset, limit, reply };
  }
}

// Where a list ends. The rule for every kind of list: it never ends quietly while the service says that there is more.
import type { Result } from "../types/calls.js";
import type { Operation } from "../types/rules.js";
import type { Bookmark } from "./checkpoint.js";
import { endOf, type ServicePage } from "./offset/page.js";
import type { Query } from "./offset/query.js";
import { noRecordsError, paginationError, recordsIn } from "./run.js";

/** How often an end has to show, if the total does not agree with it. */
const SIGHTINGS_OF_AN_END = 3;

/** Where the reader of an offset list stands. The `total` is as the service last gave it, so it may be capped or wrong. */
export interface Standing extends Required<Pick<Bookmark, "pass" | "hasTotalVaried" | "mayHaveMissedRows">> {
  total: number | undefined;
  offset: number;
  /** Whether the list was last seen to go on beyond the rows that have been read. */
  hasUnreadRows: boolean;
}

/** Judges the pages of one pass over an offset list. */
export class OffsetEnd {
  #endsSeen = 0;
  #emptyListsSeen = 0;

  constructor(
    private readonly query: Query,
    private readonly at: Standing,
  ) {}

  /** Whether a pass that has reached the window has reached the end too. A total that moves may be there by chance. */
  isAtWindow(page: ServicePage): boolean {
    return this.query.exact(page.total) === this.at.offset && !this.at.hasTotalVaried;
  }

  /** Whether the page that was just read is the last. It throws if the rows keep stopping short of the total. */
  async isAfter(page: ServicePage): Promise<boolean> {
    const { offset: position, total = 0, hasTotalVaried } = this.at;
    const meetsTotal = this.query.exact(page.total) === position;
    // An empty list has passed `isEmpty` already. A short one is believed if the total agrees, so it costs one request.
    if (position === 0 || (page.offset === 0 && page.isShort && meetsTotal)) return true;

    this.#emptyListsSeen = 0;
    const mayBeLast = page.isShort || (meetsTotal && !hasTotalVaried);
    this.#endsSeen = mayBeLast && (await this.#hasNothingBehind(page)) ? this.#endsSeen + 1 : 0;
    if (this.#endsSeen < (meetsTotal ? 1 : SIGHTINGS_OF_AN_END)) return false;
    if (total > position) throw noRecordsError(this.query.run, this.query.listTotal);
    return true;
  }

  /** Whether a reply with no rows at offset 0 is to be believed. It throws if the service keeps contradicting itself. */
  isEmpty(page: ServicePage): boolean {
    const { offset: position, total, hasUnreadRows } = this.at;
    if (page.total === 0 && position === 0 && !hasUnreadRows) return true;
    if (++this.#emptyListsSeen < SIGHTINGS_OF_AN_END) return false;
    // An outage looks just like a list whose rows have all been deleted, for as long as it lasts.
    const isLost = page.isNotFound && position > 0 && total === undefined;
    if (hasUnreadRows || isLost || (page.total ?? 0) > 0) throw noRecordsError(this.query.run, this.query.listTotal);
    return true;
  }

  /** A service may also cut a page short, and then there are rows behind it. */
  async #hasNothingBehind(page: ServicePage): Promise<boolean> {
    const { entries } = await this.query.fetch({ offset: endOf(page), limit: this.query.maxLimit });
    // Rows that keep arriving at the front push the same last row along.
    const isSameEnd = entries.length < page.entries.length && entries.at(-1)?.id === page.entries.at(-1)?.id;
    return entries.length === 0 || isSameEnd;
  }
}

/** A list that cannot page may have been cut at its cap, unless a total shows that it is whole. */
export function checkUncapped(operation: Operation, { resources, meta }: Result<unknown>): void {
  const { maxRecords } = operation;
  if (maxRecords === undefined) return;
  const { length } = recordsIn({ operation }, resources);
  const total = meta.pagination?.total;
  if (length === total || (length < maxRecords && (total ?? 0) <= length)) return;
  const problem = `The service gave ${length} records of a list that cannot page, and there may be more.`;
  throw paginationError({ operation }, `${problem} Narrow the filter, if it has one, and read each part.`, { total });
}

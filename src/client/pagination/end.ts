// Where a list ends. The rule for every kind of list: it never ends quietly while the service says that there is more.
import type { Result } from "../types/calls.js";
import type { Operation } from "../types/rules.js";
import { noRecordsError } from "./offset/errors.js";
import { endOf, type ServicePage } from "./offset/page.js";
import type { Query } from "./offset/query.js";
import { paginationError, recordsIn, type Run } from "./run.js";

/** How often an end has to show, if the total does not agree with it. */
const SIGHTINGS_OF_AN_END = 3;
/** A list that had rows must be empty this often. An outage can look just the same for a few replies. */
const SIGHTINGS_OF_AN_EMPTIED_LIST = 6;

/** What the reader of an offset list knows of its query. */
export interface Standing {
  position: number;
  /** As the service last gave it, so it may be capped or wrong. */
  total: number | undefined;
  hasTotalVaried: boolean;
}

/** Judges the pages of one pass over an offset list. */
export class OffsetEnd {
  #endsSeen = 0;
  #emptyListsSeen = 0;

  constructor(private readonly query: Query) {}

  /** Whether a pass that has reached the window has reached the end too. A total that moves may be there by chance. */
  isAtWindow(page: ServicePage, { position, hasTotalVaried }: Standing): boolean {
    return this.query.exact(page.total) === position && !hasTotalVaried;
  }

  /** Whether the page that was just read is the last. It throws if the rows keep stopping short of the total. */
  async isAfter(page: ServicePage, { position, total = 0, hasTotalVaried }: Standing): Promise<boolean> {
    const meetsTotal = this.query.exact(page.total) === position;
    // An empty list has passed `isEmpty` already. A short one is believed if the total agrees, so it costs one request.
    if (position === 0 || (page.offset === 0 && page.isShort && meetsTotal)) return true;

    this.#emptyListsSeen = 0;
    const mayBeLast = page.isShort || (meetsTotal && !hasTotalVaried);
    this.#endsSeen = mayBeLast && (await this.#hasNothingBehind(page)) ? this.#endsSeen + 1 : 0;
    if (this.#endsSeen < (meetsTotal ? 1 : SIGHTINGS_OF_AN_END)) return false;
    if (total > position) throw noRecordsError(this.query);
    return true;
  }

  /** Whether a reply with no rows at offset 0 is to be believed. It throws if the service keeps contradicting itself. */
  isEmpty(page: ServicePage, { position, total }: Standing): boolean {
    // Bounds are added only to a list that has rows.
    const hadRows = position > 0 || this.query.isNarrowed;
    if (page.total === 0 && !hadRows) return true;
    if (++this.#emptyListsSeen < (hadRows ? SIGHTINGS_OF_AN_EMPTIED_LIST : SIGHTINGS_OF_AN_END)) return false;

    const expectedRows = total === undefined ? page.isNotFound && position > 0 : total !== position;
    if (page.total === undefined ? expectedRows : page.total > 0) throw noRecordsError(this.query);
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

/** An empty page ends a cursor list only if it has no new cursor. To follow one could skip the rows that were due. */
export function checkCursorEnd(run: Run, after: string | undefined, next: string | undefined): void {
  if (next === undefined || next === after) return;
  throw paginationError(run, "The service gives an empty page with a new cursor, so records could be missing.");
}

/** A list that cannot page may have been cut at its cap, unless a total shows that it is whole. */
export function checkUncapped(operation: Operation, { resources, meta }: Result<unknown>): void {
  const { maxRecords } = operation;
  if (maxRecords === undefined) return;
  const { length } = recordsIn({ operation }, resources);
  const total = meta.pagination?.total;
  if (length === total || (length < maxRecords && (total ?? 0) <= length)) return;
  throw paginationError(
    { operation },
    `The service gave ${length} records of a list that cannot page, and there may be more. ` +
      "Narrow the filter and read each part.",
    { total },
  );
}

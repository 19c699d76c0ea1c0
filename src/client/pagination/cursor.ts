// Reads a list whose pages follow a cursor. Its `limit` counts images, not rows, so its pages are passed on as they come.
import type { Meta } from "../../../generated/types.js";
import { propertyOf } from "../util/json.js";
import type { Bookmark } from "./checkpoint.js";
import { hashValue } from "./record-identity.js";
import { type Batch, noRecordsError, paginationError, recordsIn, type Run } from "./run.js";

const END_MARKERS = ["", "null", "[]", "{}"];

interface CursorPage {
  records: unknown[];
  meta: Meta;
  next: string | undefined;
}

async function askOnce(run: Run, after: string | undefined, isFirst: boolean): Promise<CursorPage> {
  const options = { ...run.options, continuesJob: !isFirst };
  const { meta, resources } = await run.send({ ...run.parameters, after, limit: run.pageSize }, options);
  // The cursor's type is not published, so anything but a string goes back as its JSON.
  const given = propertyOf(resources, "after") ?? null;
  const cursor = typeof given === "string" ? given : JSON.stringify(given);
  return {
    records: recordsIn(run, propertyOf(resources, "results")),
    meta,
    next: END_MARKERS.includes(cursor) ? undefined : cursor,
  };
}

/** An empty page is asked for again. If it stays empty, it has no `next`. */
async function fetchPage(run: Run, after: string | undefined, isFirst: boolean): Promise<CursorPage> {
  const first = await askOnce(run, after, isFirst);
  if (first.records.length > 0) return first;
  // In an outage, the start of the list is empty too.
  if (after && (await askOnce({ ...run, pageSize: 1 }, undefined, false)).records.length === 0)
    throw noRecordsError(run);
  const page = await askOnce(run, after, isFirst);
  if (page.records.length > 0) return page;
  if ([first, page].every(({ next }) => next === undefined || next === after)) return { ...page, next: undefined };
  throw paginationError(run, "The service gives an empty page with a new cursor, so records could be missing.");
}

/** How many of a page's rows were yielded before the bookmark, which `maxItems` can leave within a page. */
function countYielded(run: Run, { records, next }: CursorPage, { offset = 0, behind = [] }: Bookmark): number {
  if (offset === 0) return 0;
  const [lastId] = behind;
  if (offset <= records.length && hashValue(records[offset - 1]) === lastId) return offset;

  const moved = records.findIndex((record) => hashValue(record) === lastId);
  if (moved >= 0) return moved + 1;
  if (offset > records.length && next !== undefined) return offset;
  throw paginationError(
    run,
    "The last record before the checkpoint has changed or is gone. Start again without resumeFrom.",
  );
}

export async function* readByCursor(run: Run): AsyncGenerator<Batch> {
  const { after: givenCursor } = run.parameters;
  let bookmark: Bookmark = run.bookmark ?? { after: typeof givenCursor === "string" ? givenCursor : undefined };
  let wanted = run.maxItems;
  const seen = new Set<string>();
  // The total may count rows or images. Either way, a list that is read from its start has at least that many rows.
  let total = bookmark.after ? 0 : Infinity;
  let received = 0;

  while (!bookmark.isFinished && wanted > 0) {
    const { after } = bookmark;
    const page = await fetchPage(run, after, seen.size === 0);
    const { records, meta, next } = page;
    // A service that ignores the cursor may still hand out a new one each time.
    for (const sign of [`cursor ${after}`, hashValue([records.length, records[0], records.at(-1)])]) {
      if (seen.has(sign)) throw paginationError(run, "The service repeats a page, so the rest cannot be reached.");
      seen.add(sign);
    }

    received += records.length;
    total = Math.min(total, meta.pagination?.total ?? 0);
    if (next === undefined && received < total) throw noRecordsError(run, total);

    const start = countYielded(run, page, bookmark);
    const end = Math.min(records.length, start + wanted);
    if (start > records.length) bookmark = { ...bookmark, after: next, offset: start - records.length };
    else if (end < records.length) bookmark = { after, offset: end, behind: [hashValue(records[end - 1])] };
    else bookmark = { after: next, isFinished: next === undefined };

    const rows = records.slice(start, end).map((record) => ({ record, id: "" }));
    const reached = bookmark;
    wanted -= rows.length;
    // A page that is cut short has no cursor, since that would skip the rest of it.
    yield { rows, meta, after: end < records.length ? undefined : next, bookmarkAfter: () => reached };
  }
}

// Chooses how to read an offset list, by what the spec says of it and by the caller's sort.
import type { OffsetPaging, Seek } from "../../types/rules.js";
import { type Batch, paginationError, type Run } from "../run.js";
import { lostPlaceError, Obstacle, windowError } from "./errors.js";
import { isBadRequest, Query } from "./query.js";
import { QueryReader } from "./reader.js";
import { Seeker } from "./seek.js";
import { SortKey } from "./sort-key.js";
import { Splitter } from "./split.js";

async function* readToWindow(query: Query, start: number, obstacle: Obstacle): AsyncGenerator<Batch> {
  const { run } = query;
  const reader = new QueryReader(query, run.bookmark, start);
  const ending = yield* reader.read();
  if (ending === "lost") throw lostPlaceError(run);
  if (ending === "window") throw windowError(run, query.window, reader.total.trusted, obstacle);
}

async function* readUnsorted(query: Query, start: number, { field }: Seek): AsyncGenerator<Batch> {
  for await (const batch of readToWindow(query, start, new Obstacle(`The service refuses to sort by ${field}.`))) {
    yield { ...batch, bookmarkAfter: (count) => ({ ...batch.bookmarkAfter(count), isUnsorted: true }) };
  }
}

async function* readSeeking(query: Query, start: number, seek: Seek, isAscending: boolean): AsyncGenerator<Batch> {
  const { bookmark, parameters } = query.run;
  if (bookmark?.isUnsorted) {
    yield* readUnsorted(query, start, seek);
    return;
  }

  const sorted = query.sortedBy(`${seek.field}.${isAscending ? "asc" : "desc"}`);
  let hasBegun = bookmark !== undefined;
  try {
    for await (const batch of new Seeker(sorted, new SortKey(seek, isAscending)).read(bookmark, start)) {
      hasBegun = true;
      yield batch;
    }
  } catch (error) {
    // A sort that the caller did not ask for must not cost them a list that would work without it.
    if (hasBegun || parameters.sort !== undefined || !isBadRequest(error)) throw error;
    yield* readUnsorted(query, start, seek);
  }
}

export function readByOffset(run: Run, paging: OffsetPaging): AsyncIterable<Batch> {
  const { window = Infinity, seek, split } = paging;
  const { offset, sort } = run.parameters;
  const start = Number(offset ?? 0);
  if (start >= window) {
    throw paginationError(
      run,
      `The offset ${start} is out of reach, since offsets end at ${window}. Start earlier, and use resumeFrom to continue a list.`,
    );
  }

  const query = Query.of(run, paging);
  const [sortField, direction] = typeof sort === "string" ? sort.split(".") : [];
  if (seek && (sortField ?? seek.field) === seek.field) return readSeeking(query, start, seek, direction !== "desc");
  if (split && !sortField) return new Splitter(query, split.field).read(run.bookmark, start);

  if (seek)
    return readToWindow(query, start, new Obstacle(`To read further, sort by ${seek.field} or leave sort out.`));
  if (split) return readToWindow(query, start, new Obstacle("To read further, leave sort out."));
  return readToWindow(query, start, new Obstacle("This operation has no way past that."));
}

// Chooses how to read an offset list, by what the spec says of it and by the caller's sort.
import type { OffsetPaging } from "../../types/rules.js";
import type { Bookmark } from "../checkpoint.js";
import { type Batch, paginationError, type Run } from "../run.js";
import { upgradeVersion1 } from "./checkpoint-v1.js";
import { windowError } from "./errors.js";
import { isBadRequest, Query } from "./query.js";
import { QueryReader } from "./reader.js";
import { readSeeking } from "./seek.js";
import { SortKey } from "./sort-key.js";
import { readSplit } from "./split.js";

export function readByOffset(run: Run, paging: OffsetPaging): AsyncIterable<Batch> {
  const { window = Infinity, pageSize } = paging;
  const start = Number(run.parameters.offset ?? 0);
  if (start >= window) {
    throw paginationError(
      run,
      `The offset ${start} is out of reach, since offsets end at ${window}. Start earlier, and use resumeFrom to continue a list.`,
    );
  }
  if (start === 0 || run.bookmark) return readBySort(Query.of(run, paging));

  // The rows before the start are read too, since the reader must know them when it steps back.
  const longerRun = { ...run, pageSize: Math.max(run.pageSize, pageSize), maxItems: start + run.maxItems };
  return withoutFirst(start, readBySort(Query.of(longerRun, paging)));
}

async function* withoutFirst(count: number, batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  let left = count;
  for await (const batch of batches) {
    const dropped = Math.min(left, batch.rows.length);
    left -= dropped;
    yield { ...batch, rows: batch.rows.slice(dropped), bookmarkAfter: (kept) => batch.bookmarkAfter(dropped + kept) };
  }
}

/** The sort decides whether there is a way past the window, and which. */
function readBySort(list: Query): AsyncIterable<Batch> {
  const { seek, split } = list.paging;
  const { bookmark, parameters } = list.run;
  const [sortField, direction] = typeof parameters.sort === "string" ? parameters.sort.split(".") : [];
  if (seek && (sortField ?? seek.field) === seek.field)
    return readSorted(list, new SortKey(seek, direction !== "desc"));
  if (split && !sortField) return readSplit(list, split.field, bookmark);

  if (seek) return readToWindow(list, bookmark, `To read further, sort by ${seek.field} or leave sort out.`);
  if (split) return readToWindow(list, bookmark, "To read further, leave sort out.");
  return readToWindow(list, bookmark, "This operation has no way past that.");
}

async function* readSorted(list: Query, sortKey: SortKey): AsyncGenerator<Batch> {
  const { bookmark, parameters } = list.run;
  const refusal = `The service refuses to sort by ${sortKey.field}.`;
  if (bookmark?.isUnsorted) return yield* readToWindow(list, bookmark, refusal);

  let hasBegun = bookmark !== undefined;
  try {
    for await (const batch of readSeeking(list.sortedBy(sortKey), sortKey, bookmark)) {
      hasBegun = true;
      yield batch;
    }
  } catch (error) {
    // A sort that the caller did not ask for must not cost them a list that would work without it.
    if (hasBegun || parameters.sort !== undefined || !isBadRequest(error)) throw error;
    yield* readToWindow(list, { isUnsorted: true }, refusal);
  }
}

async function* readToWindow(list: Query, bookmark: Bookmark | undefined, reason: string): AsyncGenerator<Batch, void> {
  const reader = new QueryReader(list, await upgradeVersion1(bookmark, list, list));
  yield* reader.read();
  if (!reader.isComplete) throw windowError(list, reason);
}

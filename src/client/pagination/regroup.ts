import type { Batch } from "./run.js";

/** The rows of a batch from one index to another. */
interface Slice {
  batch: Batch;
  start: number;
  end: number;
}

function join(slices: Slice[], last: Batch): Batch {
  return {
    rows: slices.flatMap(({ batch, start, end }) => batch.rows.slice(start, end)),
    meta: last.meta,
    total: slices[0]?.batch.total,
    bookmarkAfter(count) {
      let left = count;
      for (const { batch, start, end } of slices) {
        if (left <= end - start) return batch.bookmarkAfter(start + left);
        left -= end - start;
      }
      return last.bookmarkAfter(last.rows.length);
    },
  };
}

/** Cuts rows into pages of one size, whatever the overlap left of each reply. It passes on an empty list as one empty batch. */
export async function* regroup(
  batches: AsyncIterable<Batch>,
  pageSize: number,
  maxItems = Infinity,
): AsyncGenerator<Batch> {
  let slices: Slice[] = [];
  let held = 0;
  let wanted = maxItems;
  let last: Batch | undefined;
  try {
    for await (const batch of batches) {
      last = batch;
      for (let start = 0; start < batch.rows.length;) {
        const size = Math.min(pageSize, wanted);
        const end = Math.min(batch.rows.length, start + size - held);
        slices.push({ batch, start, end });
        held += end - start;
        start = end;
        if (held < size) break;

        const page = join(slices, batch);
        slices = [];
        held = 0;
        wanted -= size;
        yield page;
        if (wanted === 0) return;
      }
    }
  } catch (error) {
    // The rows before a failure are the caller's too.
    if (last && held > 0) yield join(slices, last);
    throw error;
  }
  if (last && held > 0) yield join(slices, last);
  else if (last && wanted === maxItems && last.rows.length === 0) yield last;
}

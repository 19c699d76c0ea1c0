// What every kind of paging shares: the iterable, maxItems, progress and cancelling.
import type { Page, Paginator } from "../../generated/calls.js";
import { onAbort } from "../abort.js";
import { type CallOptions, readRunOptions, type RunOptions } from "../input/call-options.js";

/** One loop over a paginator. */
export interface Run {
  /** The options of each request. Their signal also aborts when the loop is left. */
  options: CallOptions;
  concurrency: number;
  /** How many more records the caller will take. */
  wanted: number;
}

/** A page on its way to the caller, with the total that it reported. */
export interface Batch<Item = unknown> extends Page<Item> {
  total?: number | undefined;
}

/** Checks the parameters and gives the batches. It must send nothing until the first is asked for. */
export type Source<Item> = (run: Run) => AsyncIterable<Batch<Item>>;

async function* readPages<Item>(source: Source<Item>, options: RunOptions): AsyncGenerator<Page<Item>> {
  const { call, maxItems, concurrency, onProgress } = options;
  const { signal } = call;
  const controller = new AbortController();
  const run: Run = { options: { ...call, signal: controller.signal }, concurrency, wanted: maxItems };
  const batches = source(run);
  if (maxItems === 0) return;

  const unsubscribe = signal && onAbort(signal, () => controller.abort(signal.reason));
  let received = 0;
  let total: number | undefined;
  try {
    for await (const { total: reported, ...batch } of batches) {
      signal?.throwIfAborted();
      // A page that is cut short loses its cursor, which would skip the rest of it.
      const isCut = batch.resources.length > run.wanted;
      const page = isCut ? { resources: batch.resources.slice(0, run.wanted), meta: batch.meta } : batch;
      const { length } = page.resources;
      received += length;
      run.wanted -= length;
      total ??= reported;
      if (length > 0 || received === 0) onProgress?.({ received, total: received > (total ?? 0) ? undefined : total });
      if (length > 0) yield page;
      if (run.wanted === 0) return;
    }
  } finally {
    unsubscribe?.();
    controller.abort();
  }
}

export function createPaginator<Item>(operationId: string, given: unknown, source: Source<Item>): Paginator<Item> {
  async function* pages(): AsyncGenerator<Page<Item>> {
    yield* readPages(source, readRunOptions(operationId, given));
  }
  return {
    pages: () => ({ [Symbol.asyncIterator]: pages }),

    async *[Symbol.asyncIterator]() {
      const options = readRunOptions(operationId, given);
      for await (const page of readPages(source, options)) {
        for (const record of page.resources) {
          options.call.signal?.throwIfAborted();
          yield record;
        }
      }
    },

    async toArray() {
      const lists: Item[][] = [];
      for await (const page of pages()) lists.push(page.resources);
      return lists.flat();
    },
  };
}

// What every kind of paging shares: the iterable, maxItems, progress and cancelling.
import type { Page, Paginator, RequestOptions } from "../types/calls.js";
import { AbortScope } from "../abort.js";
import { readRunOptions } from "../validation/call-options.js";
import { readParameters } from "../validation/parameters.js";
import { cursorBatches } from "./cursor.js";
import { offsetBatches } from "./window.js";
import type { Batch, List, Run } from "./run.js";

type Source = (run: Run) => AsyncIterable<Batch>;

async function* readPages(
  { operation, send }: List,
  source: Source,
  parameters: unknown,
  given: unknown,
): AsyncGenerator<Page<unknown>> {
  const { id: operationId, paging, input } = operation;
  const { limit, ...query } = readParameters(operation, parameters);
  const { maxItems = Infinity, concurrency = 8, onProgress, ...options } = readRunOptions(operationId, given);
  if (maxItems === 0) return;

  const controller = new AbortScope(options.signal);
  const { signal } = controller;
  const pageSize = Math.min(Number(limit) || paging.pageSize, maxItems);
  const run: Run = {
    ...paging,
    operationId,
    invoke: send,
    properties: input.properties,
    query,
    pageSize,
    options: { ...options, signal },
    concurrency,
    maxItems,
  };
  let received = 0;
  let total: number | undefined;
  try {
    for await (const { total: reported, ...batch } of source(run)) {
      signal.throwIfAborted();
      // A page that is cut short loses its cursor, which would skip the rest of it.
      const isCut = batch.resources.length > run.maxItems;
      const page = isCut ? { resources: batch.resources.slice(0, run.maxItems), meta: batch.meta } : batch;
      const { length } = page.resources;
      received += length;
      run.maxItems -= length;
      total ??= reported;
      if (length > 0 || received === 0) onProgress?.({ received, total: received > (total ?? 0) ? undefined : total });
      if (length > 0) yield page;
      if (run.maxItems === 0) return;
    }
  } finally {
    controller.release();
    controller.abort();
  }
}

/** Makes an operation's `paginate`. Nothing is checked or sent until a loop begins. */
export function paginate(
  list: List,
  parameters: unknown,
  options: unknown,
  source: Source = list.operation.paging.kind === "cursor" ? cursorBatches : offsetBatches,
): Paginator<unknown> {
  const pages = (): AsyncGenerator<Page<unknown>> => readPages(list, source, parameters, options);
  return {
    pages: () => ({ [Symbol.asyncIterator]: pages }),

    async *[Symbol.asyncIterator]() {
      for await (const page of pages()) {
        for (const record of page.resources) {
          (options as RequestOptions | undefined)?.signal?.throwIfAborted();
          yield record;
        }
      }
    },

    async toArray() {
      const lists: unknown[][] = [];
      for await (const page of pages()) lists.push(page.resources);
      return lists.flat();
    },
  };
}

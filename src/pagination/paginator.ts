// What every kind of paging shares: the iterable, maxItems, progress and cancelling.
import type { Page, Paginator } from "../../generated/calls.js";
import { linkedTo } from "../abort.js";
import { readRunOptions, type RunOptions } from "../input/call-options.js";
import { readArgument } from "../input/read.js";
import type { BoundOperation } from "../invoke.js";
import type { Batch, Run } from "./run.js";

type Source = (run: Run) => AsyncIterable<Batch>;

async function* readPages(
  operation: BoundOperation,
  source: Source,
  parameters: unknown,
  given: unknown,
): AsyncGenerator<Page<unknown>> {
  const { operationId } = operation;
  const { limit, ...query } = readArgument(operationId, operation, parameters);
  const { maxItems = Infinity, concurrency = 8, onProgress, ...options } = readRunOptions(operationId, given);
  if (maxItems === 0) return;

  const [controller, unlink] = linkedTo(options.signal);
  const { signal } = controller;
  const pageSize = Math.min(Number(limit) || (operation.pageSize as number), maxItems);
  const run: Run = { ...operation, query, pageSize, options: { ...options, signal }, concurrency, maxItems };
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
    unlink();
    controller.abort();
  }
}

/** Makes an operation's `paginate`. Nothing is checked or sent until a loop begins. */
export function paginate(
  operation: BoundOperation,
  source: Source,
): (parameters: unknown, options?: RunOptions) => Paginator<unknown> {
  return (parameters, options) => {
    const pages = (): AsyncGenerator<Page<unknown>> => readPages(operation, source, parameters, options);
    return {
      pages: () => ({ [Symbol.asyncIterator]: pages }),

      async *[Symbol.asyncIterator]() {
        for await (const page of pages()) {
          for (const record of page.resources) {
            options?.signal?.throwIfAborted();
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
  };
}

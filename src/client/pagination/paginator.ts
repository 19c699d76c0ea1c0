// What every list shares: the iterable, resuming, progress and cancelling.
import { handOver } from "../errors.js";
import type { Page, Paginator } from "../types/calls.js";
import type { Operation } from "../types/rules.js";
import { AbortScope } from "../util/abort.js";
import type { Fields } from "../util/json.js";
import { readRunOptions, type RunOptions } from "../validation/call-options.js";
import { readParameters } from "../validation/parameters.js";
import { type Bookmark, checkpointWriter, readCheckpoint } from "./checkpoint.js";
import { readByCursor } from "./cursor.js";
import { readByOffset } from "./offset/list.js";
import { regroup } from "./regroup.js";
import type { Batch, List, Run } from "./run.js";

const PAGES_AHEAD = 8;

/** A way to read a list, as pages of the caller's size that stop at `maxItems`. */
export interface Source {
  /** Goes into checkpoints. */
  name: string;
  read: (run: Run) => AsyncIterable<Batch>;
}

export function readList(run: Run): AsyncIterable<Batch> {
  const { paging } = run.operation;
  return paging.kind === "cursor" ? readByCursor(run) : regroup(readByOffset(run, paging), run.pageSize, run.maxItems);
}

/** A checkpoint grows with its query, so it is written only if it is asked for. */
function toPage({ rows, meta, after, bookmarkAfter }: Batch, write: (bookmark: Bookmark) => string): Page<unknown> {
  let checkpoint: string | undefined;
  return {
    resources: rows.map(({ record }) => record),
    meta,
    ...(after !== undefined && { after }),
    get checkpoint(): string {
      checkpoint ??= write(bookmarkAfter(rows.length));
      return checkpoint;
    },
  };
}

interface Arguments {
  parameters: Fields;
  options: RunOptions;
}

/** Copies the arguments at once, since the caller may change them. A fault in them is thrown when they are asked for. */
function readArguments(operation: Operation, parameters: unknown, options: unknown): () => Arguments {
  try {
    const copy = { parameters: readParameters(operation, parameters), options: readRunOptions(operation.id, options) };
    return () => copy;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

async function* readPages(list: List, source: Source, given: Arguments): AsyncGenerator<Page<unknown>> {
  const { operation, send, memberCid, apiClient } = list;
  const { limit, ...parameters } = given.parameters;
  const { maxItems = Infinity, concurrency = PAGES_AHEAD, onProgress, resumeFrom, ...callOptions } = given.options;
  const listing = { name: source.name, parameters, memberCid, apiClient };
  const bookmark = resumeFrom === undefined ? undefined : readCheckpoint(resumeFrom, listing);
  if (maxItems === 0) return;

  const toCheckpoint = checkpointWriter(listing);
  const loop = new AbortScope(callOptions.signal);
  const pageSize = Math.min(Number(limit) || operation.paging.pageSize, maxItems);
  const options = { ...callOptions, signal: loop.signal };
  const run = { operation, parameters, pageSize, concurrency, maxItems, options, bookmark, send };
  let received = 0;
  let total: number | undefined;
  try {
    for await (const batch of source.read(run)) {
      loop.signal.throwIfAborted();
      const { rows } = batch;
      received += rows.length;
      total ??= batch.total;
      const progress = { received, total: received > (total ?? 0) ? undefined : total };
      if (rows.length > 0 || received === 0) await loop.race(Promise.resolve(onProgress?.(progress)));
      if (rows.length > 0) yield toPage(batch, toCheckpoint);
    }
  } finally {
    loop.abort();
    loop.release();
  }
}

/** Nothing is sent or thrown until a loop begins. */
export function paginate(
  list: List,
  parameters: unknown,
  options: unknown,
  source: Source = { name: list.operation.id, read: readList },
): Paginator<unknown> {
  const given = readArguments(list.operation, parameters, options);

  async function* pages(): AsyncGenerator<Page<unknown>> {
    try {
      yield* readPages(list, source, given());
    } catch (error) {
      throw handOver(error, list.memberCid);
    }
  }

  return {
    pages: () => ({ [Symbol.asyncIterator]: pages }),

    async *[Symbol.asyncIterator]() {
      for await (const page of pages()) {
        const { signal } = given().options;
        for (const record of page.resources) {
          signal?.throwIfAborted();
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

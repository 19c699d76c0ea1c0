// Offsets end at a window. Where the rows can be sorted and filtered by time, a moving bound reads on beyond it.
import type { FilterRule, OffsetPaging } from "../types/rules.js";
import { ApiError } from "../errors.js";
import { fql } from "../fql/builder.js";
import type { Fields as Input } from "../json.js";
import { Edge } from "./edge.js";
import { type Ending, scan } from "./offset.js";
import { type Batch, type Run, stuck } from "./run.js";

/** Gives up at a window. If that window's total says that nothing lies beyond it, this is simply the end. */
function stopAt(run: Run, ending: Ending, total: number | undefined, reason?: string, cause?: unknown): void {
  const { window, properties } = run;
  if (ending.total === window) return;
  const count = `${total ?? `at least ${window}`} records match, but offsets reach only ${window}`;
  const advice = `Narrow the filter and read each part, using ${(properties.filter as FilterRule).fields.join(", ")}`;
  stuck(run, `${count}${reason ? `, and ${reason}` : ""}. ${advice}`, total, cause);
}

export async function* offsetBatches(run: Run): AsyncGenerator<Batch> {
  const { query, seek, window = Infinity } = run;
  const [field, order] = ((query.sort as string | undefined) ?? seek?.field ?? "").split(".");
  if (seek && field === seek.field && Number(query.offset ?? 0) < window) {
    yield* seekingBatches(run, seek, order !== "desc");
    return;
  }
  const ending: Ending = {};
  yield* scan(run, query, ending);
  if (ending.isCutOff) stopAt(run, ending, ending.total, seek && `only a sort by ${seek.field} goes on`);
}

async function* seekingBatches(
  run: Run,
  seek: NonNullable<OffsetPaging["seek"]>,
  isAscending: boolean,
): AsyncGenerator<Batch> {
  const { field } = seek;
  const query: Input = { ...run.query, sort: `${field}.${isAscending ? "asc" : "desc"}` };
  const start = Number(query.offset ?? 0);
  const window = run.window as number;

  let ending: Ending = {};
  let edge = new Edge(seek, isAscending);
  for await (const batch of scan(run, query, ending)) {
    edge.advance(batch.resources as Input[]);
    yield batch;
  }
  const { total } = ending;
  if (start > 0 && ending.isCutOff && edge.ties >= window - start) {
    // The tie may begin before the caller's offset, and those rows must not come with the next window.
    for await (const batch of scan(run, { ...query, offset: 0 }, {}, start)) edge.addTies(batch.resources as Input[]);
  }

  // A total of exactly one window is not taken for the end, since a search engine may stop counting there.
  while (ending.isCutOff) {
    if (!edge.isSorted) return stopAt(run, ending, total, `the service does not sort by ${field}`);
    if (edge.ties >= window) return stopAt(run, ending, total, `that many share one ${field}`);

    const [before, bound] = [ending, edge];
    const callerFilter = (query.filter as string | undefined)?.trim();
    const beyond = fql[isAscending ? "gte" : "lte"](field as "first_seen", bound.text);
    const filter = String(fql.and(callerFilter ? fql.raw(callerFilter) : undefined, beyond));
    ending = {};
    edge = new Edge(seek, isAscending);
    const failure = yield* readOn(scan(run, { ...query, filter, offset: 0 }, ending), bound, edge);
    if (failure) return stopAt(run, before, total, `the service does not apply a bound on ${field}`, failure.cause);
  }
}

/** Gives a window's rows without those already given. If the bound did not work, it returns that failure. */
async function* readOn(
  batches: AsyncIterable<Batch>,
  bound: Edge,
  edge: Edge,
): AsyncGenerator<Batch, { cause?: unknown } | undefined> {
  let received = 0;
  try {
    for await (const { resources, meta } of batches) {
      const rows = resources as Input[];
      received += rows.length;
      // The rows on the bound must come again, so an empty window means that the filter was not understood.
      if (received === 0 || !rows.every((row) => bound.admits(row))) return {};
      edge.advance(rows);
      yield { resources: rows.filter((row) => bound.isNew(row)), meta };
    }
  } catch (error) {
    if (received === 0 && error instanceof ApiError && error.status === 400) return { cause: error };
    throw error;
  }
  return undefined;
}

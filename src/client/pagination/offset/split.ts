// Goes past the window where the records cannot be sorted by a key that they show: it reads spans of time, oldest first.
import { PaginationError } from "../../errors.js";
import type { Bookmark } from "../checkpoint.js";
import { type Batch, paginationError } from "../run.js";
import { upgradeVersion1 } from "./checkpoint-v1.js";
import { windowError } from "./errors.js";
import type { Query } from "./query.js";
import { QueryReader } from "./reader.js";
import { type Span, SpanFinder } from "./spans.js";

const spanOf = ({ from, to }: Bookmark = {}): Span => ({ from: typeof from === "number" ? from : undefined, to });

/** It begins with the caller's own query, so that a short list or an early exit costs nothing more. */
export async function* readSplit(list: Query, field: string, bookmark?: Bookmark): AsyncGenerator<Batch> {
  const spans = new SpanFinder(list, field);
  const query = spans.queryFor(spanOf(bookmark));
  let reader = new QueryReader(query, await upgradeVersion1(bookmark, query, list));
  for await (const batch of reader.read()) {
    yield batch;
    if (isWorthSplittingNow(reader)) break;
  }

  while (!reader.isComplete || reader.scope.to !== undefined) {
    try {
      reader = await openNextSpan(spans, reader);
    } catch (error) {
      if (!(error instanceof PaginationError) || reader.isComplete) throw error;
      // The rows within reach are still the caller's, and they may turn out to be all.
      yield* reader.read();
      if (!reader.isComplete) throw error;
      continue;
    }
    yield* reader.read();
  }
  await checkLeftovers(list, field, reader.trail.unmet);
}

function isWorthSplittingNow({ query, total = 0 }: QueryReader): boolean {
  const { maxItems, parameters } = query.run;
  // A caller who gave an offset means one in the service's own order, so that order is kept while it can be.
  return !query.isNarrowed && total >= query.window && maxItems > query.window && !parameters.offset;
}

/** Opens the span after one that is complete, or else a shorter one in its place. */
async function openNextSpan(spans: SpanFinder, { scope, trail, isComplete, query }: QueryReader): Promise<QueryReader> {
  const old = spanOf(scope);
  const span = await spans.spanFrom(isComplete ? old.to : old.from);
  if (!isComplete && (span.to ?? Infinity) >= (old.to ?? Infinity)) {
    throw windowError(query, "The service returns more records than it counts.");
  }
  const skip = isComplete ? trail.unmet : [...trail.met, ...trail.unmet];
  return new QueryReader(spans.queryFor(span), { ...span, skip });
}

/** A row that no span gave again should have been deleted. If it is still there, the spans have left out others too. */
async function checkLeftovers(list: Query, field: string, leftovers: string[]): Promise<void> {
  if (leftovers.length === 0) return;
  const { rows } = await list.fetch({ offset: 0, limit: list.maxLimit });
  if (!rows.some(({ id }) => leftovers.includes(id))) return;
  throw paginationError(
    list.run,
    `Some records are in no span of ${field}, perhaps because they lack it, so the list is incomplete.`,
    { total: list.listTotal },
  );
}

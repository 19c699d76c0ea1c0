// Offsets end at a window. Where the rows can be sorted and filtered by time, a moving bound reads on beyond it.
import type { FilterRule, Paging } from "../../generated/rules.js";
import { ApiError, PaginationError } from "../errors.js";
import { fql } from "../fql.js";
import type { Input } from "../input/parameters.js";
import { Edge } from "./edge.js";
import type { Listing } from "./listing.js";
import { OffsetScan } from "./offset.js";
import type { Batch } from "./paginator.js";

/** Why the rows beyond a window cannot be read. */
interface Obstacle {
  reason: string;
  cause?: unknown;
}

function outOfReach(
  { id, operation, paging }: Listing,
  total: number | undefined,
  obstacle: Obstacle,
): PaginationError {
  const { fields } = operation.input.properties.filter as FilterRule;
  const message =
    `${id}: ${total ?? `at least ${paging.window}`} records match, but offsets reach only ${paging.window}, and ` +
    `${obstacle.reason}. Narrow the filter and read each part by itself, using ${fields.join(", ")}.`;
  return new PaginationError(message, { operationId: id, total, cause: obstacle.cause });
}

export async function* offsetBatches(listing: Listing): AsyncGenerator<Batch> {
  const { seek, window = Infinity } = listing.paging;
  const sort = (listing.query.sort as string | undefined) ?? seek?.field;
  if (seek && sort?.split(".")[0] === seek.field && Number(listing.query.offset ?? 0) < window) {
    yield* seekingBatches(listing, seek, sort.endsWith(".desc") ? "desc" : "asc");
    return;
  }

  const scan = new OffsetScan(listing, listing.query);
  yield* scan.batches();
  if (!scan.isCutOff || scan.total === scan.position) return;
  const reason = seek
    ? `only a sort by ${seek.field} that starts within them can go on`
    : "this operation cannot go on";
  throw outOfReach(listing, scan.total, { reason });
}

async function* seekingBatches(
  listing: Listing,
  seek: NonNullable<Paging["seek"]>,
  order: "asc" | "desc",
): AsyncGenerator<Batch> {
  const query: Input = { ...listing.query, sort: `${seek.field}.${order}` };
  const callerFilter = query.filter as string | undefined;
  const newEdge = (): Edge => new Edge(seek, order === "asc" ? 1 : -1);
  const start = Number(query.offset ?? 0);

  let scan = new OffsetScan(listing, query);
  let edge = newEdge();
  for await (const batch of scan.batches()) {
    edge.advance(batch.resources);
    yield batch;
  }
  const { total } = scan;
  if (scan.isCutOff && start > 0 && edge.ties >= scan.position - start) {
    // The tie may begin before the caller's offset, and those rows must not come with the next window.
    for await (const batch of new OffsetScan(listing, { ...query, offset: 0 }, start).batches())
      edge.addTies(batch.resources);
  }

  // A total of exactly one window is checked too, since a search engine may stop counting there.
  while (scan.isCutOff) {
    const [lastScan, lastEdge] = [scan, edge];
    const bound = fql[order === "asc" ? "gte" : "lte"](seek.field as "first_seen", edge.text);
    const filter = String(fql.and(callerFilter?.trim() ? fql.raw(callerFilter) : undefined, bound));
    scan = new OffsetScan(listing, { ...query, filter, offset: 0 });
    edge = newEdge();

    const obstacle = findObstacle(lastEdge, lastScan, seek.field) ?? (yield* beyond(lastEdge, scan, edge, seek.field));
    if (obstacle && lastScan.total === lastScan.position) return;
    if (obstacle) throw outOfReach(listing, total, obstacle);
  }
}

function findObstacle(edge: Edge, scan: OffsetScan, field: string): Obstacle | undefined {
  if (!edge.isSorted) return { reason: `the service did not sort them by ${field}` };
  return edge.ties >= scan.position ? { reason: `at least that many share the ${field} ${edge.text}` } : undefined;
}

/** Gives the rows of a window that begins at `bound`, without those already given. */
async function* beyond(
  bound: Edge,
  scan: OffsetScan,
  edge: Edge,
  field: string,
): AsyncGenerator<Batch, Obstacle | undefined> {
  const reason = `the service does not apply a bound on ${field}`;
  try {
    for await (const batch of scan.batches()) {
      // The rows on the bound must come again, so an empty window means that the filter was not understood.
      if (scan.position === 0 || batch.resources.some((row) => bound.isBehind(row))) return { reason };
      edge.advance(batch.resources);
      yield { meta: batch.meta, resources: batch.resources.filter((row) => !bound.takeRepeat(row)) };
    }
  } catch (cause) {
    if (scan.position === 0 && cause instanceof ApiError && cause.status === 400) return { reason, cause };
    throw cause;
  }
  return undefined;
}

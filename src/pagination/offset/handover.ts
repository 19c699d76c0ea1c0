// When one query takes over from another, it gives some of the same rows again. These keep them from coming twice.
import { type Batch, idsOf, type Row, subset } from "../run.js";
import { lostPlaceError, unstableError } from "./errors.js";
import { endOfForgotten } from "./forgotten.js";
import { isAscending, isConvincing, knownIn } from "./order.js";
import { QueryReader } from "./reader.js";
import { Tally, without } from "./trail.js";

/** The batch without the rows to skip, and which of those are still to come. */
export function skipRows(batch: Batch, skip: string[]): { batch: Batch; skip: string[] } {
  if (skip.length === 0) return { batch, skip };
  const ids = idsOf(batch.rows);
  const isSkipped = new Tally(skip).recognise(ids);
  const kept = batch.rows.map((row, index) => ({ row, index })).filter(({ index }) => !isSkipped[index]);
  const bookmarkAfter: Batch["bookmarkAfter"] = (count) => ({
    ...batch.bookmarkAfter(count),
    skip: without(skip, ids.slice(0, count)),
  });
  return { batch: subset({ ...batch, bookmarkAfter }, kept), skip: without(skip, ids) };
}

/** Reads the query again, for the rows that a reader has passed. After a resume it knows only the latest, by their hashes. */
export async function recallPassed({ query, trail, position, total }: QueryReader): Promise<Row[]> {
  const rereader = new QueryReader(query, undefined);
  const rows: Row[] = [];
  for await (const batch of rereader.read()) rows.push(...batch.rows);
  const ids = idsOf(rows);
  const isKnown = trail.seen.recognise(ids);
  if (trail.isWhole) return rows.filter((_, index) => isKnown[index]);

  const ranks = trail.ranksOf(ids);
  if (knownIn(ranks).length === 0) throw lostPlaceError(query.run);
  const isStable = !query.isShuffled && isAscending(knownIn(ranks));
  const halfPage = query.maxLimit / 2;
  const end = isStable ? isKnown.indexOf(true) : endOfForgotten(ranks, isKnown, halfPage);
  const isProven = end !== undefined && (isStable || isConvincing(knownIn(ranks.slice(end))));

  // An unread row of a long tie can come early in one order, and then it has its place much later in the other.
  const places = rereader.trail.ranksOf(ids).map((place, index) => place ?? (isStable ? index : Infinity));
  if (!isProven || places.slice(0, end).some((place) => place > (places[end] ?? 0) + halfPage)) {
    throw unstableError(query.run, position, total.trusted);
  }
  return rows.filter((_, index) => isKnown[index] || index < end);
}

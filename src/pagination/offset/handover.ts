// When one query takes over from another, it gives some of the same rows again. These keep them from coming twice.
import { type Batch, idsOf, type Row, subset } from "../run.js";
import { lostPlaceError } from "./errors.js";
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
export async function recallPassed({ query, trail }: QueryReader): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of new QueryReader(query, undefined).read()) rows.push(...batch.rows);
  const isKnown = trail.seen.recognise(idsOf(rows));
  const places = isKnown.flatMap((known, index) => (known ? index : []));
  if (places.length === 0 && !trail.isWhole) throw lostPlaceError(query.run);

  // Halfway through the known rows is past any forgotten one that a tie has mixed in, and before any unread one.
  const forgottenUpTo = trail.isWhole ? 0 : (places[Math.floor(places.length / 2)] ?? 0);
  return rows.filter((_, index) => isKnown[index] || index < forgottenUpTo);
}

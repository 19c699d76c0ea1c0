// Checks a bound by the service's own counts.
import { Obstacle } from "./errors.js";
import { isBadRequest, type Query } from "./query.js";

const TRIES_TO_ADD_UP = 6;

/** The query's total, which may be capped. */
export async function countOf(query: Query): Promise<number> {
  try {
    for (let tries = 0; tries < 3; tries++) {
      const { total, rows, isNotFound } = await query.fetch({ offset: 0, limit: 1 });
      if (isNotFound) return 0;
      if (total !== undefined && total >= rows.length) return total;
    }
  } catch (error) {
    if (isBadRequest(error))
      throw new Obstacle("The service refuses the bound that was added to the filter.", { cause: error });
    throw error;
  }
  throw new Obstacle("The service gives no total, which is needed to read the list in parts.");
}

export const agrees = (query: Query, whole: number, sum: number): boolean =>
  query.exact(whole) === undefined ? sum >= whole : sum === whole;

/** Whether the parts hold as many rows as the whole. Rows come and go while they are counted, so only a steady gap counts. */
export async function addsUp(whole: Query, parts: Query[]): Promise<boolean> {
  const gaps = new Set<number>();
  let before = await countOf(whole);
  for (let tries = 0; tries < TRIES_TO_ADD_UP && gaps.size < 2; tries++) {
    let sum = 0;
    // Changing the order makes a steady drift show as a gap in both directions.
    for (const part of tries % 2 === 0 ? parts : parts.toReversed()) sum += await countOf(part);
    if (agrees(whole, before, sum)) return true;
    const after = await countOf(whole);
    gaps.add(Math.sign(sum - before)).add(Math.sign(sum - after));
    before = after;
  }
  return gaps.size > 1;
}

// Checks bounds by the service's own counts.
import { windowError } from "./errors.js";
import type { Query } from "./query.js";

const TRIES_TO_COUNT = 3;
const ROUNDS_TO_AGREE = 6;

/** The query's total, which may be capped. */
export async function countOf(query: Query): Promise<number> {
  for (let tries = 0; tries < TRIES_TO_COUNT; tries++) {
    const { total, entries, isNotFound } = await query.fetch({ offset: 0, limit: 1 });
    if (isNotFound) return 0;
    if (total !== undefined && total >= Math.min(entries.length, 1)) return total;
  }
  throw windowError(query, "The service gives no total, which is needed to read the list in parts.");
}

/**
 * Whether two ways to measure one number agree. Rows come and go meanwhile, so they are measured until their ranges
 * meet. A round may fail to measure, and give `undefined`.
 */
export async function agree(measure: (round: number) => Promise<[number, number] | undefined>): Promise<boolean> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < ROUNDS_TO_AGREE; round++) {
    const pair = await measure(round);
    if (pair) pairs.push(pair);
    const [ones, others] = [pairs.map(([one]) => one), pairs.map(([, other]) => other)];
    if (Math.min(...ones) <= Math.max(...others) && Math.min(...others) <= Math.max(...ones)) return true;
  }
  return false;
}

/** Whether the parts hold as many rows as the whole. */
export const addsUp = (whole: Query, parts: Query[]): Promise<boolean> =>
  agree(async (round) => {
    // Rows that move from one part to the other are counted twice in one order, and not at all in the other.
    const inTurn = round % 2 === 0 ? parts : parts.toReversed();
    const [all, counts] = await Promise.all([countOf(whole), Promise.all(inTurn.map(countOf))]);
    const sum = counts.reduce((one, other) => one + other);
    return [all, whole.exact(all) === undefined ? Math.min(sum, all) : sum];
  });

// After a resume only the latest rows are remembered, so an unknown row may be one that was read and forgotten.
import { cutsIn, knownIn, MARGIN, type Ranks } from "./order.js";

/** The longest stretch of known rows. */
function longestRun(isKnown: boolean[]): { start: number; end: number } {
  let longest = { start: 0, end: 0 };
  let start = 0;
  for (const [index, isKnownRow] of isKnown.entries()) {
    if (!isKnownRow) start = index + 1;
    else if (index + 1 - start > longest.end - longest.start) longest = { start, end: index + 1 };
  }
  return longest;
}

/**
 * The index from which no row can be a forgotten one, if there is any. A shuffle mixes those only with the earliest
 * remembered rows, so none comes behind a run of known rows that has a cut in it and gets past `mixedRanks`.
 */
export function endOfForgotten(ranks: Ranks, isKnown: boolean[], mixedRanks: number): number | undefined {
  const { start, end } = longestRun(isKnown);
  const run = knownIn(ranks.slice(start, end));
  const hasCut = cutsIn(knownIn(ranks.slice(start))).some((cut) => cut >= MARGIN && cut <= run.length - MARGIN);
  return hasCut && run.some((rank) => rank >= mixedRanks) ? start : undefined;
}

// What the order of a page's known rows says. A rank is a row's place on the trail.
//
// Rows change places only among equal sort values. So a cut, where all the rows before it were read earlier than all
// those behind it, is where one group of ties ends and the next begins, unless a shuffle made it by chance.

/** It takes 26 rows in their old order, or 6 rows beside a shuffled group of 50. */
const CONVINCING_ODDS = 1e7;
/** How many rows it takes beside a tie of half a page, to show where it begins or ends. */
export const MARGIN = 6;

/** For each row of a page, its rank if it was read before the position. */
export type Ranks = (number | undefined)[];

export const knownIn = (ranks: Ranks): number[] => ranks.filter((rank) => rank !== undefined);

export const isAscending = (ranks: number[]): boolean =>
  ranks.every((rank, index) => rank >= (ranks[index - 1] ?? rank));

/** Each cut, as the number of rows before it. */
export function cutsIn(ranks: number[]): number[] {
  const lowestFrom = [...ranks];
  for (let index = ranks.length - 2; index >= 0; index--) {
    lowestFrom[index] = Math.min(...lowestFrom.slice(index, index + 2));
  }
  const cuts: number[] = [];
  let highest = -Infinity;
  for (const [index, rank] of ranks.entries()) {
    highest = Math.max(highest, rank);
    if (highest < (lowestFrom[index + 1] ?? -Infinity)) cuts.push(index + 1);
  }
  return cuts;
}

/** The lowest rank behind a cut that is late in the page, but before the last few rows, whose order may be chance. */
export function rankBehindLateCut(ranks: number[]): number {
  const cuts = cutsIn(ranks);
  const cut = cuts.findLast((rowsBefore) => rowsBefore <= ranks.length - MARGIN) ?? cuts[0];
  return cut === undefined ? (ranks[0] ?? 0) : Math.min(...ranks.slice(cut));
}

/** Whether one shuffled group would hardly ever leave as many rows outside its longest uncut stretch. */
export function isConvincing(ranks: number[]): boolean {
  const ends = [...cutsIn(ranks), ranks.length];
  const longest = Math.max(...ends.map((end, index) => end - (ends[index - 1] ?? 0)));
  const outside = Math.min(ranks.length - longest, Math.floor(ranks.length / 2));
  return waysToChoose(outside, ranks.length) >= CONVINCING_ODDS;
}

function waysToChoose(some: number, all: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < some; chosen++) ways *= (all - chosen) / (chosen + 1);
  return ways;
}

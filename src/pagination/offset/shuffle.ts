// What the order of a page's known rows says. A rank is a row's place on the trail.

/** Among fewer rows than this, a shuffle could look like a cut by chance. */
export const FEWEST_FOR_CUT = 16;
const FEWEST_BESIDE_CUT = 4;

interface Cut {
  highestBefore: number;
  lowestBehind: number;
}

export const isAscending = (ranks: number[]): boolean =>
  ranks.every((rank, index) => rank >= (ranks[index - 1] ?? rank));

/**
 * Rows change places only among equal sort values. So where all the rows before a cut were read earlier than all those
 * behind it, one such group ends, and the page has the beginning of every later group.
 *
 * Returns the cut that is nearest to the middle, and so the least likely to be chance.
 */
export function findCut(ranks: number[]): Cut | undefined {
  if (ranks.length < FEWEST_FOR_CUT) return undefined;
  const middle = Math.floor(ranks.length / 2);
  for (let distance = 0; distance <= middle - FEWEST_BESIDE_CUT; distance++) {
    for (const cut of [middle - distance, middle + distance]) {
      const highestBefore = Math.max(...ranks.slice(0, cut));
      const lowestBehind = Math.min(...ranks.slice(cut));
      if (highestBefore < lowestBehind) return { highestBefore, lowestBehind };
    }
  }
  return undefined;
}

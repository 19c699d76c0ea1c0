// How much of the trail goes into a checkpoint.
import type { Bookmark } from "../checkpoint.js";
import { type Trail, without } from "./trail.js";

/** Enough for an overlap of half a page, and few enough to keep a checkpoint under 2 kB. */
const USUAL_ROWS = 100;
/** A caller who deletes what it lists leaves a short trail. Kept whole, that shows which rows are new. */
const MOST_ROWS_OF_WHOLE_TRAIL = 1000;

interface ReaderState {
  trail: Trail;
  position: number;
  total: number | undefined;
  hasShifted: boolean;
  isShuffled: boolean;
  hasLargeTies: boolean;
}

/** Takes a snapshot just after `newIds` joined the trail, from which a bookmark can be made behind any of them. */
export function bookmarksOf(state: ReaderState, newIds: string[], pageLength: number): (count: number) => Bookmark {
  const { trail, position, total, hasShifted, isShuffled, hasLargeTies } = state;
  const { ahead, isWhole } = trail;
  const keepsAll = hasShifted && isWhole && trail.behind.length <= MOST_ROWS_OF_WHOLE_TRAIL;
  const kept = keepsAll ? MOST_ROWS_OF_WHOLE_TRAIL : isShuffled ? Math.max(2 * USUAL_ROWS, pageLength) : USUAL_ROWS;
  const forgotten = Math.max(0, trail.behind.length - kept - newIds.length);
  const latestFirst = trail.behind.slice(forgotten).reverse();

  return (count) => {
    const unread = newIds.slice(count);
    const behind = without(latestFirst, unread).reverse();
    return {
      offset: position - unread.length,
      total,
      behind: behind.slice(-kept),
      ahead,
      isShuffled: isShuffled || undefined,
      hasLargeTies: hasLargeTies || undefined,
      isWhole: (isWhole && forgotten === 0 && behind.length <= kept) || undefined,
    };
  };
}

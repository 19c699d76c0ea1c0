// How much of the trail goes into a checkpoint.
import type { Bookmark } from "../checkpoint.js";
import type { Trail } from "./trail.js";

/** Enough for a wide overlap and a tie of half a page before it, and few enough to keep a checkpoint under 2 kB. */
const USUAL_ROWS = 110;
/** A caller who deletes what it lists leaves a short trail. Kept whole, that shows which rows are new. */
const MOST_ROWS_OF_WHOLE_TRAIL = 1000;

interface ReaderState {
  trail: Trail;
  position: number;
  total: number | undefined;
  hasShifted: boolean;
  isShuffled: boolean;
  maxLimit: number;
}

/**
 * Takes a snapshot just after a page joined the trail, from which a bookmark can be made behind any of its new rows.
 * `isNew` has an entry for each row of that page.
 */
export function bookmarksOf(state: ReaderState, isNew: boolean[]): (count: number) => Bookmark {
  const { trail, position, total, hasShifted, isShuffled, maxLimit } = state;
  const { ahead, deleted, isWhole, firstRow } = trail;
  const keepsAll = hasShifted && isWhole && trail.behind.length <= MOST_ROWS_OF_WHOLE_TRAIL;
  const kept = keepsAll ? MOST_ROWS_OF_WHOLE_TRAIL : USUAL_ROWS + (isShuffled ? maxLimit : 0);
  const forgotten = Math.max(0, trail.behind.length - kept - isNew.length);
  const latest = trail.behind.slice(forgotten);

  return (count) => {
    // The position is at the first new row that the caller does not have. Any known rows behind that one are ahead.
    const firstUnread = isNew.flatMap((isNewRow, index) => (isNewRow ? index : []))[count] ?? isNew.length;
    const rest = isNew.slice(firstUnread);
    const behind = latest.slice(0, latest.length - rest.length);
    return {
      offset: position - rest.length,
      total,
      behind: behind.slice(-kept),
      ahead: [...latest.slice(behind.length).filter((_, index) => !rest[index]), ...ahead],
      firstRow,
      deletedCount: deleted.length || undefined,
      isShuffled: isShuffled || undefined,
      isWhole: (isWhole && forgotten === 0 && behind.length <= kept) || undefined,
    };
  };
}

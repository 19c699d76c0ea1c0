// Decides whether a page goes on from the rows already read, with nothing left out between them.
//
// A page can end within a group of tied rows, and the next reply may order that group differently. So the next page
// must hold the group's beginning. Its known rows show that it does, in one of two ways: they are exactly where they
// were, or their order has cuts that a shuffle would not make by chance. The second way holds however many rows have
// come or gone.
import { idsOf } from "../run.js";
import { endOfForgotten } from "./forgotten.js";
import { cutsIn, isAscending, isConvincing, knownIn, MARGIN, type Ranks } from "./order.js";
import { isTooSmallForProof } from "./overlap.js";
import type { ServicePage } from "./query.js";
import type { Trail } from "./trail.js";

/** A row whose sort value has changed turns up behind the overlap, so this many known rows come before it. */
const LEADING_ROWS = 40;

export interface Expectation {
  /** Where the first unread row was. */
  position: number;
  /** How many rows must be where they were, for that alone to count. */
  leastOverlap: number;
  /** The overlap that is used after trouble. */
  wideOverlap: number;
  /** How the total has changed since the position was last right, or 0 if that is not known. */
  totalChange: number;
  /** Whether rows have been seen to change places before. */
  wasShuffled: boolean;
}

export interface Acceptance {
  /** Whether the page begins with the last rows read, in their order. */
  isInPlace: boolean;
  /** The page's unknown rows count from here on. Those before may have been read and forgotten. */
  firstIndex: number;
}

/** A page, as it relates to the trail. */
interface Comparison extends Expectation {
  page: ServicePage;
  trail: Trail;
  isKnown: boolean[];
  ranks: Ranks;
}

/** Returns `undefined` if the page proves nothing. */
export function judge(page: ServicePage, trail: Trail, expectation: Expectation): Acceptance | undefined {
  const { position, leastOverlap, totalChange } = expectation;
  const ids = idsOf(page.rows);
  const isKnown = trail.seen.recognise(ids);
  const knownCount = isKnown.filter(Boolean).length;
  const isOverlapKnown = knownCount === position - page.offset && knownCount >= leastOverlap;
  // After a deletion, a shuffle could put the last rows first by chance, with an unread one before them.
  if (isOverlapKnown && totalChange >= 0 && trail.endsWith(ids.slice(0, knownCount))) {
    return { isInPlace: true, firstIndex: 0 };
  }
  if (page.offset === 0 && trail.isWhole) return { isInPlace: false, firstIndex: 0 };

  const comparison = { ...expectation, page, trail, isKnown, ranks: trail.ranksOf(ids) };
  const firstIndex = provenByCuts(comparison) ?? anchoredInStableOrder(comparison);
  return firstIndex === undefined ? undefined : { isInPlace: false, firstIndex };
}

function provenByCuts(comparison: Comparison): number | undefined {
  const { trail, isKnown, ranks, wideOverlap, wasShuffled } = comparison;
  const mixedRanks = wasShuffled && !isTooSmallForProof(wideOverlap) ? wideOverlap : 0;
  const known = knownIn(ranks);

  if (looksUnchanged(comparison) && (trail.isWhole || Math.min(...known) >= mixedRanks)) {
    // The count rules out forgotten rows and second copies, so less has to do where more cannot be had.
    if (isConvincing(known) || isConvincing(known.slice(0, LEADING_ROWS))) return 0;
    if (isTooSmallForProof(wideOverlap) && cutsIn(known).length > 0) return 0;
  }
  const firstIndex = trail.isWhole ? 0 : endOfForgotten(ranks, isKnown, mixedRanks);
  return firstIndex !== undefined && isConvincing(knownIn(ranks.slice(firstIndex))) ? firstIndex : undefined;
}

/** Whether the page has as many of the latest rows as it overlaps, which it does if no row has come or gone. */
function looksUnchanged({ page, trail, isKnown, ranks, position, totalChange }: Comparison): boolean {
  const hasBothEnds = isKnown[0] === true && ranks.includes(trail.behind.length - 1);
  return hasBothEnds && knownIn(ranks).length === position - page.offset && totalChange === 0;
}

/** In an order that has always been stable, a few known rows have to do if there are no more to be had. */
function anchoredInStableOrder(comparison: Comparison): number | undefined {
  const { trail, isKnown, ranks, wideOverlap, wasShuffled } = comparison;
  const known = knownIn(ranks);
  if (wasShuffled || !isAscending(known)) return undefined;
  const hasEnough = isTooSmallForProof(wideOverlap) ? known.length >= wideOverlap / 2 : holdsAllRemembered(comparison);
  if (!hasEnough) return undefined;
  return trail.isWhole ? 0 : isKnown.indexOf(true);
}

/** Whether the page has all that deletions have left of the rows in a checkpoint, with other rows on both sides. */
function holdsAllRemembered({ page, trail, ranks, totalChange }: Comparison): boolean {
  const isEnclosed = (page.offset === 0 || ranks[0] === undefined) && (page.isShort || ranks.at(-1) === undefined);
  return !trail.isWhole && isEnclosed && knownIn(ranks).length >= (totalChange < 0 ? 1 : MARGIN);
}

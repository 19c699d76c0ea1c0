// Decides whether a page goes on from the rows already read, with nothing left out between them.
//
// Every page is asked for so that it overlaps the last. If it has exactly as many known rows as it overlaps, then as
// many distinct rows have been seen as the position says, so reaching the end means having them all. Otherwise the list
// has shifted or its order is unstable, and the page counts only if its known rows show that it begins early enough.
import { idsOf } from "../run.js";
import type { ServicePage } from "./query.js";
import { FEWEST_FOR_CUT, findCut, isAscending } from "./shuffle.js";
import type { Trail } from "./trail.js";

export interface Expectation {
  /** Where the first unread row was. */
  position: number;
  /** Where it is thought to be now. The page was asked for with this in mind. */
  guess: number;
  /** The overlap that a doubtful page must have. */
  wideOverlap: number;
  /** How the total has changed since the position was last right, or 0 if that is not known. */
  totalChange: number;
  /** Whether rows have been seen to change places before. */
  wasShuffled: boolean;
}

export type Verdict =
  /** The page begins with the last rows read, in their order. */
  | { kind: "continues"; isKnown: boolean[] }
  /** Its known rows have moved, but no row can have been missed. The unknown ones count from `firstIndex` on. */
  | { kind: "rearranged"; isKnown: boolean[]; firstIndex: number; isShuffled: boolean }
  /** It proves nothing. The first unread row may be at `guess`. */
  | { kind: "doubtful"; guess: number }
  | { kind: "unfamiliar" };

export function judge(page: ServicePage, trail: Trail, expectation: Expectation): Verdict {
  const { offset, rows } = page;
  const { position, guess, wideOverlap, totalChange, wasShuffled } = expectation;
  const ids = idsOf(rows);
  const isKnown = trail.seen.recognise(ids);
  const knownIds = ids.filter((_, index) => isKnown[index]);
  const lastKnownId = knownIds.at(-1);
  if (lastKnownId === undefined) return { kind: "unfamiliar" };

  const isWide = offset === 0 || guess - offset >= wideOverlap;
  // After a deletion, a shuffle could put the last rows first by chance, with an unread one before them.
  const isInPlace = knownIds.length === position - offset && trail.endsWith(ids.slice(0, knownIds.length));
  if (isInPlace && (isWide || totalChange >= 0)) return { kind: "continues", isKnown };

  const doubtful: Verdict = { kind: "doubtful", guess: Math.max(0, position + totalChange) };
  if (!isWide) return doubtful;
  const ranks = trail.ranksOf(knownIds);
  const isShuffled = !isAscending(ranks);
  const hasRightCount = ranks.filter((rank) => rank < trail.behind.length).length === position - offset;
  const unreached = trail.behind.length - 1 - Math.max(...ranks);
  // After a resume, only the latest rows are remembered, so an unknown row before them may have been read.
  const mayBeginForgotten = !trail.isWhole && !isKnown[0];
  const isNearForgotten = !trail.isWhole && Math.min(...ranks) < wideOverlap / 2;
  if (hasRightCount && totalChange === 0 && unreached <= 0 && !(mayBeginForgotten && isNearForgotten)) {
    return { kind: "rearranged", isKnown, firstIndex: 0, isShuffled };
  }

  const knownUpTo = isKnown.lastIndexOf(true) + 1;
  if (offset > 0 && knownUpTo < wideOverlap / 2) return { kind: "doubtful", guess: offset + knownUpTo };
  // More copies of a record than expected may be the same ones again, or further ones that look alike.
  if (knownIds.length > guess - offset && trail.seen.countOf(lastKnownId) > 1) return doubtful;

  // A shuffle mixes forgotten rows with new ones, so the page must keep clear of them.
  const mayBeShuffled =
    isShuffled ||
    (wasShuffled && mayBeginForgotten) ||
    (unreached > 0 && ranks.length < FEWEST_FOR_CUT && !page.isShort);
  if (mayBeShuffled && isNearForgotten) return { kind: "doubtful", guess: offset + knownUpTo + Math.max(0, unreached) };
  if (mayBeginForgotten && !isNearForgotten) return { kind: "doubtful", guess: offset + isKnown.indexOf(true) };
  if ((isShuffled || (wasShuffled && offset > 0)) && findCut(ranks) === undefined) return doubtful;
  return { kind: "rearranged", isKnown, firstIndex: trail.isWhole ? 0 : isKnown.indexOf(true), isShuffled };
}

// A long export sends a new bound on first_seen for every window. Testing every image against each would make its time
// grow with the square of the images, so these bounds are looked up in the sorted list instead.
import type { FilterTree } from "../../fql/parser.js";
import { parseTime } from "../../time.js";
import type { Image } from "../../world/model.js";

function countBefore(oldestFirst: readonly Image[], time: number): number {
  let [low, high] = [0, oldestFirst.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((oldestFirst[middle]?.firstSeen ?? Infinity) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The images that match, or `undefined` if the filter is anything but `>=` and `<` on first_seen. */
export function withinSpan(oldestFirst: readonly Image[], filter: FilterTree, now: number): Image[] | undefined {
  let [start, end] = [0, oldestFirst.length];
  for (const part of filter.kind === "and" ? filter.parts : [filter]) {
    if (part.kind !== "condition" || part.field !== "first_seen") return undefined;
    const time = parseTime(part.values.join(), now);
    if (time === undefined) return undefined;
    if (part.operator === ">=") start = Math.max(start, countBefore(oldestFirst, time));
    else if (part.operator === "<") end = Math.min(end, countBefore(oldestFirst, time));
    else return undefined;
  }
  return oldestFirst.slice(start, end);
}

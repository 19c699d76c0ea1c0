// Either large ties in an unstable order, or rows that come and go, can be repaired. Together they cannot: a page may
// then look right by chance, with rows missing before it.
import type { Bookmark } from "../checkpoint.js";
import { idsOf } from "../run.js";
import type { Verdict } from "./judge.js";
import type { Query, ServicePage } from "./query.js";
import { FEWEST_FOR_CUT, findCut, isAscending } from "./shuffle.js";
import type { Total } from "./total.js";
import type { Trail } from "./trail.js";

export class Disturbance {
  #hasLargeTies: boolean;
  #hasChanged = false;

  constructor(
    private readonly query: Query,
    private readonly trail: Trail,
    private readonly total: Total,
    bookmark: Bookmark | undefined,
  ) {
    this.#hasLargeTies = bookmark?.hasLargeTies ?? false;
  }

  get hasLargeTies(): boolean {
    return this.#hasLargeTies;
  }

  get isBeyondRepair(): boolean {
    return this.#hasLargeTies && this.#hasChanged;
  }

  /** Takes note of a page before it joins the trail. A page that is turned down counts too. */
  record(page: ServicePage, verdict: Verdict, position: number): void {
    if (this.total.changeIn(page) !== 0) this.#hasChanged = true;
    if (verdict.kind === "continues") return;

    const ranks = this.trail.ranksOf(idsOf(page.rows));
    const isOneShuffledGroup = ranks.length >= FEWEST_FOR_CUT && !isAscending(ranks) && findCut(ranks) === undefined;
    if (isOneShuffledGroup) this.#hasLargeTies = true;

    // Under a capped total, a change shows only as more or fewer known rows than the page overlaps.
    const rowsBehind = ranks.filter((rank) => rank < this.trail.behind.length).length;
    const overlap = position - page.offset;
    // A page that ends soon after the position may end within a tie, and then a shuffle alone leaves known rows out.
    const reachesFar = page.rows.length - overlap >= Math.floor(this.query.maxLimit / 2);
    const hasMoved = rowsBehind > overlap || (reachesFar && ranks.length < overlap);
    if (verdict.kind === "rearranged" && hasMoved && !this.total.isUnchangedIn(page)) this.#hasChanged = true;
  }
}

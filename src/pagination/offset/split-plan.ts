// Finds spans of time that each hold fewer rows than the window, by asking the service to count.
import { addsUp, agrees, countOf } from "./counting.js";
import { Obstacle } from "./errors.js";
import type { Query } from "./query.js";
import { writeBound, writeTime } from "./sort-key.js";

/** From a time on, and before another, in milliseconds. The first part has no start and the last no end. */
export interface Part {
  from?: number | undefined;
  to?: number | undefined;
}

const SECOND = 1000;
const EARLIEST = 0;
/** In the year 2106. It is fixed, since the service's clock is not ours. */
const LATEST = 2 ** 32 * SECOND;
/** A smaller part is not worth the requests that it takes to find the next. */
const SMALLEST_SHARE_OF_WINDOW = 0.4;

/** Whole seconds are preferred, since the service may not read fractions. */
function middleOf(low: number, high: number): number {
  const unit = high - low >= 2 * SECOND ? SECOND : 1;
  return Math.floor((low + high) / 2 / unit) * unit;
}

export class SplitPlan {
  #isChecked = false;
  /** How long the last part was, as a first guess at the next. */
  #width = Infinity;

  constructor(
    private readonly query: Query,
    private readonly field: string,
  ) {}

  queryFor({ from, to }: Part): Query {
    const bound = (operator: string, time: number | undefined): string[] =>
      time === undefined ? [] : [writeBound(this.field, operator, writeTime(time))];
    return this.query.narrowedBy([...bound(">=", from), ...bound("<", to)]);
  }

  async partFrom(from: number | undefined): Promise<Part> {
    if (!this.#isChecked) await this.#checkBounds();
    const rest = this.queryFor({ from });
    const restCount = await countOf(rest);
    if (from !== undefined && this.#fits(restCount)) return { from };

    const { to, count } = await this.#findCut(from);
    const [part, later] = [this.queryFor({ from, to }), this.queryFor({ from: to })];
    if (agrees(rest, restCount, count + (await countOf(later))) || (await addsUp(rest, [part, later])))
      return { from, to };
    throw new Obstacle(`Split by ${this.field}, the parts do not add up to the whole.`);
  }

  /** One row is spared, for a service that wants offset + limit below the window. */
  #fits(count: number): boolean {
    return count < this.query.window - 1;
  }

  async #checkBounds(): Promise<void> {
    // A service that drops either bound, or both, finds rows in one of these empty spans.
    for (const time of [EARLIEST, LATEST]) {
      const count = await countOf(this.queryFor({ from: time, to: time }));
      if (count > 0) throw new Obstacle(`The service does not apply a bound on ${this.field}.`);
    }
    if (!(await addsUp(this.query, [this.queryFor({ from: EARLIEST })]))) {
      throw new Obstacle(
        `A bound on ${this.field} leaves out records: they lack it, or the service does not apply it.`,
      );
    }
    this.#isChecked = true;
  }

  async #findCut(from: number | undefined): Promise<{ to: number; count: number }> {
    let start = from ?? EARLIEST;
    let low = { to: start, count: 0 };
    let high = LATEST;
    let step = this.#width;
    while (high - low.to > 1) {
      const to = Math.min(low.to + step, middleOf(low.to, high));
      const count = await countOf(this.queryFor({ from, to }));
      if (!this.#fits(count)) {
        high = to;
        continue;
      }
      low = { to, count };
      step *= 2;
      if (count === 0) start = to;
      if (count >= this.query.window * SMALLEST_SHARE_OF_WINDOW) break;
    }
    if (low.count === 0) throw new Obstacle(`That many share one ${this.field}.`);
    this.#width = low.to - start;
    return low;
  }
}

// Finds spans of time that each hold fewer rows than the window, by asking the service to count.
import { writeTime } from "../../util/formats.js";
import { addsUp, countOf } from "./counting.js";
import { blameBounds, windowError } from "./errors.js";
import type { Query } from "./query.js";
import { writeBound } from "./sort-key.js";

/** From a time on, and before another, in milliseconds. The first span has no start and the last no end. */
export interface Span {
  from?: number | undefined;
  to?: number | undefined;
}

const SECOND = 1000;
const EARLIEST = 0;
/** In the year 2106. It is fixed, since the service's clock is not ours. */
const LATEST = 2 ** 32 * SECOND;
/** A smaller span is not worth the requests that it takes to find the next. */
const SMALLEST_SHARE_OF_WINDOW = 0.4;

/** Whole seconds are preferred, since the service may not read fractions. */
function middleOf(low: number, high: number): number {
  const unit = high - low >= 2 * SECOND ? SECOND : 1;
  return Math.floor((low + high) / 2 / unit) * unit;
}

export class SpanFinder {
  #isChecked = false;
  /** How long the last span was, as a first guess at the next. */
  #width = Infinity;

  constructor(
    private readonly list: Query,
    private readonly field: string,
  ) {}

  queryFor({ from, to }: Span): Query {
    const bound = (operator: string, time: number | undefined): string[] =>
      time === undefined ? [] : [writeBound(this.field, operator, writeTime(time))];
    return this.list.narrowedBy(...bound(">=", from), ...bound("<", to));
  }

  spanFrom(from: number | undefined): Promise<Span> {
    return this.#find(from).catch(blameBounds(this.list, `The service refuses the bounds on ${this.field}.`));
  }

  async #find(from: number | undefined): Promise<Span> {
    if (!this.#isChecked) await this.#checkBounds();
    const rest = this.queryFor({ from });
    if (this.#fits(await countOf(rest))) return { from };

    const to = await this.#findEnd(from);
    if (await addsUp(rest, [this.queryFor({ from, to }), this.queryFor({ from: to })])) return { from, to };
    throw windowError(this.list, `Split by ${this.field}, the parts do not add up to the whole.`);
  }

  /** One row is spared, for a service that wants offset + limit below the window. */
  #fits(count: number): boolean {
    return count < this.list.window - 1;
  }

  async #checkBounds(): Promise<void> {
    const { list, field } = this;
    // A service that drops either bound, or both, finds rows in one of these empty spans.
    for (const time of [EARLIEST, LATEST]) {
      const count = await countOf(this.queryFor({ from: time, to: time }));
      if (count > 0) throw windowError(list, `The service does not apply a bound on ${field}.`);
    }
    if (!(await addsUp(list, [this.queryFor({ from: EARLIEST })]))) {
      throw windowError(
        list,
        `A bound on ${field} leaves out records: they lack it, or the service does not apply it.`,
      );
    }
    this.#isChecked = true;
  }

  async #findEnd(from: number | undefined): Promise<number> {
    let start = from ?? EARLIEST;
    let low = { to: start, count: 0 };
    let high = LATEST;
    let step = this.#width;
    while (high - low.to > 1 && low.count < this.list.window * SMALLEST_SHARE_OF_WINDOW) {
      const to = Math.min(low.to + step, middleOf(low.to, high));
      const count = await countOf(this.queryFor({ from, to }));
      if (!this.#fits(count)) {
        high = to;
        continue;
      }
      low = { to, count };
      step *= 2;
      if (count === 0) start = to;
    }
    if (low.count === 0) throw windowError(this.list, `That many share one ${this.field}.`);
    this.#width = low.to - start;
    return low.to;
  }
}

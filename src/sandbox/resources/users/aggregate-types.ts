// How each type of aggregation splits values into buckets.
import { groupBy } from "../../../util/collections.js";
import type { Value } from "../../fql/matcher.js";
import { wildcard } from "../../../util/wildcard.js";
import { badRequest, quoted } from "../../refusal.js";
import { formatTime, parseTime } from "../../time.js";
import type { User } from "../../world/model.js";
import { createCalendar } from "./calendar.js";
import type { Schemas } from "../context.js";
import { sortBy } from "../listing.js";

export const MOST_BUCKETS = 10_000;
const PERCENTILES = [1, 5, 25, 50, 75, 95, 99];

/** One value of one user. */
export interface Sample {
  user: User;
  value: Value;
}

export type Group = Omit<Schemas["AggregateBucket"], "count"> & { samples: Sample[] };

type Split = (samples: Sample[], query: Schemas["AggregateQuery"], now: number) => Group[];

export function readTime(name: string, text: string | undefined, now: number): number | undefined {
  return text ? (parseTime(text, now) ?? badRequest(`${name} must be a date, not ${quoted(text)}`)) : undefined;
}

/** The useful part of a regular expression, `|` and `.*`, without the risk of one that never ends. */
function termPattern(pattern: string): (term: string) => boolean {
  const alternatives = pattern.split("|").map((part) => wildcard(part.replaceAll(".*", "*").replaceAll("\\.", ".")));
  return (term) => alternatives.some((fits) => fits(term));
}

const terms: Split = (samples, { include, exclude }) => {
  const isIncluded = include ? termPattern(include) : () => true;
  const isExcluded = exclude ? termPattern(exclude) : () => false;
  const groups = [...groupBy(samples, (sample) => sample.value)]
    .filter(([label]) => isIncluded(String(label)) && !isExcluded(String(label)))
    .map(([label, members]) => ({ label, samples: members }));
  const byLabel = sortBy(groups, (group) => group.label, "asc");
  return sortBy(byLabel, (group) => group.samples.length, "desc");
};

const dateHistogram: Split = (samples, { interval = "", time_zone, extended_bounds, min_doc_count }, now) => {
  const calendar = createCalendar(interval, time_zone);
  const periods: Map<number, Sample[]> = groupBy(samples, (sample) => calendar.periodOf(Number(sample.value)));
  for (const bound of [extended_bounds?.min, extended_bounds?.max]) {
    const time = readTime("extended_bounds", bound, now);
    if (time !== undefined) periods.set(calendar.periodOf(time), periods.get(calendar.periodOf(time)) ?? []);
  }
  const inOrder = (): number[] => [...periods.keys()].sort((a, b) => a - b);
  const [first = 0, ...later] = inOrder();
  for (let period = first; !min_doc_count && period < (later.at(-1) ?? first); period = calendar.next(period)) {
    periods.set(period, periods.get(period) ?? []);
    if (periods.size > MOST_BUCKETS) badRequest(`over ${MOST_BUCKETS} buckets: widen interval, or set min_doc_count`);
  }
  return inOrder().map((period) => {
    const label = calendar.startOf(period);
    return { label, key_as_string: formatTime(label), samples: periods.get(period) ?? [] };
  });
};

function span(
  samples: Sample[],
  from: number | undefined,
  to: number | undefined,
  write: (end: number) => string,
): Group {
  const [string_from, string_to] = [from, to].map((end) => (end === undefined ? undefined : write(end)));
  const within = samples.filter(
    ({ value }) => Number(value) >= (from ?? -Infinity) && Number(value) < (to ?? Infinity),
  );
  return { label: `${string_from ?? "*"}-${string_to ?? "*"}`, from, to, string_from, string_to, samples: within };
}

const numbersOf = (samples: Sample[]): number[] => samples.map(({ value }) => Number(value)).sort((a, b) => a - b);
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const metric =
  (compute: (ascending: number[]) => number | undefined): Split =>
  (samples) => [{ value: compute(numbersOf(samples)), samples }];

/** The types that work on any field. */
export const TERM_TYPES: Record<string, Split> = {
  terms,
  cardinality: (samples) => [{ value: new Set(samples.map((sample) => sample.value)).size, samples }],
};

/** The types that need numbers, which among a user's fields means dates. */
export const NUMERIC_TYPES: Record<string, Split> = {
  date_histogram: dateHistogram,
  date_range: (samples, { date_ranges = [] }, now) =>
    date_ranges.map(({ from, to }) => span(samples, readTime("from", from, now), readTime("to", to, now), formatTime)),
  range: (samples, { ranges = [] }) => ranges.map(({ From, To }) => span(samples, From, To, String)),
  min: metric((numbers) => numbers[0]),
  max: metric((numbers) => numbers.at(-1)),
  sum: metric(sum),
  avg: metric((numbers) => (numbers.length > 0 ? sum(numbers) / numbers.length : undefined)),
  percentiles(samples, { percents = [] }) {
    if (percents.some((percent) => percent < 0 || percent > 100)) badRequest("percents must be from 0 to 100");
    const numbers = numbersOf(samples);
    return (percents.length > 0 ? percents : PERCENTILES).map((label) => ({
      label,
      value: numbers[Math.max(0, Math.ceil((label / 100) * numbers.length) - 1)],
      samples,
    }));
  },
};

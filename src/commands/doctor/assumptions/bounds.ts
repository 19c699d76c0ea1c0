// What reading past the window rests on: sorts, and bounds in a filter.
import { isRecord, propertyOf } from "../../../client/util/json.js";
import { type Filter, fql } from "../../../index.js";
import { findParameter } from "../../../spec/model.js";
import { type Assumption, giveUp, operation, type Page, refute, sameValues, type Trial } from "./assumption.js";
import { countShared, pageOfSeveral } from "./pages.js";

const PAST_THE_WINDOW = "paginate() on this list throws a PaginationError where it would read past 10,000 records.";
const LONG_AGO = "1970-01-01T00:00:00Z";
const FAR_AHEAD = "2100-01-01T00:00:00Z";

/** The spec names the field at run time. A time field stands in for it, as one that the builder lets have bounds. */
const asBounded = (field = ""): "first_seen" => field as "first_seen";

const middleOf = <Value>(values: Value[]): Value | undefined => values[Math.floor(values.length / 2)];

/** The service may write a time as text, with or without a zone, or as a number of seconds or milliseconds. */
function toTime(value: unknown): number {
  const text = String(value);
  if (/^\d+$/.test(text)) return Number(text) < 1e11 ? Number(text) * 1000 : Number(text);
  return Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
}

const writeTime = (time: number): string => new Date(time).toISOString().replace(".000", "");

function checkTimesAscend(values: unknown[]): void {
  const times = values.map(toTime).filter(Number.isFinite);
  if (
    !sameValues(
      times,
      times.toSorted((a, b) => a - b),
    )
  )
    refute("The records did not come in the order of the sort.");
}

const seek: Assumption = {
  id: "seek",
  statement: "A bound on the list's key field cuts the sorted list where that key begins, into parts that add up.",
  affects: PAST_THE_WINDOW,
  appliesTo: (endpoint) => endpoint.operation["x-pagination"]?.seek !== undefined,
  async test(trial) {
    const field = asBounded(trial.endpoint.operation["x-pagination"]?.seek?.field);
    const isTime = findParameter(trial.endpoint, "filter")?.["x-fql-fields"]?.[field]?.type === "date";
    const where = (filter?: Filter): Promise<Page> =>
      trial.page({ sort: `${field}.asc`, filter: filter && String(filter) });
    const keysIn = ({ rows }: Page): unknown[] => rows.map((row) => propertyOf(row, field)).filter(Boolean);

    await pageOfSeveral(trial);
    const all = await where();
    const keys = keysIn(all);
    if (keys.length === 0) refute(`Sorted by ${field}, the list has no record with that field.`);
    const pivot = middleOf([...new Set(keys)].slice(1)) ?? giveUp(`It needs two records that differ in ${field}.`);
    const isEpoch = isTime && /^\d+$/.test(JSON.stringify(pivot).replaceAll('"', ""));
    const bound = isEpoch ? writeTime(toTime(pivot)) : typeof pivot === "string" ? pivot : JSON.stringify(pivot);
    const [from, before] = [fql.gte(field, bound), fql.lt(field, bound)];

    const cut = keys.indexOf(pivot);
    const [later, earlier] = await Promise.all([where(from), where(fql.and(fql.or(from, before), before))]);
    if (!sameValues(keysIn(later).slice(0, keys.length - cut), keys.slice(cut)))
      refute(`A lower bound on ${field} gave the wrong records.`);
    if (!sameValues(keysIn(earlier), keys.slice(0, cut))) refute(`An upper bound on ${field} gave the wrong records.`);
    const { total: whole = 0 } = all;
    const { totalCap } = trial.endpoint.operation["x-pagination"] ?? {};
    const sum = (earlier.total ?? 0) + (later.total ?? 0);
    if (whole === totalCap?.value ? sum < whole : sum !== whole) {
      refute(`Cut by ${field}, a total of ${whole} falls into parts that add up to ${sum}.`);
    }
    return `Bounds on ${field} cut ${keys.length} sorted records at the right place.`;
  },
};

/** The field by which a list is split need not be in its records, so any time in them serves as a guess. */
function timesIn(rows: unknown[], field: string): number[] {
  const entries = rows.filter(isRecord).flatMap((row) => Object.entries(row));
  const named = entries.filter(([name]) => name.startsWith(field));
  const values = (named.length > 0 ? named : entries).map(([, value]) => String(value));
  const times = values.filter((value) => /^(\d{4}-\d\d-\d\dT|\d{10}$|\d{13}$)/.test(value)).map(toTime);
  return [...new Set(times.filter(Number.isFinite))].sort((a, b) => a - b);
}

async function testSplit(trial: Trial): Promise<string> {
  const { split, totalCap } = trial.endpoint.operation["x-pagination"] ?? {};
  const field = asBounded(split?.field);
  const span = (from: string, to: string): Promise<Page> =>
    trial.page({ filter: String(fql.and(fql.gte(field, from), fql.lt(field, to))) });

  const all = await pageOfSeveral(trial);
  for (const time of [LONG_AGO, FAR_AHEAD]) {
    if ((await span(time, time)).rows.length > 0) refute(`An empty span of ${field} has records in it.`);
  }

  const times = timesIn(all.rows, field).map(writeTime);
  const pivot = middleOf(times.slice(1)) ?? giveUp("It needs two records with different times.");
  // A total that has stopped counting cannot be added up, so a short span stands in for the whole list.
  const isCapped = all.total === totalCap?.value;
  const near = (step: number): string | undefined => times[times.indexOf(pivot) + step];
  const [start, end] = isCapped ? [near(-1) ?? LONG_AGO, near(1) ?? FAR_AHEAD] : [LONG_AGO, FAR_AHEAD];
  const [whole, early, late] = await Promise.all([
    isCapped ? span(start, end) : all,
    span(start, pivot),
    span(pivot, end),
  ]);

  if (whole.total === undefined || whole.total === totalCap?.value)
    giveUp("The service's totals are missing or capped.");
  const [first, second] = [early.total ?? 0, late.total ?? 0];
  const detail = `Split by ${field}, ${whole.total} records fall into parts of ${first} and ${second}.`;
  if (first + second !== whole.total) refute(detail);
  if (countShared(trial.endpoint, early, late) > 0) refute(`Split by ${field}, a record is in both parts.`);
  return first > 0 && second > 0 ? detail : giveUp("No time was found that has records on both sides of it.");
}

const split: Assumption = {
  id: "split",
  statement: "Spans of time in a filter divide the list into parts whose totals add up.",
  affects: PAST_THE_WINDOW,
  appliesTo: (endpoint) => endpoint.operation["x-pagination"]?.split !== undefined,
  test: testSplit,
};

const alertSort: Assumption = {
  id: "alert-sort",
  statement: "Alerts are sorted with a dot, as in `last_seen.desc`.",
  affects: "The `sort` parameter of the alerts is refused or ignored.",
  appliesTo: operation("SearchAndReadContainerAlerts"),
  async test(trial) {
    const timesBy = async (direction: string): Promise<unknown[]> =>
      (await trial.page({ sort: `last_seen.${direction}` })).rows.map((row) => propertyOf(row, "last_seen_timestamp"));
    await pageOfSeveral(trial);
    const [ascending, descending] = await Promise.all([timesBy("asc"), timesBy("desc")]);
    if (ascending.length === 0 || descending.length === 0) refute("With the sort, no records came.");
    checkTimesAscend(ascending);
    checkTimesAscend(descending.toReversed());
    const times = new Set([...ascending, ...descending].map(toTime).filter(Number.isFinite));
    return times.size > 1
      ? "Both directions gave the right order."
      : giveUp("It needs two alerts with different times.");
  },
};

export const BOUND_ASSUMPTIONS = [seek, split, alertSort];

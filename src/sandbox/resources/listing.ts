// Filtering, sorting, paging and counting, as the spec describes them for the operation at hand.
import { compileFilter, type Matcher, type Readers, readsClock, type Value } from "../fql/matcher.js";
import { findParameter } from "../../spec/model.js";
import { groupBy } from "../../util/collections.js";
import { sliceWithShuffledTies } from "../quirks.js";
import { badRequest, quoted } from "../refusal.js";
import { type FindingSeverity, SEVERITIES, type Severity } from "../world/model.js";
import type { Answer, Context, Schemas } from "./context.js";

export type ListContext = Context<{ filter?: string; sort?: string; limit?: number; offset?: number }>;
export type SortKeys<Row> = Record<string, (row: Row) => Value | undefined>;

const USUAL_PAGE_SIZE = 100;

export function matcherOf<Row>(
  { endpoint, query, now }: Context<{ filter?: string }>,
  readers: Readers<Row>,
): Matcher<Row> {
  const fields = findParameter(endpoint, "filter")?.["x-fql-fields"] ?? {};
  const orderedText = endpoint.operation["x-pagination"]?.seek?.field;
  return compileFilter(query.filter, { fields, readers, now, orderedText });
}

/** Sorts a copy. Ties keep their order, and rows without a key come last in either direction. */
export function sortBy<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => Value | undefined,
  direction: "asc" | "desc",
): Row[] {
  const sign = direction === "asc" ? 1 : -1;
  const keyed = rows.map((row) => ({ row, key: keyOf(row) }));
  keyed.sort(({ key: a }, { key: b }) =>
    a === b ? 0 : a === undefined ? 1 : b === undefined ? -1 : a < b ? -sign : sign,
  );
  return keyed.map(({ row }) => row);
}

export function applySort<Row>(
  rows: readonly Row[],
  sort: string,
  separator: string,
  keys: SortKeys<Row>,
  fields = Object.keys(keys),
): Row[] {
  const [field = "", direction = "asc", ...rest] = sort.split(separator);
  if (!fields.includes(field) || (direction !== "asc" && direction !== "desc") || rest.length > 0) {
    badRequest(
      `cannot sort by ${quoted(sort)}. Allowed: ${fields.join(", ")}, with ${separator}asc or ${separator}desc`,
    );
  }
  const keyOf = keys[field];
  if (!keyOf) throw new Error(`the sandbox has no key for the sort field ${field}`);
  return sortBy(rows, keyOf, direction);
}

/** Where the spec lists no sort fields, all of `keys` are allowed. */
export function sorted<Row>(
  { endpoint, query }: ListContext,
  rows: readonly Row[],
  keys: SortKeys<Row>,
): readonly Row[] {
  const parameter = findParameter(endpoint, "sort");
  if (!parameter || !query.sort) return rows;
  return applySort(rows, query.sort, parameter["x-sort-separator"] ?? ".", keys, parameter["x-sort-fields"]);
}

/** A limit of 0 counts as none given. */
export const limitOf = ({ endpoint, query }: Context<{ limit?: number | string }>): number =>
  Number(query.limit) || Number(findParameter(endpoint, "limit")?.schema.default) || USUAL_PAGE_SIZE;

/** What the request sorts by, if anything. */
export function sortKeyOf<Row>({ query }: ListContext, keys: SortKeys<Row>): SortKeys<Row>[string] | undefined {
  return keys[query.sort?.split(/[.|]/)[0] ?? ""];
}

/** `sortKey` is what the rows are in order of. It tells which of them tie. */
export function paged<Row, Shown>(
  context: ListContext,
  rows: readonly Row[],
  render: (row: Row) => Shown,
  sortKey: ((row: Row) => unknown) | undefined,
): Answer<Shown[]> {
  const { endpoint, quirks, world } = context;
  const { offset = 0 } = context.query;
  const limit = limitOf(context);
  const { window = Infinity, totalCap } = endpoint.operation["x-pagination"] ?? {};
  const reach = quirks.strictWindow ? window - 1 : window;
  const end = offset + limit;
  if (end > reach) badRequest(`offset + limit must be at most ${reach}, not ${end}`);

  const page =
    quirks.unstableTies && sortKey
      ? sliceWithShuffledTies(rows, { start: offset, end }, sortKey, world.shuffles)
      : rows.slice(offset, end);
  const total = quirks.cappedTotal && totalCap ? Math.min(rows.length, totalCap.value) : rows.length;
  return { resources: page.map(render), pagination: { offset, limit, total } };
}

/** Computes the rows of a query once, for all of its pages. `version` is whatever else they depend on. */
export function cachedRows<Rows>(context: ListContext, compute: () => Rows, version?: unknown): Rows {
  const { world, endpoint, viewer, query, now } = context;
  const fields = findParameter(endpoint, "filter")?.["x-fql-fields"] ?? {};
  const clock = readsClock(query.filter, fields) ? now : 0;
  return world.cached(
    [endpoint.id, viewer, clock, version, { ...query, limit: undefined, offset: undefined }],
    compute,
  );
}

/** A bucket for each label, largest first. */
export function countBy<Row>(rows: Iterable<Row>, labelOf: (row: Row) => string): Required<Schemas["Bucket"]>[] {
  const buckets = [...groupBy(rows, labelOf)].map(([label, group]) => ({ label, count: group.length }));
  return sortBy(buckets, (bucket) => bucket.count, "desc");
}

export const countOf = <Row>(rows: readonly Row[], test: (row: Row) => boolean): number => rows.filter(test).length;

export const rankOf = (severity: FindingSeverity): number => SEVERITIES.findIndex((each) => each === severity) + 1;

/** A count for each severity, worst first, zeros included. */
export const countBySeverity = (
  findings: readonly { severity: FindingSeverity }[],
): { severity: Severity; count: number }[] =>
  SEVERITIES.toReversed().map((severity) => ({
    severity,
    count: countOf(findings, (finding) => finding.severity === severity),
  }));

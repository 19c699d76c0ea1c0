import { compileFilter, type Readers, type Value } from "../../fql/matcher.js";
import { badRequest } from "../../refusal.js";
import { spec } from "../../../spec/published.js";
import type { User } from "../../world/model.js";
import { type Group, MOST_BUCKETS, NUMERIC_TYPES, readTime, type Sample, TERM_TYPES } from "./aggregate-types.js";
import type { Handlers, Schemas } from "../context.js";
import { applySort, type SortKeys } from "../listing.js";
import { userReaders } from "./records.js";

type Query = Schemas["AggregateQuery"];

/** One request's clock, and how many more buckets it may make. */
interface Job {
  now: number;
  bucketsLeft: number;
}

const USUAL_TERM_COUNT = 10;
const QUERY_SCHEMA = spec.components.schemas.AggregateQuery;

const DATE_READERS: Readers<User> = {
  created_at: (user) => user.createdAt,
  last_login_at: (user) => user.lastLoginAt,
  updated_at: (user) => user.updatedAt,
};

const byCount = (group: Group): number => group.samples.length;
const byLabel = (group: Group): Value | undefined => group.label as Value | undefined;
const SORT_KEYS: SortKeys<Group> = { _count: byCount, count: byCount, _key: byLabel, _term: byLabel, label: byLabel };

const valuesOf = (found: ReturnType<Readers<User>[string]>): readonly Value[] =>
  typeof found === "object" ? found : found === undefined ? [] : [found];

function lookUp<Entry>(table: Record<string, Entry>, key: string | undefined, name: string): Entry {
  const entry = key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
  return entry ?? badRequest(`an aggregate's ${name} must be one of ${Object.keys(table).join(", ")}`);
}

function select(users: User[], { filter, q }: Query, now: number): User[] {
  const readers = userReaders(now);
  const matches = compileFilter(filter, {
    fields: QUERY_SCHEMA?.properties?.filter?.["x-fql-fields"] ?? {},
    readers,
    now,
  });
  const holdsText = (user: User, text: string): boolean =>
    Object.values(readers).some((read) =>
      valuesOf(read(user)).some((value) => typeof value === "string" && value.toLowerCase().includes(text)),
    );
  return users.filter((user) => matches(user) && (!q || holdsText(user, q.toLowerCase())));
}

function sample(users: User[], { type = "", field = "", missing }: Query, now: number): Sample[] {
  const readers = type in NUMERIC_TYPES ? DATE_READERS : { ...userReaders(now), ...DATE_READERS };
  const read = lookUp(readers, field, `field, for the type ${type},`);
  const fallback = field in DATE_READERS ? readTime("missing", missing, now) : missing || undefined;
  return users.flatMap((user) => {
    const values = valuesOf(read(user));
    return (values.length > 0 ? values : valuesOf(fallback)).map((value) => ({ user, value }));
  });
}

/** A bucket for each filter, and on request one for the users whom none matches. */
function splitByFilters(users: User[], wanted: Schemas["AggregateFilters"], now: number): Group[] {
  const toGroup = (label: string, members: User[]): Group => ({
    label,
    samples: members.map((user) => ({ user, value: label })),
  });
  const groups = Object.entries(wanted.filters).map(([label, filter]) =>
    toGroup(label, select(users, { filter }, now)),
  );
  if (!wanted.other_bucket && !wanted.other_bucket_key) return groups;
  const matched = new Set(groups.flatMap(({ samples }) => samples.map(({ user }) => user)));
  const others = users.filter((user) => !matched.has(user));
  return [...groups, toGroup(wanted.other_bucket_key || "_other_", others)];
}

function splitByField(users: User[], query: Query, now: number): Group[] {
  const { type = "" } = query;
  const [, needed] = Object.entries(QUERY_SCHEMA?.["x-required-by-type"] ?? {}).find(([name]) => name === type) ?? [];
  const given = needed && query[needed as "interval" | "ranges" | "date_ranges"];
  if (needed && !given?.length) badRequest(`an aggregate of the type ${type} needs ${needed}`);
  const splitByType = lookUp({ ...TERM_TYPES, ...NUMERIC_TYPES }, type, "type");
  return splitByType(sample(users, query, now), query, now);
}

function split(users: User[], query: Query, now: number): Group[] {
  const { field = "", filters_spec, sort, min_doc_count = 0, max_doc_count } = query;
  const selected = select(users, query, now);
  const all = filters_spec ? splitByFilters(selected, filters_spec, now) : splitByField(selected, query, now);
  const groups = all.filter(
    // Some SDKs send 0 for every number that is not set.
    (group) => byCount(group) >= min_doc_count && byCount(group) <= (max_doc_count || Infinity),
  );
  return sort ? applySort(groups, sort, "|", { ...SORT_KEYS, [field]: byLabel }) : groups;
}

function aggregate(users: User[], query: Query, job: Job): Schemas["AggregateResult"] {
  const { name = "", type, from = 0, size, sub_aggregates: nested = [] } = query;
  const groups = split(users, query, job.now);
  const shown = groups.slice(from, type === "terms" ? from + (size || USUAL_TERM_COUNT) : undefined);
  job.bucketsLeft -= shown.length;
  if (job.bucketsLeft < 0) badRequest(`the request would make over ${MOST_BUCKETS} buckets`);
  // Without a bucket to run in, a bad nested aggregate would go unnoticed.
  if (shown.length === 0) for (const inner of nested) aggregate([], inner, job);

  const buckets = shown.map(({ samples, ...bucket }): Schemas["AggregateBucket"] => {
    const members = [...new Set(samples.map(({ user }) => user))];
    const results = nested.map((inner) => aggregate(members, inner, job));
    return { ...bucket, count: members.length, sub_aggregates: results.length > 0 ? results : undefined };
  });
  const total = (list: Group[]): number => list.reduce((count, group) => count + byCount(group), 0);
  return { name, buckets, ...(type === "terms" && { sum_other_doc_count: total(groups) - total(shown) }) };
}

export const aggregateHandlers: Handlers = {
  aggregateUsersV1({ world, viewer, body, now }) {
    const job = { now, bucketsLeft: MOST_BUCKETS };
    const users = world.usersOf(viewer);
    return { resources: body.map((query) => aggregate(users, query, job)) };
  },
};

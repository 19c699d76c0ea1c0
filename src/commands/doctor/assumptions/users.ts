// What the spec assumes about users, their aggregates, and text in filters.
import { propertyOf } from "../../../client/util/json.js";
import { fql } from "../../../index.js";
import { spec } from "../../../spec/published.js";
import { errorsIn, explainStatus, isRejection, isSuccess, listIn, resourcesIn } from "../tenant.js";
import { type Assumption, giveUp, operation, refute, sameValues, textOf, type Trial } from "./assumption.js";

const NO_SUCH_USER = "00000000-0000-4000-8000-000000000000";
const HOUR = 3_600_000;
const LONGEST_HOURS: Record<string, number> = { year: 366 * 24, month: 31 * 24, week: 7 * 24, day: 24, hour: 1 };

function someUser(trial: Trial): { uuid: string; uid: string; createdAt: number } {
  const user = trial.rowsOf("retrieveUsersGETV1").find((row) => textOf(row, "uid")) ?? giveUp("It needs a user.");
  return { uuid: textOf(user, "uuid"), uid: textOf(user, "uid"), createdAt: Date.parse(textOf(user, "created_at")) };
}

const suggestionsFor = (field: string): string[] =>
  spec.components.schemas.AggregateQuery?.properties?.[field]?.["x-suggestions"] ?? [];

/** Runs several aggregates in one request, and gives the buckets of each. */
async function bucketsOf(trial: Trial, queries: object[]): Promise<unknown[][]> {
  const named = queries.map((query, index) => ({ ...query, name: `check_${index}` }));
  const { rows } = await trial.page({}, named);
  return named.map(({ name }) =>
    listIn(
      propertyOf(
        rows.find((row) => textOf(row, "name") === name),
        "buckets",
      ),
    ),
  );
}

const countIn = (buckets: unknown[] = []): number =>
  buckets.reduce<number>((sum, bucket) => sum + (Number(propertyOf(bucket, "count")) || 0), 0);

/** Aggregates over one user, so that the right answers are known. */
async function aboutOneUser(trial: Trial, queries: object[]): Promise<unknown[][]> {
  const filter = String(fql.eq("uid", someUser(trial).uid));
  const all = [{ type: "terms", field: "status" }, ...queries].map((query) => ({
    field: "created_at",
    ...query,
    filter,
  }));
  const [control, ...answers] = await bucketsOf(trial, all);
  return countIn(control) === 1 ? answers : giveUp("An aggregate could not be narrowed to one user.");
}

const aggregateFilter: Assumption = {
  id: "aggregate-filter",
  statement: "An aggregate's filter has the fields of a user search.",
  affects: "A filtered aggregateUsersV1 is refused, or counts the wrong users.",
  appliesTo: operation("aggregateUsersV1"),
  async test(trial) {
    const { uid } = someUser(trial);
    const filters = [undefined, String(fql.eq("uid", uid)), String(fql.ne("uid", uid))];
    const queries = filters.map((filter) => ({ type: "terms", field: "status", filter }));
    const [all = 0, one, others] = (await bucketsOf(trial, queries)).map(countIn);
    if (all < 2) giveUp("It needs two users.");
    const detail = `Of ${all} users, a filter on uid counted ${one}, and its opposite ${others}.`;
    return one === 1 && others === all - 1 ? detail : refute(detail);
  },
};

const aggregateTypes: Assumption = {
  id: "aggregate-types",
  statement: "An aggregate's `type` takes the values that the spec suggests.",
  affects: "aggregateUsersV1 is refused or empty with those types.",
  appliesTo: operation("aggregateUsersV1"),
  async test(trial) {
    const counting: Record<string, object> = {
      terms: { field: "status" },
      date_histogram: { interval: "year" },
      date_range: { date_ranges: [{ from: "1970-01-01T00:00:00Z", to: "2100-01-01T00:00:00Z" }] },
      range: { ranges: [{ From: 0, To: Date.parse("2100-01-01") }] },
      filters: { filters_spec: { filters: { own: String(fql.eq("uid", someUser(trial).uid)) } } },
    };
    const types = suggestionsFor("type");
    const answers = await aboutOneUser(
      trial,
      types.map((type) => ({ type, ...counting[type] })),
    );
    const hasValue = (bucket: unknown): boolean => typeof propertyOf(bucket, "value") === "number";
    const wrong = types.filter((type, index) =>
      type in counting ? countIn(answers[index]) !== 1 : !answers[index]?.some(hasValue),
    );
    return wrong.length === 0
      ? `All ${types.length} gave a result for one user.`
      : refute(`These gave no fitting result: ${wrong.join(", ")}.`);
  },
};

const aggregateIntervals: Assumption = {
  id: "aggregate-intervals",
  statement: "A date histogram's `interval` takes the values that the spec suggests.",
  affects: "A date histogram is refused, or has the wrong buckets, with those intervals.",
  appliesTo: operation("aggregateUsersV1"),
  async test(trial) {
    const { createdAt } = someUser(trial);
    if (Number.isNaN(createdAt)) giveUp("It needs a user with a created_at.");
    const intervals = suggestionsFor("interval");
    const answers = await aboutOneUser(
      trial,
      intervals.map((interval) => ({ type: "date_histogram", interval })),
    );
    const wrong = intervals.filter((interval, index) => {
      const bucket = answers[index]?.find((each) => countIn([each]) === 1);
      const age = createdAt - (Date.parse(textOf(bucket, "key_as_string")) || Number(propertyOf(bucket, "label")));
      return !(age >= 0 && age < (LONGEST_HOURS[interval] ?? Infinity) * HOUR);
    });
    return wrong.length === 0
      ? `All ${intervals.length} put one user in the right bucket.`
      : refute(`These gave the wrong bucket: ${wrong.join(", ")}.`);
  },
};

const backslash: Assumption = {
  id: "backslash",
  statement: "A backslash in a filter's text is written twice.",
  affects: "A filter whose text has a backslash is refused, or matches nothing.",
  appliesTo: operation("queryUserV1"),
  async test(trial) {
    const { uuid, uid } = someUser(trial);
    const idsWhere = async (names: string[]): Promise<unknown[]> =>
      (await trial.page({ filter: String(fql.or(...names.map((name) => fql.eq("uid", name)))) })).rows;
    const match = [
      ...trial.rowsOf("retrieveUsersGETV1").map((row) => textOf(row, "uid")),
      ...trial.rowsOf("RetrieveEmailsByCID"),
    ].find((name): name is string => typeof name === "string" && name.includes("\\"));
    if (!sameValues(await idsWhere([uid]), [uuid])) giveUp("A plain filter on uid did not give its one user.");
    if (!sameValues(await idsWhere(["\\", uid]), [uuid]))
      refute("A backslash changed the meaning of the rest of a filter.");
    if (match === undefined) giveUp("The service accepts it, but no username here has a backslash to match.");
    const found = (await idsWhere([match])).length;
    return found === 1
      ? "It found a username that has one."
      : refute(`A username that has one matched ${found} users.`);
  },
};

const unknownUser: Assumption = {
  id: "unknown-user",
  statement: "A look-up of users with one unknown ID still returns the others.",
  affects: "listUsers() throws if a user is deleted while it runs.",
  appliesTo: operation("retrieveUsersGETV1"),
  async test(trial) {
    const { uuid } = someUser(trial);
    const reply = await trial.reply({ body: { ids: [NO_SUCH_USER, uuid] } });
    if (!isSuccess(reply) && !isRejection(reply)) giveUp(explainStatus(reply));
    const ids = listIn(resourcesIn(reply)).map((row) => textOf(row, "uuid"));
    const isClean = reply.status === 200 && errorsIn(reply).every((error) => propertyOf(error, "code") === 404);
    const detail = `It got HTTP ${reply.status}, with ${ids.length} of 1 known users.`;
    return isClean && sameValues(ids, [uuid]) ? detail : refute(detail);
  },
};

export const USER_ASSUMPTIONS = [aggregateFilter, aggregateTypes, aggregateIntervals, backslash, unknownUser];

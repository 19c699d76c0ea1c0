import { createCalendar } from "../../src/sandbox/resources/users/calendar.js";
import { expect, test } from "vitest";
import { CHILD, openSandbox, PARENT, single } from "../support/sandbox.js";

const { sandbox, clock, client } = openSandbox({ users: 0 });
const at = (text) => Date.parse(text);
const USERS = [
  ["2026-01-05T10:00:00Z", { first_name: "Ann", last_name: "Oak", status: "active" }],
  ["2026-01-31T23:30:00Z", { first_name: "Ann", last_name: "Elm", status: "active", cid: CHILD }],
  ["2026-03-29T12:00:00Z", { first_name: "Bob", last_name: "Oak", status: "active" }],
  ["2026-03-30T12:00:00Z", { last_name: "Yew", status: "pending" }],
];
for (const [index, [time, user]] of USERS.entries()) {
  clock.now = at(time);
  sandbox.addUser({ uid: `user${index}@example.com`, ...user });
}

const run = (query) => single(client.users.aggregateUsersV1({ body: [query] }));
const terms = { type: "terms", field: "last_name" };
const created = { field: "created_at" };
const months = { ...created, type: "date_histogram", interval: "month" };
const show = ({ key_as_string, label, count }) => `${key_as_string?.replace("T00:00:00Z", "") ?? label}=${count}`;

test.for([
  [terms, "Oak=2 Elm=1 Yew=1"],
  [{ ...terms, size: 1, from: 1 }, "Elm=1"],
  [{ ...terms, sort: "_count|asc" }, "Elm=1 Yew=1 Oak=2"],
  [{ ...terms, sort: "last_name|desc" }, "Yew=1 Oak=2 Elm=1"],
  [{ ...terms, min_doc_count: 2 }, "Oak=2"],
  [{ ...terms, max_doc_count: 1 }, "Elm=1 Yew=1"],
  [{ ...terms, include: "O.*|Yew", exclude: "Y*" }, "Oak=2"],
  [{ ...terms, filter: "status:'active'", q: "ANN" }, "Elm=1 Oak=1"],
  [{ type: "terms", field: "first_name" }, "Ann=2 Bob=1"],
  [{ type: "terms", field: "first_name", missing: "?" }, "Ann=2 ?=1 Bob=1"],
  [months, "2026-01-01=2 2026-02-01=0 2026-03-01=2"],
  [{ ...months, min_doc_count: 1 }, "2026-01-01=2 2026-03-01=2"],
  [
    { ...months, extended_bounds: { min: "2025-12-15", max: "2026-04-01" } },
    "2025-12-01=0 2026-01-01=2 2026-02-01=0 2026-03-01=2 2026-04-01=0",
  ],
  [{ ...months, time_zone: "+01:00" }, "2025-12-31T23:00:00Z=1 2026-01-31T23:00:00Z=1 2026-02-28T23:00:00Z=2"],
  [{ ...months, interval: "year" }, "2026-01-01=4"],
  [{ ...months, interval: "week", min_doc_count: 1 }, "2026-01-05=1 2026-01-26=1 2026-03-23=1 2026-03-30=1"],
  [{ ...months, interval: "hour", q: "elm" }, "2026-01-31T23:00:00Z=1"],
  // Oslo's clocks go forward on 29 March.
  [
    { ...months, interval: "day", time_zone: "Europe/Oslo", filter: "first_name:!'Ann'" },
    "2026-03-28T23:00:00Z=1 2026-03-29T22:00:00Z=1",
  ],
  [{ ...months, field: "last_login_at", missing: "2020-02-02" }, "2020-02-01=4"],
  [
    { ...created, type: "date_range", date_ranges: [{ to: "2026-01-31T23:30:00Z" }, { from: "now-1d" }] },
    "*-2026-01-31T23:30:00Z=1 2026-03-29T12:00:00Z-*=2",
  ],
  [{ ...created, type: "range", ranges: [{ From: 0, To: at("2026-02-01") }] }, "0-1769904000000=2"],
])("%j", async ([query, expected]) => {
  expect((await run(query)).buckets.map(show).join(" ")).toBe(expected);
});

const times = USERS.map(([time]) => at(time));
const total = times.reduce((a, b) => a + b);

test.for([
  ["min", "created_at", [times[0]]],
  ["max", "created_at", [times[3]]],
  ["sum", "created_at", [total]],
  ["avg", "created_at", [total / 4]],
  ["percentiles", "created_at", [0, 0, 0, 1, 2, 3, 3].map((index) => times[index])],
  ["cardinality", "last_name", [3]],
])("the metric %s", async ([type, field, values]) => {
  expect((await run({ type, field })).buckets.map(({ value }) => value)).toEqual(values);
});

test("sub-aggregates run within each bucket", async () => {
  const inner = { name: "customers", type: "terms", field: "cid", sub_aggregates: [{ name: "names", ...terms }] };
  expect(
    await run({ name: "statuses", type: "terms", field: "status", size: 1, sub_aggregates: [inner] }),
  ).toMatchObject({
    name: "statuses",
    sum_other_doc_count: 1,
    buckets: [
      {
        label: "active",
        sub_aggregates: [
          {
            name: "customers",
            buckets: [
              { label: PARENT, count: 2, sub_aggregates: [{ buckets: [{ label: "Oak", count: 2 }] }] },
              { label: CHILD, count: 1, sub_aggregates: [{ buckets: [{ label: "Elm", count: 1 }] }] },
            ],
          },
        ],
      },
    ],
  });
});

test.for([
  [{ field: "status" }, "type must be one of terms"],
  [{ type: "constructor", field: "status" }, "type must be one of terms"],
  [{ type: "terms", field: "shoe_size" }, "must be one of assigned_cids"],
  [{ type: "max", field: "status" }, "must be one of created_at"],
  [{ ...months, interval: "fortnight" }, "interval must be one of year"],
  [{ ...months, time_zone: "Mars/Olympus" }, "time_zone must be like"],
  [{ ...months, interval: "hour", extended_bounds: { min: "0001-01-01" } }, "over 10000 buckets"],
  [{ ...terms, sort: "age|asc" }, "cannot sort by"],
  [{ ...terms, q: "nobody", sub_aggregates: [{ type: "pie" }] }, "type must be one of"],
])("%j is refused", async ([query, message]) => {
  await expect(run(query)).rejects.toMatchObject({ status: 400, message: expect.stringContaining(message) });
});

// In these zones, the clocks change between a day's local start and the same reading in UTC.
test.for([
  ["Pacific/Auckland", "2026-04-05T00:00:00Z", "2026-04-04T11:00:00.000Z", "2026-04-05T12:00:00.000Z"],
  ["Australia/Sydney", "2026-10-04T00:00:00Z", "2026-10-03T14:00:00.000Z", "2026-10-04T13:00:00.000Z"],
])("in %s, the day of a daylight-saving change starts and ends at midnight", ([zone, time, start, end]) => {
  const { periodOf, next, startOf } = createCalendar("day", zone);
  const day = periodOf(Date.parse(time));
  expect([day, next(day)].map((period) => new Date(startOf(period)).toISOString())).toEqual([start, end]);
});

test.for([
  [{}, "oaks=2 anns=2 all=4"],
  [{ other_bucket: true }, "oaks=2 anns=2 all=4 _other_=0"],
  [{ filters: { oaks: "last_name:'Oak'" }, other_bucket_key: "rest" }, "oaks=2 rest=2"],
])("filters_spec with %j", async ([more, expected]) => {
  const filters = { oaks: "last_name:'Oak'", anns: (f) => f.eq("first_name", "Ann"), all: (f) => f.and() };
  const { buckets } = await run({ type: "filters", filters_spec: { filters, ...more } });
  expect(buckets.map(show).join(" ")).toBe(expected);
});

import { PaginationError } from "container-security-client";
import { expect, test } from "vitest";
import { drain } from "../../support/listing.js";
import { failure, inTurn, ok, stubClient } from "../../support/stub.js";

const page = (results, after, total) => () => ok({ results, after }, { pagination: { total } });
const assessments = (client, ...args) => client.compliance.extAggregateImageAssessments.paginate(...args);

test("it follows the cursor whatever a page's length, and sends other types back as JSON", async () => {
  const { client, calls } = stubClient(
    inTurn(page([1], "a b"), page([2, 3, 4], { key: ["x", 1] }), page([5], 0), page([6])),
  );
  expect(await assessments(client, { limit: 2 }).toArray()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(calls.map(({ query }) => query)).toEqual([
    { limit: "2" },
    { limit: "2", after: "a b" },
    { limit: "2", after: '{"key":["x",1]}' },
    { limit: "2", after: "0" },
  ]);
});

test.for([
  [[1], null],
  [[1], ""],
  [[1], {}],
  [[1], []],
])("the results %j with the cursor %j are the end", async ([results, after]) => {
  const { client, calls } = stubClient(page(results, after));
  expect(await assessments(client).toArray()).toEqual(results ?? []);
  expect(calls.map(({ query }) => query)).toEqual([{ limit: "10000" }]);
});

test.for([[[]], [null], [undefined]])(
  "the results %j are the end only if they come twice, while the start has rows",
  async ([results]) => {
    const glitch = stubClient(inTurn(page([1], "a"), page(results, ""), page([1], "a"), page([2], "")));
    expect(await assessments(glitch.client).toArray()).toEqual([1, 2]);
    expect(glitch.calls.map(({ query }) => query.after)).toEqual([undefined, "a", undefined, "a"]);

    for (const after of ["a", undefined]) {
      const end = stubClient(({ query }) => (query.after ? page(results, after) : page([1], "a"))());
      expect([await assessments(end.client).toArray(), end.calls.length]).toEqual([[1], 4]);
    }
  },
);

test.for([
  [[1, 2], 900, "PaginationError"],
  [[], 900, "PaginationError"],
  [[1, 2], 2, undefined],
  [[1, 2], 1, undefined],
])("the rows %j with no cursor and a total of %i give %s", async ([results, total, name]) => {
  const { error } = await drain(assessments(stubClient(page(results, "", total)).client));
  expect(error?.name).toBe(name);
});

test.for([
  ["an empty page with a new cursor", page([], "b"), "PaginationError"],
  ["a 404", () => failure(404), "ApiError"],
])("%s is not the end", async ([, reply, name]) => {
  const { rows, error } = await drain(
    assessments(stubClient(({ query }) => (query.after ? reply() : page([1], "a")())).client),
  );
  expect([rows, error.name]).toEqual([[1], name]);
});

test("a page gives the cursor to resume from, unless maxItems cut it short", async () => {
  const { client, calls } = stubClient(inTurn(page([1, 2], "b"), page([3, 4], "c")));
  const [cursors, totals] = [[], []];
  const options = { maxItems: 3, onProgress: ({ total }) => totals.push(total) };
  for await (const { after } of assessments(client, { after: "a" }, options).pages()) cursors.push(after);
  expect([calls[0].query.after, cursors, totals]).toEqual(["a", ["b", undefined], [undefined, undefined]]);
});

test.for([
  ["ignores the cursor", page([1, 2], "a"), [1, 2]],
  ["ignores it and makes up new ones", ({ number }) => page([1, 2], `c${number}`)(), [1, 2]],
  ["goes round in its cursors", ({ number }) => page([number], `c${number % 2}`)(), [1, 2, 3]],
])("a service that %s ends in a PaginationError", async ([, script, expected]) => {
  const { rows, error } = await drain(assessments(stubClient(script).client));
  expect(rows).toEqual(expected);
  expect(error).toBeInstanceOf(PaginationError);
});

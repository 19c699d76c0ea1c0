// In an outage, the service answers every request with no rows and a total of 0. No list may take that for its end.
import { expect, test } from "vitest";
import { capped, drain, listingClient, makeRows, upTo } from "../../support/listing.js";
import { play } from "../../support/scenarios.js";
import { ok, stubClient } from "../../support/stub.js";
import { runsOf } from "../../support/wide.js";

const nothing = () => ok([], { pagination: { total: 0 } });
const LENGTHS = [1, 3, 7, 20, Infinity];

test.for(["GetCombinedImages", "CombinedImageDetail", "queryUserV1"])(
  "%s is whole or throws, whenever an outage begins and however long it lasts",
  async (id) => {
    const steady = { id, count: 1250, limit: 100, tie: 3, change: "none", faults: 0, concurrency: 4, seed: 1 };
    for (const [isCapped, resumeChance] of [
      [false, 0],
      [true, 1],
    ]) {
      const scenario = { ...steady, isCapped, isStrict: false, resumeChance };
      const { requests } = await play(scenario);
      for (let from = 2; from <= requests; from += Math.ceil(requests / runsOf(25))) {
        for (const length of LENGTHS) {
          const { error, yielded } = await play({ ...scenario, outage: { from, length } });
          expect([from, length, error?.name ?? yielded.length]).toEqual([
            from,
            length,
            error ? "PaginationError" : 1250,
          ]);
        }
      }
    }
  },
);

test("a total that is capped does not show that the rows have all been read", async () => {
  let isDown = false;
  const { client } = listingClient(upTo(10_500).map(String), {
    total: capped,
    window: Infinity,
    before: () => isDown && nothing(),
  });
  let read = 0;
  const { error } = await drain(client.users.queryUserV1.paginate({}, { concurrency: 1 }), ({ resources }) => {
    isDown = (read += resources.length) >= 9500;
  });
  expect(error?.name).toBe("PaginationError");
});

test("a resume in an outage throws, unless its checkpoint had reached the end", async () => {
  const list = (rows, options) => listingClient(rows).client.images.GetCombinedImages.paginate({}, options);
  const checkpoints = [];
  await drain(list(makeRows(250)), ({ checkpoint }) => checkpoints.push(checkpoint));
  const outcomes = await Promise.all(checkpoints.map((resumeFrom) => drain(list([], { resumeFrom }))));
  expect(outcomes.map(({ error }) => error?.name)).toEqual(["PaginationError", "PaginationError", undefined]);
});

test("users whom a look-up does not find in an outage are not taken for deleted", async () => {
  const { client } = stubClient(({ number }) =>
    number === 1 ? ok(["a", "b"], { pagination: { total: 2 } }) : nothing(),
  );
  expect((await drain(client.users.listUsers())).error?.name).toBe("PaginationError");
});

test("a cursor list throws", async () => {
  const { client } = stubClient(({ number }) => (number === 1 ? ok({ results: [1], after: "a" }) : nothing()));
  const { rows, error } = await drain(client.compliance.extAggregateImageAssessments.paginate());
  expect([rows, error?.name]).toEqual([[1], "PaginationError"]);
});

import { PaginationError } from "container-security-client";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/sandbox/world/random.js";
import { drain, ids, listingClient, makeRows, upTo } from "../support/listing.js";
import { failure, ok, settle } from "../support/stub.js";

const images = (client, parameters, options) => client.images.GetCombinedImages.paginate(parameters, options);
const isBounded = ({ query }) => query.filter?.includes("first_seen");
// Comparing text is much quicker than toEqual on long lists.
const expectIds = (rows, expected) => expect(ids(rows).join()).toBe(expected.join());

describe("past the window", () => {
  test.for(["GetCombinedImages", "ReadCombinedImagesExport"])(
    "%s keeps the meaning of the caller's filter",
    async (id) => {
      const { client, calls } = listingClient(makeRows(10_050, 7));
      const progress = [];
      const paginator = client.images[id].paginate(
        { filter: "tag:'a',tag:'b'" },
        { onProgress: (step) => progress.push(step) },
      );
      expectIds(await paginator.toArray(), upTo(10_050));
      expect(calls[0].query).toEqual({ filter: "tag:'a',tag:'b'", sort: "first_seen.asc", limit: "100", offset: "0" });
      expect(calls.at(-1).query.filter).toBe("(tag:'a',tag:'b')+first_seen:>='2026-01-01T00:23:48.000Z'");
      expect(progress.at(-1)).toEqual({ received: 10_050, total: 10_050 });
    },
  );

  test("newest first", async () => {
    const { client } = listingClient(makeRows(20_500, 300));
    expectIds(await images(client, { sort: "first_seen.desc" }).toArray(), upTo(20_500).reverse());
  });

  test("from an offset within a tie that spans the edge", async () => {
    const { client } = listingClient(makeRows(10_200, 300));
    expectIds(await images(client, { offset: 9950 }).toArray(), upTo(10_200, 9950));
  });

  test("when the total stops counting at the window", async () => {
    const { client } = listingClient(makeRows(10_050), { total: (count) => Math.min(count, 10_000) });
    expectIds(await images(client).toArray(), upTo(10_050));
  });

  test("when the caller changes the records, and tied rows look alike", async () => {
    const rows = makeRows(10_050, 30).map((row) => ({ ...row, image_id: "same", place: row.image_id }));
    const places = [];
    for await (const row of images(listingClient(rows).client)) {
      places.push(row.place);
      row.first_seen = row.image_id = null;
    }
    expect(places.join()).toBe(upTo(10_050).join());
  });
});

describe("where that cannot work, it gives the first 10,000 and says why", () => {
  const unsorted = makeRows(10_050).map((row, index, all) => ({
    ...row,
    first_seen: all[(index * 7919) % 10_050].first_seen,
  }));

  test.for([
    [
      "another sort",
      makeRows(10_050),
      {},
      (client) => images(client, { sort: "tag.asc" }),
      "only a sort by first_seen",
    ],
    [
      "another operation",
      makeRows(10_050),
      {},
      (client) => client.packages.ReadPackagesCombined.paginate({ limit: 77 }),
      "offsets reach only 10000.",
    ],
    ["too many ties", makeRows(10_050, 20_000), {}, images, "share one first_seen"],
    ["an ignored sort", unsorted, {}, images, "does not sort by first_seen"],
    ["rows without a time", upTo(10_050).map((image_id) => ({ image_id })), {}, images, "does not sort by first_seen"],
    ["an ignored bound", makeRows(10_050), { ignoresBound: true }, images, "does not apply a bound"],
    [
      "a refused bound",
      makeRows(10_050),
      { before: (call) => isBounded(call) && failure(400) },
      images,
      "does not apply a bound",
    ],
    [
      "a bound that matches nothing",
      makeRows(10_050),
      { before: (call) => isBounded(call) && ok() },
      images,
      "does not apply a bound",
    ],
  ])("%s", async ([, all, quirks, paginate, reason]) => {
    const { rows, error } = await drain(paginate(listingClient(all, quirks).client));
    expectIds(rows, upTo(10_000));
    expect(error).toBeInstanceOf(PaginationError);
    expect(error.total).toBe(10_050);
    expect(error.message).toMatch(/: 10050 records match, .* Narrow the filter /);
    expect(error.message).toContain(reason);
  });

  test.for([() => undefined, (_count, sent) => sent])("without a total to believe (%#)", async (total) => {
    const { error } = await drain(
      listingClient(makeRows(10_050), { total }).client.images.CombinedImageDetail.paginate(),
    );
    expect(error.message).toContain("at least 10000 records match");
  });

  test("an offset beyond the window is out of reach, not an empty list", async () => {
    await expect(images(listingClient(makeRows(10_050)).client, { offset: 10_000 }).toArray()).rejects.toThrow(
      PaginationError,
    );
  });
});

test.for([
  ["another sort", { sort: "tag" }, {}],
  ["an ignored bound", {}, { ignoresBound: true }],
])("exactly 10,000 rows are no error with %s", async ([, parameters, quirks]) => {
  expect(await images(listingClient(makeRows(10_000), quirks).client, parameters).toArray()).toHaveLength(10_000);
});

test("maxItems at the window is no error", async () => {
  expect(
    await images(listingClient(makeRows(10_050)).client, { sort: "tag" }, { maxItems: 10_000 }).toArray(),
  ).toHaveLength(10_000);
});

test("every record comes exactly once, whatever the count, page size, ties, short pages and order of replies", async () => {
  const scenario = fc.record({
    count: fc.oneof(fc.nat(400), fc.integer({ min: 9990, max: 10_010 }), fc.integer({ min: 10_000, max: 22_000 })),
    limit: fc.integer({ min: 1, max: 100 }),
    tie: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 4000 })),
    shortness: fc.constantFrom(0, 0.05, 0.5),
    total: fc.constantFrom(
      (count) => count,
      () => undefined,
      () => 0,
      (count) => count + 500,
    ),
    sort: fc.constantFrom(undefined, "first_seen", "first_seen.desc"),
    concurrency: fc.integer({ min: 1, max: 12 }),
    shufflesTies: fc.boolean(),
    seed: fc.nat(),
  });

  async function readsAll({ count, limit, tie, shortness, total, sort, concurrency, shufflesTies, seed }) {
    const random = new Random(seed, "replies");
    const length = (asked) => (random.chance(shortness) ? 1 + random.below(asked) : asked);
    const before = async () => {
      for (let turns = random.below(4); turns > 0; turns--) await settle();
    };
    const all = makeRows(count, tie);
    const { client } = listingClient(all, { total, length, before, shufflesTies });
    // Tiny pages over a long list would only make the test slow.
    const rows = await images(
      client,
      { limit: count > 400 ? Math.max(limit, 61 + (limit % 40)) : limit, sort },
      { concurrency },
    ).toArray();

    expectIds(
      rows.toSorted((a, b) => a.image_id - b.image_id),
      upTo(count),
    );
    const times = (list) => list.map((row) => row.first_seen).join();
    expect(times(rows)).toBe(times(sort?.endsWith("desc") ? all.toReversed() : all));
  }

  await fc.assert(fc.asyncProperty(scenario, readsAll), { seed: 4, numRuns: 60 });
});

import { PaginationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { capped, drain, ids, listingClient, makeRow, makeRows, upTo } from "../../support/listing.js";
import { failure, ok } from "../../support/stub.js";

const images = (client, parameters, options) => client.images.GetCombinedImages.paginate(parameters, options);
const isBounded = ({ query }) => query.filter?.includes("first_seen");
// Comparing text is much quicker than toEqual on long lists.
const expectIds = (rows, expected) => expect(ids(rows).join()).toBe(expected.join());

const packages = (client, parameters, options) => client.packages.ReadPackagesCombined.paginate(parameters, options);
const details = (client, parameters, options) => client.images.CombinedImageDetail.paginate(parameters, options);
const alerts = (client, parameters) => client.alerts.SearchAndReadContainerAlerts.paginate(parameters);
const sortedIds = (rows) => rows.toSorted((a, b) => a.image_id - b.image_id);
const ignoresBounds = { bounds: () => [] };

describe("past the window", () => {
  test.for([
    ["images", "GetCombinedImages", 1.2],
    ["images", "ReadCombinedImagesExport", 1.2],
    ["images", "CombinedImageDetail", 1.35],
    ["packages", "ReadPackagesCombined", 1.2],
    ["packages", "ReadPackagesCombinedExport", 1.2],
    ["packages", "ReadPackagesCombinedV2", 1.2],
    ["alerts", "SearchAndReadContainerAlerts", 1.35],
  ])(
    "%s.%s gives 25,000 rows at no more than %f requests per 100, whether or not the total is capped",
    async ([group, id, cost]) => {
      for (const quirks of [{}, { total: capped }]) {
        const { client, calls } = listingClient(makeRows(25_000, 3), quirks);
        const sizes = new Set();
        const { rows, error } = await drain(client[group][id].paginate(), (page) => sizes.add(page.resources.length));
        expect([error, [...sizes]]).toEqual([undefined, [100]]);
        expectIds(rows, upTo(25_000));
        expect(calls.length / 250).toBeLessThanOrEqual(cost);
      }
    },
  );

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
      expect(calls.at(-1).query.filter).toBe("(tag:'a',tag:'b')+first_seen:>='2026-01-01T00:23:45.000Z'");
      expect(progress.at(-1)).toEqual({ received: 10_050, total: 10_050 });
    },
  );

  test("packages go on from a name, which stays text in the filter", async () => {
    const rows = makeRows(10_050).map((row) => ({ ...row, package_name_version: `${row.package_name_version}+a,b` }));
    const { client, calls } = listingClient(rows);
    expectIds(await packages(client, { filter: "type:'a',type:'b'" }).toArray(), upTo(10_050));
    expect(calls.at(-1).query).toMatchObject({
      filter: "(type:'a',type:'b')+package_name_version:>='pkg 20009975+a,b'",
      sort: "package_name_version.asc",
    });
  });

  test("alerts are read in spans of time, with no sort", async () => {
    const { client, calls } = listingClient(makeRows(10_050));
    expectIds(await alerts(client, { filter: "name:'a',name:'b'" }).toArray(), upTo(10_050));
    expect(calls.at(-1).query.filter).toMatch(/^\(name:'a',name:'b'\)\+last_seen:>='2026-01-01T\d\d:\d\d:\d\dZ'$/);
    expect(calls.filter(({ query }) => query.sort)).toEqual([]);
  });

  test.for([images, packages, details])("with a service that wants offset + limit below 10,000 (%#)", async (list) => {
    expectIds(await list(listingClient(makeRows(10_250), { window: 9999 }).client).toArray(), upTo(10_250));
  });

  test.for([
    ["without a zone", (time) => time.slice(0, 19)],
    ["in epoch seconds", (time) => Date.parse(time) / 1000],
    ["in epoch milliseconds", (time) => Date.parse(time)],
    ["in epoch seconds as text", (time) => String(Date.parse(time) / 1000)],
  ])("with times %s", async ([, write]) => {
    const show = (row) => ({ ...row, first_seen: write(row.first_seen) });
    const compare = (_field, time) => Date.parse(time.endsWith("Z") ? time : `${time}Z`);
    expectIds(await images(listingClient(makeRows(10_250, 7), { show, compare }).client).toArray(), upTo(10_250));
  });

  test("when one image has many rows, which differ in other fields of its identity", async () => {
    const rows = makeRows(10_250, 30).map((row) => ({ ...row, image_id: "same", cid: "same", cve_id: row.image_id }));
    // The two queries order ties differently, so only a row's identity can tell whether it has come.
    const { client } = listingClient(rows, { ties: "by query" });
    const found = await client.images.ReadCombinedImagesExport.paginate().toArray();
    expect(
      found
        .map((row) => row.cve_id)
        .sort((a, b) => a - b)
        .join(),
    ).toBe(upTo(10_250).join());
  });

  test.for([images, packages, details, alerts])(
    "while rows arrive at the front, under a capped total (%#)",
    async (list) => {
      let added = 0;
      const before = ({ number }, service) => {
        if (number % 7 === 0) service.change([makeRow(-++added, -added), ...service.rows]);
      };
      const rows = await list(listingClient(makeRows(12_000, 3), { before, total: capped }).client).toArray();
      expectIds(sortedIds(rows.filter((row) => row.image_id >= 0)), upTo(12_000));
      expect(new Set(ids(rows)).size).toBe(rows.length);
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

  const noEdge = makeRows(10_050).map((row, index) => (index > 9990 ? { ...row, first_seen: "" } : row));
  const refuses = { before: (call) => isBounded(call) && failure(400) };
  const findsNothing = { before: (call) => isBounded(call) && ok([], { pagination: { total: 0 } }) };

  test.for([
    ["another sort", makeRows(10_050), {}, (client) => images(client, { sort: "tag.asc" }), "sort by first_seen or"],
    ["a sort on a split list", makeRows(10_050), {}, (client) => alerts(client, { sort: "name" }), "leave sort out"],
    ["a ranking", makeRows(10_050), {}, (client) => client.packages.ReadPackagesByVulnCount.paginate(), "no way past"],
    ["too many ties", makeRows(10_050, 20_000), {}, images, "share one first_seen"],
    ["too many ties to split", makeRows(10_050, 20_000), {}, alerts, "share one last_seen"],
    ["an ignored sort", unsorted, {}, images, "does not sort by first_seen"],
    ["an empty time at the edge", noEdge, {}, images, "has no first_seen"],
    ["records that lack the time", noEdge, {}, details, "they lack it"],
    ["an ignored bound", makeRows(10_050), ignoresBounds, images, "does not apply a bound"],
    ["an ignored bound on text", makeRows(10_050), ignoresBounds, packages, "does not apply a bound"],
    ["an ignored span", makeRows(10_050), ignoresBounds, details, "does not apply a bound"],
    ["a refused bound", makeRows(10_050), refuses, images, "refuses a bound"],
    ["a refused span", makeRows(10_050), refuses, details, "refuses the bound"],
    ["a bound that matches nothing", makeRows(10_050), findsNothing, images, "does not apply a bound"],
    ["a span that matches nothing", makeRows(10_050), findsNothing, details, "leaves out records"],
    [
      "a refused sort",
      makeRows(10_050),
      { before: ({ query }) => query.sort && failure(400) },
      packages,
      "refuses to sort",
    ],
  ])("%s", async ([, all, quirks, paginate, reason]) => {
    const { rows, error } = await drain(paginate(listingClient(all, quirks).client));
    expectIds(rows, upTo(10_000));
    expect(error).toBeInstanceOf(PaginationError);
    expect(error.total).toBe(10_050);
    expect(error.message).toMatch(/: 10050 records match, .* Narrow the filter /);
    expect(error.message).toContain(reason);
  });

  test.for([() => undefined, (_count, sent) => sent, capped])("without a total to believe (%#)", async (total) => {
    const { rows, error } = await drain(images(listingClient(makeRows(10_050), { total }).client, { sort: "tag" }));
    expect([rows.length, error.total]).toEqual([10_000, undefined]);
    expect(error.message).toContain("At least 10000 records match");
  });

  test.for([images, details])("a failure other than a 400 is not blamed on the bound (%#)", async (list) => {
    const before = (call) => isBounded(call) && failure(503);
    const { error } = await drain(list(listingClient(makeRows(10_050), { before }).client));
    expect(error).toMatchObject({ name: "ApiError", status: 503 });
  });

  test("an offset beyond the window is out of reach, not an empty list", async () => {
    await expect(images(listingClient(makeRows(10_050)).client, { offset: 10_000 }).toArray()).rejects.toThrow(
      "The offset 10000 is out of reach",
    );
  });
});

test("a service that sorts text in one order and compares it in another is an error", async () => {
  const compare = (_field, name) => [...name].reverse().join("");
  const { rows, error } = await drain(packages(listingClient(makeRows(10_050), { compare }).client));
  expectIds(rows, upTo(10_000));
  expect(error.message).toContain("does not sort by package_name_version as it filters on it");
});

test("records that lack the time are an error even where a capped total hides them", async () => {
  const all = makeRows(12_000).map((row) => (row.image_id === 5 ? { ...row, first_seen: "" } : row));
  const { error } = await drain(details(listingClient(all, { total: capped }).client));
  expect(error.message).toContain("Some records are in no span of first_seen");
});

test("exactly 10,000 rows are no error where a further query can show it, and an error where none can", async () => {
  const { client } = listingClient(makeRows(10_000));
  for (const list of [images, packages, details, alerts]) expect(await list(client).toArray()).toHaveLength(10_000);
  const { rows, error } = await drain(images(client, { sort: "tag" }));
  expect([rows.length, error.name]).toEqual([10_000, "PaginationError"]);
});

test("maxItems at the window is no error", async () => {
  expect(
    await images(listingClient(makeRows(10_050)).client, { sort: "tag" }, { maxItems: 10_000 }).toArray(),
  ).toHaveLength(10_000);
});

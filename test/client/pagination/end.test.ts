// No list ends quietly while the service says that there is more.
import { describe, expect, test } from "vitest";
import { drain, ids, listingClient, makeRows, upTo } from "../../support/listing.js";
import { openSandbox } from "../../support/sandbox.js";
import { methods } from "../../support/spec.js";
import { failure, ok, stubClient } from "../../support/stub.js";

const images = (client, parameters, options) => client.images.GetCombinedImages.paginate(parameters, options);
const emptyWith = (total) => ok([], { pagination: { total } });

test.for(methods.filter(({ operation }) => operation["x-pagination"]?.style === "offset"))(
  "$id throws if its first page stays empty beside a total of 400",
  async ({ group, id, parameters }) => {
    const required = parameters.some(({ required }) => required) ? { user_uuid: "u" } : {};
    const { error } = await drain(stubClient(() => emptyWith(400)).client[group][id].paginate(required));
    expect(error).toMatchObject({ name: "PaginationError", total: 400 });
  },
);

test.for([
  ["stays at 500", () => 500],
  ["is one more", () => 301],
  ["is capped", () => 10_000],
  [
    "keeps growing",
    (
      (total) => () =>
        total++
    )(500),
  ],
])("rows that stop at 300 while the total %s are followed by an error", async ([, total]) => {
  const { rows, error } = await drain(images(listingClient(makeRows(300), { total }).client));
  expect([ids(rows), error?.name]).toEqual([upTo(300), "PaginationError"]);
});

test.for([
  [100, 8],
  [100, 1],
  [5, 1],
])(
  "two empty replies with a total of 0 do not end a list, at a limit of %i and %i at a time",
  async ([limit, concurrency]) => {
    const before = ({ number }) => number >= 2 && number <= 3 && emptyWith(0);
    const rows = await images(listingClient(makeRows(500), { before }).client, { limit }, { concurrency }).toArray();
    expect(ids(rows)).toEqual(upTo(500));
  },
);

test("one empty reply with a total of 0 does not end a span of time", async () => {
  const spans = new Set();
  const before = ({ query }) =>
    query.filter && query.limit > 1 && !spans.has(query.filter) && spans.add(query.filter) && emptyWith(0);
  const { client } = listingClient(makeRows(10_500), { before });
  expect(await client.alerts.SearchAndReadContainerAlerts.paginate().toArray()).toHaveLength(10_500);
  expect(spans.size).toBeGreaterThan(1);
});

test("a total that only counts what was sent does not end a list at the window", async () => {
  const { client } = listingClient(makeRows(10_500), { window: 9999, total: (_count, sent) => sent });
  const { rows, error } = await drain(client.packages.ReadPackagesByVulnCount.paginate());
  expect([rows.length, error?.name]).toEqual([9999, "PaginationError"]);
});

test.for([
  [403, 1, 403],
  [400, 1, 400],
  [503, 2, undefined],
])("a page that was read ahead and got one %i is asked for %i times", async ([status, times, thrown]) => {
  let asked = 0;
  const before = ({ query }) => query.offset === "270" && ++asked === 1 && failure(status);
  const { error } = await drain(images(listingClient(makeRows(900), { before }).client));
  expect([asked, error?.status]).toEqual([times, thrown]);
});

test.for([
  ["roles", "queriesRolesV1", "PaginationError"],
  ["users", "RetrieveUserUUIDsByCID", "PaginationError"],
  ["compliance", "extAggregateClusterAssessments", "PaginationError"],
  ["images", "CombinedImageByVulnerabilityCount", undefined],
  ["images", "AggregateImageCountByBaseOS", undefined],
])("%s.%s, which cannot page, gives %s for 2 records and a total of 900", async ([group, id, name]) => {
  const { client } = stubClient(() => ok(["a", "b"], { pagination: { total: 900 } }));
  expect(
    await client[group][id]().then(
      () => undefined,
      (error) => error.name,
    ),
  ).toBe(name);
});

describe("the base images, which cannot page,", () => {
  const baseImages = (count, total) =>
    stubClient(() => ok(upTo(count), { pagination: { total } })).client.images.CombinedBaseImages();

  test.for([
    [99, undefined],
    [100, 100],
    [0, 0],
  ])("are whole at %i with a total of %s", async ([count, total]) => {
    expect((await baseImages(count, total)).resources).toHaveLength(count);
  });

  test.for([
    [100, undefined],
    [100, 130],
    [100, 0],
    [50, 130],
  ])("are an error at %i with a total of %s", async ([count, total]) => {
    await expect(baseImages(count, total)).rejects.toMatchObject({ name: "PaginationError", total });
  });
});

describe("the expanded export of one image, whose findings keep changing their order,", () => {
  function exportOf(count) {
    const { sandbox, client } = openSandbox({ images: 0, quirks: { unstableTies: true } });
    const vulnerabilities = upTo(count).map((index) => ({ cve_id: `CVE-2031-${10_000 + index}`, severity: "High" }));
    sandbox.addImage({ repository: "a", tag: "1", packages: [{ name: "lib", version: "1", vulnerabilities }] });
    return { sandbox, list: client.images.ReadCombinedImagesExport.paginate({ expand_vulnerabilities: true }) };
  }

  test("is whole if they fill just one page", async () => {
    const { sandbox, list } = exportOf(100);
    expect(await list.toArray()).toHaveLength(100);
    expect(sandbox.requests.length).toBeLessThan(5);
  });

  test("advises a filter and no sort if there are more", async () => {
    const { error } = await drain(exportOf(400).list);
    expect(error.message).toMatch(/Narrow the filter.*vulnerability_severity/);
    expect(error.message).not.toMatch(/sort/i);
  });
});

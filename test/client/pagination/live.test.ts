// Lists that change while they are read. Set RUNS for a wider search.
import { PaginationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { drain, ids, listingClient, makeRows, upTo } from "../../support/listing.js";
import { liveScenario, playLive } from "../../support/live-runs.js";
import { stubClient } from "../../support/stub.js";
import { runsOf } from "../../support/wide.js";

const RUNS = runsOf(36);
const sortedIds = (rows) => String(ids(rows).sort((a, b) => a - b));

test("on a live tenant, 98% of loops finish, and none loses or repeats a record", { timeout: 1_800_000 }, async () => {
  const errors = [];
  for (const scenario of upTo(RUNS).map(liveScenario)) {
    const { error, repeated, lost } = await playLive(scenario);
    if (error) errors.push(error);
    else expect({ scenario, repeated, lost }).toEqual({ scenario, repeated: 0, lost: 0 });
  }
  expect(errors.filter((error) => !(error instanceof PaginationError))).toEqual([]);
  expect(errors.length).toBeLessThanOrEqual(0.02 * RUNS);
});

test.for(upTo(5))("a ranking whose counts change all the time comes whole (%i)", async (seed) => {
  const tenant = { id: "ReadPackagesByVulnCount", count: 3000, turnover: 0, updateRate: 10, replicas: 1, seed };
  expect(await playLive(tenant)).toMatchObject({ repeated: 0, lost: 0, movedTwice: 0 });
});

test.for(upTo(10))("1,000 images with one time, on replicas that order them differently (%i)", async (seed) => {
  const all = makeRows(2000).map((row, index, rows) =>
    index >= 500 && index < 1500 ? { ...row, first_seen: rows[500].first_seen } : row,
  );
  const { client } = listingClient(all, { ties: "unrelated replicas", seed });
  expect(sortedIds(await client.images.GetCombinedImages.paginate().toArray())).toBe(String(upTo(2000)));
});

describe("a row that moves to the front comes once", () => {
  const all = makeRows(1000);
  const moved = [all[800], ...all.toSpliced(800, 1)];
  const byTag = (client, options) => client.images.GetCombinedImages.paginate({ sort: "tag" }, options);

  test.for([1, 8])("while another is deleted, with a concurrency of %i", async (concurrency) => {
    const before = ({ number }, service) => number === 4 && service.change(moved.toSpliced(6, 1));
    const rows = await byTag(listingClient(all, { before }).client, { concurrency }).toArray();
    expect(sortedIds(rows)).toBe(String(upTo(1000)));
  });

  test("before a checkpoint, where no total can show it afterwards", async () => {
    const before = ({ number }, service) => number === 3 && service.change(moved);
    const { client } = listingClient(all, { before, total: () => undefined });
    let resumeFrom;
    const { rows } = await drain(byTag(client, { maxItems: 600 }), (page) => (resumeFrom = page.checkpoint));
    rows.push(...(await byTag(client, { resumeFrom }).toArray()));
    expect(sortedIds(rows)).toBe(String(upTo(1000)));
  });

  test("between a checkpoint and its resume", async () => {
    const { client, service } = listingClient(all);
    let resumeFrom;
    const { rows } = await drain(byTag(client, { maxItems: 200 }), (page) => (resumeFrom = page.checkpoint));
    service.change(moved);
    rows.push(...(await byTag(client, { resumeFrom }).toArray()));
    expect(sortedIds(rows)).toBe(String(upTo(1000)));
  });
});

test("alerts that list their containers in a new order in each reply come once", async () => {
  let turn = 0;
  const containers = (shift) => upTo(7).map((index) => `container-${(index + shift) % 7}`);
  const show = (row) => ({ ...row, containers_impacted_ids: containers(row.image_id % 3 === 0 ? turn : 0) });
  const { client } = listingClient(makeRows(150), { show, before: () => void turn++ });
  expect(ids(await client.alerts.SearchAndReadContainerAlerts.paginate().toArray())).toEqual(upTo(150));
});

describe("an expanded export whose limit, offset and total count images", () => {
  function exportOf(images, findingsOf) {
    const { service } = listingClient(makeRows(images, 3));
    const expand = (image) => upTo(findingsOf(image.image_id)).map((cve_id) => ({ ...image, cve_id }));
    const { client } = stubClient(({ query }) => {
      const page = service.answer(query);
      return Response.json({ ...page, resources: page.resources.flatMap(expand) });
    });
    return {
      list: (options) => client.images.ReadCombinedImagesExport.paginate({ expand_vulnerabilities: true }, options),
      expected: String(service.rows.flatMap(expand).map(nameOf)),
    };
  }
  const nameOf = ({ image_id, cve_id }) => `${image_id}/${cve_id}`;

  test.for([
    [1, () => 300],
    [2, () => 20],
    [350, () => 20],
    [191, () => 2],
    [450, (image) => (image % 97 === 5 ? 40 : 1)],
    [10_300, (image) => 1 + (image % 3)],
  ])("gives every row of %i images", async ([images, findingsOf]) => {
    const { list, expected } = exportOf(images, findingsOf);
    expect(String((await list().toArray()).map(nameOf))).toBe(expected);
  });

  test("resumes within an image", async () => {
    const { list, expected } = exportOf(350, () => 20);
    let resumeFrom;
    const { rows } = await drain(list({ maxItems: 2510 }), (page) => (resumeFrom = page.checkpoint));
    expect(String([...rows, ...(await list({ resumeFrom }).toArray())].map(nameOf))).toBe(expected);
  });
});

test.for([
  ["ReadPackagesByVulnCount", false],
  ["ReadPackagesCombined", true],
])("the error of %s advises a sort only if it can sort", async ([id, canSort]) => {
  const { client } = listingClient(makeRows(2000, 1000), { ties: "shuffled" });
  const { error } = await drain(client.packages[id].paginate());
  expect([error.name, /sort/i.test(error.message)]).toEqual(["PaginationError", canSort]);
});

import { ValidationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { drain, ids, listingClient, makeRows, rowsAfterStep, upTo } from "../../support/listing.js";
import { AVERY, CHILD, openSandbox } from "../../support/sandbox.js";
import { ok, stubClient } from "../../support/stub.js";
import STORED from "./checkpoints-v1.json";

async function pagesOf(paginator) {
  const pages = [];
  for await (const page of paginator.pages()) pages.push(page);
  return pages;
}

describe("every list goes on right after a checkpoint, in a new client", () => {
  const { connect } = openSandbox({ images: 40, users: 25, alerts: 25 });
  const paged = (group, id, parameters) => [
    id,
    (client, limit, options) => client[group][id].paginate({ ...parameters, limit }, options),
  ];

  test.for([
    ["listUsers", (client, limit, options) => client.users.listUsers({ limit }, options)],
    paged("users", "queryUserV1"),
    paged("roles", "combinedUserRolesV1", { user_uuid: AVERY }),
    paged("images", "GetCombinedImages"),
    paged("images", "CombinedImageDetail"),
    paged("images", "ReadCombinedImagesExport", { expand_detections: true }),
    paged("packages", "ReadPackagesCombined", { filter: "type:'go'" }),
    paged("packages", "ReadPackagesCombinedV2", { filter: "type:'go'" }),
    paged("packages", "ReadPackagesByVulnCount"),
    paged("alerts", "SearchAndReadContainerAlerts"),
    paged("compliance", "extAggregateImageAssessments"),
  ])("%s", async ([, list]) => {
    const pages = await pagesOf(list(connect(), 2));
    expect(pages.length).toBeGreaterThan(1);
    for (const [index, { checkpoint }] of pages.entries()) {
      const rest = pages.slice(index + 1).flatMap((page) => page.resources);
      expect(await list(connect(), 50, { resumeFrom: checkpoint }).toArray()).toEqual(rest);
    }

    const [cut] = await pagesOf(list(connect(), 50, { maxItems: 1 }));
    const all = pages.flatMap((page) => page.resources);
    expect(await list(connect(), 3, { resumeFrom: cut.checkpoint }).toArray()).toEqual(all.slice(1));
  });
});

test.for([
  ["images", "GetCombinedImages"],
  ["packages", "ReadPackagesCombined"],
  ["alerts", "SearchAndReadContainerAlerts"],
])(
  "checkpoints of %s take about 8 bytes for each row of a query, and work on both sides of the window",
  async ([group, id]) => {
    const { client } = listingClient(makeRows(10_450, 7));
    const pages = await pagesOf(client[group][id].paginate());
    expect(pages[0].checkpoint.length).toBeLessThan(1000);
    expect(Math.max(...pages.map(({ checkpoint }) => checkpoint.length))).toBeLessThan(81_000);
    for (const index of [0, 98, 99, 100, 104]) {
      const rest = await client[group][id].paginate({}, { resumeFrom: pages[index].checkpoint }).toArray();
      expect(ids(rest).join()).toBe(upTo(10_450, 100 * (index + 1)).join());
    }
  },
);

test("an export goes on after the images before its checkpoint have expired", async () => {
  const { client, service } = listingClient(makeRows(900));
  const { checkpoint } = (await pagesOf(client.images.GetCombinedImages.paginate()))[2];
  service.change(service.rows.slice(320));
  const rest = await client.images.GetCombinedImages.paginate({}, { resumeFrom: checkpoint }).toArray();
  expect(ids(rest)).toEqual(upTo(900, 320));
});

test("a list that has lost its end since the checkpoint ends normally", async () => {
  const list = (count, options) =>
    listingClient(makeRows(count)).client.users.queryUserV1.paginate({ limit: 100 }, options);
  const { checkpoint } = (await pagesOf(list(900))).at(-1);
  for (const count of [899, 880, 860, 850]) expect(await list(count, { resumeFrom: checkpoint }).toArray()).toEqual([]);
});

test.for([
  ["the rows around it", (rows) => rows.toSpliced(250, 270)],
  ["the rows that were read", (rows) => rows.slice(500)],
  ["as many rows as were read, but not those", (rows) => rows.toSpliced(60, 500)],
  ["every other row", (rows) => rows.filter(({ image_id }) => image_id % 2)],
  ["all but the last row", (rows) => rows.slice(-1)],
])("a resume gives exactly the rest after the deletion of %s", async ([, remove]) => {
  for (const [group, id] of [
    ["images", "GetCombinedImages"],
    ["images", "CombinedImageDetail"],
    ["packages", "ReadPackagesByVulnCount"],
    ["alerts", "SearchAndReadContainerAlerts"],
  ]) {
    const { client, service } = listingClient(makeRows(900, 7));
    const { checkpoint } = (await pagesOf(client[group][id].paginate()))[4];
    service.change(remove(service.rows));
    const rest = await client[group][id].paginate({}, { resumeFrom: checkpoint }).toArray();
    expect(ids(rest).sort((a, b) => a - b)).toEqual(ids(service.rows).filter((row) => row >= 500));
  }
});

test("records that new ones have pushed past the window do not come again after a resume", async () => {
  const { client, service } = listingClient(makeRows(10_500));
  const list = (resumeFrom) => client.images.GetCombinedImages.paginate({}, { resumeFrom, concurrency: 1 });
  const rows = [];
  let checkpoint;
  for await (const page of list().pages()) {
    rows.push(...page.resources);
    checkpoint = page.checkpoint;
    if (rows.length === 9800) {
      const late = rowsAfterStep(9700, 999);
      service.change(service.rows.toSpliced(9701, 0, ...late));
    }
    if (page.resources.at(-1).image_id < 0) break;
  }
  rows.push(...(await list(checkpoint).toArray()));
  expect(
    ids(rows)
      .filter((id) => id >= 0)
      .join(),
  ).toBe(upTo(10_500).join());
});

describe("a checkpoint that does not fit is refused before anything is sent", async () => {
  const filter = "tag:'a'";
  const [{ checkpoint }] = await pagesOf(
    listingClient(makeRows(5)).client.images.GetCombinedImages.paginate({ filter }),
  );
  const flip = (index) =>
    checkpoint.slice(0, index) + (checkpoint[index] === "A" ? "B" : "A") + checkpoint.slice(index + 1);

  async function refusal(resumeFrom, { id = "GetCombinedImages", parameters = { filter }, memberCid } = {}) {
    const { client, calls, logins } = stubClient(() => ok(), { memberCid });
    const { error } = await drain(client.images[id].paginate(parameters, { resumeFrom }));
    expect([error instanceof ValidationError, calls, logins]).toEqual([true, [], []]);
    return error.message;
  }

  test("with any one character changed, or cut off anywhere", async () => {
    for (const index of upTo(checkpoint.length)) {
      await refusal(flip(index));
      await refusal(checkpoint.slice(0, index));
    }
  });

  test.for([5, {}, "not a checkpoint"])("%j", (given) => refusal(given));

  test("from a later release", async () => {
    expect(await refusal(checkpoint.replace(/^2/, "3"))).toContain("later release");
  });

  test.for([
    { id: "ReadCombinedImagesExport" },
    { parameters: {} },
    { parameters: { filter: "tag:'b'" } },
    { parameters: { filter, sort: "tag" } },
    { memberCid: CHILD },
  ])("with %j", async (difference) => {
    expect(await refusal(checkpoint, difference)).toContain("was made for another");
  });
});

// Users have stored such checkpoints. Add samples to the file, and never change one.
describe("version 1 still opens", () => {
  test.for(STORED.byOffset)("$id after $yielded rows", async ({ group, id, parameters, checkpoint, yielded }) => {
    const { client } = listingClient(makeRows(10_450, 7));
    const rest = await client[group][id].paginate(parameters, { resumeFrom: checkpoint }).toArray();
    expect(ids(rest).join()).toBe(upTo(10_450, yielded).join());
  });

  test("after some records were deleted, and new ones pushed others past the window", async () => {
    const { checkpoint, nextId } = STORED.afterChanges;
    const late = rowsAfterStep(9700, 999);
    const { client } = listingClient(
      makeRows(10_500)
        .toSpliced(9701, 0, ...late)
        .toSpliced(9690, 3),
    );
    const rest = ids(await client.images.GetCombinedImages.paginate({}, { resumeFrom: checkpoint }).toArray());
    expect(rest.filter((id) => id >= 0)).toEqual(upTo(10_500, nextId));
  });

  test.for(STORED.byCursor)("a cursor, before $rest", async ({ checkpoint, rest }) => {
    const { client } = stubClient(({ query }) =>
      ok(query.after === "b" ? { results: [3, 4] } : { results: [1, 2], after: "b" }),
    );
    const paginator = client.compliance.extAggregateImageAssessments.paginate({}, { resumeFrom: checkpoint });
    expect(await paginator.toArray()).toEqual(rest);
  });
});

// The promise from end to end: the real client, the sandbox with its quirks and faults, and plain arrays to compare with.
import { PaginationError } from "container-security-client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../src/sandbox/world/random.js";
import { drain } from "../../support/listing.js";
import { openSandbox } from "../../support/sandbox.js";
import { runsOf } from "../../support/wide.js";

const ALL_QUIRKS = { cappedTotal: true, unstableTies: true, strictWindow: true };

test.for([
  ["images", "GetCombinedImages", { images: 10_300 }],
  ["images", "CombinedImageDetail", { images: 10_300 }],
  ["packages", "ReadPackagesCombined", { packages: 10_300 }],
  ["alerts", "SearchAndReadContainerAlerts", { alerts: 10_300 }],
])("%s.%s passes the window with every quirk on", async ([group, id, size]) => {
  const { client } = openSandbox({ ...size, quirks: ALL_QUIRKS });
  const rows = await client[group][id].paginate().toArray();
  expect([rows.length, new Set(rows.map((row) => JSON.stringify(row))).size]).toEqual([10_300, 10_300]);
});

const LISTS = {
  users: {
    id: "queryUserV1",
    list: (client, parameters, options) => client.users.listUsers(parameters, options),
    sorts: [undefined, "uid|desc", "last_name|asc"],
    filter: "status:'active'",
    matches: (user) => user.status === "active",
    keyOf: (user) => user.uuid,
    add: (sandbox, number) => sandbox.addUser({ uid: `zz${number}@example.com`, last_name: "Aaron" }),
  },
  images: {
    id: "GetCombinedImages",
    list: (client, parameters, options) => client.images.GetCombinedImages.paginate(parameters, options),
    sorts: [undefined, "first_seen.desc", "tag.asc"],
    filter: "registry:'registry.example.com'",
    matches: (image) => image.registry === "registry.example.com",
    keyOf: (image) => image.image_id,
    add: (sandbox) => sandbox.addImage({ repository: "new", tag: "0" }),
  },
};

const scenarios = fc.record({
  kind: fc.constantFrom("users", "images"),
  size: fc.oneof(fc.nat(30), fc.nat(700)),
  limit: fc.integer({ min: 10, max: 100 }),
  sortChoice: fc.nat(2),
  isFiltered: fc.boolean(),
  quirks: fc.record({ cappedTotal: fc.boolean(), unstableTies: fc.boolean(), strictWindow: fc.boolean() }),
  hasFaults: fc.boolean(),
  change: fc.constantFrom("none", "add", "delete"),
  resumes: fc.boolean(),
  seed: fc.nat(),
});

async function keepsPromise({ kind, size, limit, sortChoice, isFiltered, quirks, hasFaults, change, resumes, seed }) {
  const { id, list, sorts, filter, matches, keyOf, add } = LISTS[kind];
  const world = { images: 0, users: 0, [kind]: size, seed };
  const everything = await list(openSandbox(world).client, {}).toArray();
  expect(everything).toHaveLength(size);

  const { sandbox, client } = openSandbox({ ...world, quirks });
  const random = new Random(seed, "scenario");
  const parameters = { limit, sort: sorts[sortChoice], filter: isFiltered ? filter : undefined };
  const yielded = [];
  let resumeFrom;
  let result;
  do {
    result = await drain(list(client, parameters, { resumeFrom }), async ({ resources, checkpoint }) => {
      resumeFrom = checkpoint;
      if (change === "add") add(sandbox, yielded.length);
      yielded.push(...resources.map(keyOf));
      if (change === "delete" && kind === "users") {
        for (const { uuid } of resources.filter(() => random.chance(0.3)))
          await client.users.deleteUserV1({ user_uuid: uuid });
      }
      if (hasFaults && random.chance(0.3)) sandbox.failNext(id, { status: 500 });
      if (resumes && random.chance(0.3) && resources.length === limit) throw "stop";
    });
  } while (result.error === "stop" || result.error?.status === 500);

  expect(yielded.length).toBe(new Set(yielded).size);
  if (result.error && quirks.unstableTies && change !== "none")
    return void expect(result.error).toBeInstanceOf(PaginationError);
  expect(result.error).toBeUndefined();
  const original = new Set(everything.map(keyOf));
  const expected = everything.filter((record) => !isFiltered || matches(record)).map(keyOf);
  expect(yielded.filter((key) => original.has(key)).sort()).toEqual(expected.sort());
}

test("every record that matched throughout comes exactly once, or the loop throws", async () => {
  await fc.assert(fc.asyncProperty(scenarios, keepsPromise), { seed: 7, numRuns: runsOf(120) });
});

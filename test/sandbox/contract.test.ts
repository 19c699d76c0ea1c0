import { describe, expect, onTestFinished, test } from "vitest";
import { tour, walkTour } from "../../scripts/lib/tour.js";
import { DAY, NOW, openSandbox } from "../support/sandbox.js";
import { endpoint, violations } from "../support/spec.js";

const replies = await walkTour(openSandbox().sandbox.clientOptions);

test.for(tour.map(({ id }) => id))("the reply of %s fits the spec, and is not empty", (id) => {
  const { resources, ...reply } = replies.get(id);
  // Two replies have their records under both spellings, of which the spec lists one.
  expect(reply.Resources ?? resources).toEqual(resources);
  expect(violations(endpoint(id).reply.schema, reply.Resources ? reply : replies.get(id), "closed")).toEqual([]);
  expect((resources?.results ?? resources)?.length ?? reply.meta.writes.resources_affected).toBeGreaterThan(0);
});

test("the check against the spec can fail", () => {
  const { schema } = endpoint("GetCombinedImages").reply;
  const faults = violations(schema, { resources: [{ packages: "3", colour: "red" }] }, "closed");
  expect(faults.map(({ keyword }) => keyword).sort()).toEqual(["additionalProperties", "required", "type"]);
});

test("over HTTP it gives the same replies, with the real headers and no region", async () => {
  const { sandbox } = openSandbox();
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  const overHttp = await walkTour({ ...sandbox.clientOptions, baseUrl: url, fetch }, ({ headers }) => {
    expect(headers.get("x-ratelimit-limit")).toBe("6000");
    expect([headers.has("x-cs-traceid"), headers.has("x-cs-region")]).toEqual([true, false]);
  });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(overHttp).toEqual(replies);
});

describe("the data", () => {
  test.for([{ seed: 2 }, { now: () => new Date(NOW + DAY) }])(
    "differs with %o, and the tour still runs",
    async (options) => {
      const other = await walkTour(openSandbox(options).sandbox.clientOptions);
      expect(other.get("GetCombinedImages").resources).not.toEqual(replies.get("GetCombinedImages").resources);
    },
  );

  test("comes back after a reset", async () => {
    const { sandbox } = openSandbox();
    await walkTour(sandbox.clientOptions);
    sandbox.addImage({ repository: "mine" });
    sandbox.failNext("queryUserV1", { status: 500 });
    sandbox.reset();
    expect([sandbox.outbox, sandbox.requests]).toEqual([[], []]);
    expect(await walkTour(sandbox.clientOptions)).toEqual(replies);
  });

  test("can be empty", async () => {
    const { client } = openSandbox({ images: 0, users: 0 });
    const reads = tour.filter(({ method, query }) => method === "GET" && "filter" in query && !query.user_uuid);
    for (const { group, id } of reads)
      expect(violations(endpoint(id).reply.schema, await client[group][id]())).toEqual([]);
  });
});

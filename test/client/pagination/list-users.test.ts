import { expect, test } from "vitest";
import { drain, upTo } from "../../support/listing.js";
import { delay, failure, ok, settle, stubClient } from "../../support/stub.js";

const uuids = (count) => upTo(count).map((index) => `u${index}`);

/** The user `deleted` leaves the list once the first look-up has begun. */
function directory(count, lookUp = (ids) => ids, deleted) {
  const batches = [];
  const { client, calls } = stubClient(async ({ method, query, body }) => {
    if (method === "GET") {
      const listed = uuids(count).filter((id) => batches.length === 0 || id !== deleted);
      return ok(listed.slice(+query.offset, +query.offset + +query.limit), { pagination: { total: listed.length } });
    }
    const { ids } = JSON.parse(body);
    batches.push(ids.length);
    const found = await lookUp(ids);
    return found instanceof Response
      ? found
      : ok(found.toReversed().map((uuid) => ({ uuid, uid: `${uuid}@example.com` })));
  });
  return { client, calls, batches };
}

test("it gives whole records in the query's order, a page of IDs to a look-up", async () => {
  const { client, calls, batches } = directory(1050);
  const progress = [];
  const users = await client.users
    .listUsers({ sort: "uid|desc" }, { onProgress: (step) => progress.push(step) })
    .toArray();
  expect(users).toEqual(uuids(1050).map((uuid) => ({ uuid, uid: `${uuid}@example.com` })));
  expect(batches).toEqual([500, 500, 50]);
  expect(calls[0].query).toEqual({ sort: "uid|desc", limit: "500", offset: "0" });
  expect(progress.at(-1)).toEqual({ received: 1050, total: 1050 });
});

test("it looks up no more than it needs", async () => {
  const [none, few, early] = [directory(0), directory(1000), directory(1000)];
  expect(await none.client.users.listUsers().toArray()).toEqual([]);
  expect(await few.client.users.listUsers({}, { maxItems: 120 }).toArray()).toHaveLength(120);
  for await (const user of early.client.users.listUsers()) if (user.uuid === "u99") break;
  await settle();
  expect([none.batches, few.batches, early.batches]).toEqual([[], [120], [500]]);
});

test("it asks again for users that a look-up left out, and passes over one who is gone", async () => {
  const { client, batches } = directory(
    5,
    (ids) => ids.filter((id) => id !== "u1" && (id !== "u3" || ids.length < 5)),
    "u1",
  );
  expect((await client.users.listUsers().toArray()).map(({ uuid }) => uuid)).toEqual(["u0", "u2", "u3", "u4"]);
  expect(batches).toEqual([5, 2]);
});

test("a failing look-up throws after the users before it", async () => {
  const { client } = directory(1500, (ids) => (ids[0] === "u1000" ? failure(400) : ids));
  const { rows, error } = await drain(client.users.listUsers());
  expect([rows.length, error.operationId]).toEqual([1000, "retrieveUsersGETV1"]);
});

const withErrors = (ids, code) =>
  Response.json({
    meta: {},
    resources: ids.filter((id) => id !== "u1").map((uuid) => ({ uuid })),
    errors: [{ code, message: "about u1" }],
  });

test("a 200 that reports one ID as not found skips that user, and any other error in it is thrown", async () => {
  const users = await directory(3, (ids) => withErrors(ids, 404), "u1")
    .client.users.listUsers()
    .toArray();
  expect(users).toEqual([{ uuid: "u0" }, { uuid: "u2" }]);
  const { error } = await drain(directory(3, (ids) => withErrors(ids, 500)).client.users.listUsers());
  expect(error).toMatchObject({ name: "ApiError", status: 200 });
});

test.for([
  [1, () => []],
  [40, () => []],
  [40, (ids) => ids.filter((id) => id !== "u0")],
])(
  "of %i users, one whom the look-up leaves out, but who is still listed, is an error (%#)",
  async ([count, lookUp]) => {
    const { error } = await drain(directory(count, lookUp).client.users.listUsers());
    expect(error).toMatchObject({
      name: "PaginationError",
      message: expect.stringContaining("u0, who is still listed"),
    });
  },
);

test("look-ups run side by side", async () => {
  let [open, peak] = [0, 0];
  const { client } = directory(6000, async (ids) => {
    peak = Math.max(peak, ++open);
    await delay(150);
    open--;
    return ids;
  });
  expect(await client.users.listUsers({}, { concurrency: 4 }).toArray()).toHaveLength(6000);
  expect(peak).toBe(4);
});

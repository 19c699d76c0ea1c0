import { expect, test } from "vitest";
import { drain, upTo } from "../support/listing.js";
import { failure, ok, settle, stubClient } from "../support/stub.js";

const uuids = (count) => upTo(count).map((index) => `u${index}`);

function directory(count, lookUp = (ids) => ids) {
  const batches = [];
  const { client, calls } = stubClient(({ method, query, body }) => {
    if (method === "GET")
      return ok(uuids(count).slice(+query.offset, +query.offset + +query.limit), { pagination: { total: count } });
    const { ids } = JSON.parse(body);
    batches.push(ids.length);
    const found = lookUp(ids);
    return found instanceof Response
      ? found
      : ok(found.toReversed().map((uuid) => ({ uuid, uid: `${uuid}@example.com` })));
  });
  return { client, calls, batches };
}

test("it gives whole records in the query's order, 100 IDs to a look-up", async () => {
  const { client, calls, batches } = directory(1050);
  const progress = [];
  const users = await client.users
    .listUsers({ sort: "uid|desc" }, { onProgress: (step) => progress.push(step) })
    .toArray();
  expect(users).toEqual(uuids(1050).map((uuid) => ({ uuid, uid: `${uuid}@example.com` })));
  expect(batches).toEqual([...Array(10).fill(100), 50]);
  expect(calls[0].query).toEqual({ sort: "uid|desc", limit: "500", offset: "0" });
  expect(progress.at(-1)).toEqual({ received: 1050, total: 1050 });
});

test("it looks up no more than it needs", async () => {
  const [none, few, early] = [directory(0), directory(1000), directory(1000)];
  expect(await none.client.users.listUsers().toArray()).toEqual([]);
  expect(await few.client.users.listUsers({}, { maxItems: 120 }).toArray()).toHaveLength(120);
  for await (const user of early.client.users.listUsers()) if (user.uuid === "u99") break;
  await settle();
  expect([none.batches, few.batches, early.batches]).toEqual([[], [100, 20], [100]]);
});

test("it asks again for users that a look-up left out, and passes over one who is gone", async () => {
  const { client, batches } = directory(5, (ids) => ids.filter((id) => id !== "u1" && (id !== "u3" || ids.length < 5)));
  expect((await client.users.listUsers().toArray()).map(({ uuid }) => uuid)).toEqual(["u0", "u2", "u3", "u4"]);
  expect(batches).toEqual([5, 2]);
});

test("a failing look-up throws after the users before it", async () => {
  const { client } = directory(500, (ids) => (ids[0] >= "u200" ? failure(400) : ids));
  const { rows, error } = await drain(client.users.listUsers());
  expect([rows.length, error.operationId]).toEqual([200, "retrieveUsersGETV1"]);
});

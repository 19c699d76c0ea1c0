import { expect, test } from "vitest";
import { AVERY, CHILD, openSandbox, PARENT, records, single, SSO_CHILD } from "../support/sandbox.js";

const uid = "new.person@example.com";

test("the older and the V1 operations share one store", async () => {
  const { users } = openSandbox().client;
  const { uuid } = await single(users.CreateUser({ body: { uid, firstName: "A", lastName: "B" } }));
  const asV1 = () => single(users.retrieveUsersGETV1({ body: { ids: uuid } }));
  expect(await asV1()).toMatchObject({
    uid,
    cid: PARENT,
    first_name: "A",
    last_name: "B",
    created_at: "2026-05-20T12:00:00Z",
  });

  await users.updateUserV1({ user_uuid: uuid, body: { first_name: "Zoë", last_name: "O'Neil" } });
  expect(await single(users.RetrieveUser({ ids: uuid }))).toMatchObject({
    customer: PARENT,
    firstName: "Zoë",
    lastName: "O'Neil",
  });
  await users.UpdateUser({ user_uuid: uuid, body: { firstName: "C" } });
  expect(await records(users.queryUserV1({ filter: (f) => f.eq("name", "C O'Neil") }))).toEqual([uuid]);
  expect(await records(users.RetrieveUserUUID({ uid: uid.toUpperCase() }))).toEqual([uuid]);
  expect(await records(users.RetrieveEmailsByCID())).toContain(uid);

  await users.deleteUserV1({ user_uuid: uuid });
  expect(await asV1()).toBeUndefined();
  expect(await records(users.RetrieveUserUUIDsByCID())).not.toContain(uuid);
  await expect(users.DeleteUser({ user_uuid: uuid })).rejects.toMatchObject({ status: 404 });
  await expect(users.deleteUserV1({ user_uuid: uuid })).rejects.toMatchObject({ status: 400 });
});

test.for([
  [PARENT, undefined, "pending", 1],
  [CHILD, "a password", "active", 0],
  [SSO_CHILD, undefined, "active", 0],
  [SSO_CHILD, "a password", "active", 0],
])("a user of %s with the password %s is %s, after %i emails", async ([cid, password, status, emails]) => {
  const { sandbox, client } = openSandbox();
  const user = await single(client.users.createUserV1({ body: { uid, cid, password } }));
  expect(user).toMatchObject({ cid, status });
  expect(sandbox.outbox).toEqual(
    Array(emails).fill({ kind: "activation", to: uid, uuid: user.uuid, cid, at: "2026-05-20T12:00:00Z" }),
  );
});

test("validate_only and refused writes change nothing", async () => {
  const { sandbox, client } = openSandbox();
  const { users } = client;
  const before = await users.listUsers().toArray();
  const duplicate = { uid: "Avery.Stone@example.com" };

  expect((await users.createUserV1({ validate_only: true, body: { uid } })).meta.writes).toEqual({
    resources_affected: 0,
  });
  await expect(users.createUserV1({ validate_only: true, body: duplicate })).rejects.toMatchObject({ status: 409 });
  await expect(users.createUserV1({ body: { ...duplicate, cid: CHILD } })).rejects.toMatchObject({ status: 409 });
  await expect(users.CreateUser({ body: duplicate })).rejects.toMatchObject({ status: 409 });
  await expect(users.CreateUser({ body: { uid: "no address" } })).rejects.toThrow("uid must be an email address");
  await expect(
    users.userActionV1({ body: { action: { action_name: "reset_2fa" }, ids: [AVERY, "nobody"] } }),
  ).rejects.toThrow('no user "nobody"');
  expect([await users.listUsers().toArray(), sandbox.outbox]).toEqual([before, []]);
});

test("the two resets are recorded, and one clears the second factor", async () => {
  const { sandbox, client } = openSandbox();
  const factorsAfter = async (action_name) => {
    await client.users.userActionV1({ body: { action: { action_name }, ids: [AVERY, AVERY] } });
    return (await single(client.users.retrieveUsersGETV1({ body: { ids: AVERY } }))).factors;
  };
  expect([await factorsAfter("reset_password"), await factorsAfter("reset_2fa")]).toEqual([["TOTP"], undefined]);
  expect(sandbox.outbox.map(({ kind, to }) => `${kind} ${to}`)).toEqual([
    "reset_password avery.stone@example.com",
    "reset_2fa avery.stone@example.com",
  ]);
});

test("queryUserV1 gives 100 for no limit or 0, and up to 500", async () => {
  const { users } = openSandbox({ users: 600 }).client;
  const lengths = await Promise.all(
    [{}, { limit: 0 }, { limit: 500 }, { offset: 590 }].map(
      async (query) => (await records(users.queryUserV1(query))).length,
    ),
  );
  expect(lengths).toEqual([100, 100, 500, 10]);
  expect(new Set((await users.listUsers().toArray()).map((user) => user.uid)).size).toBe(600);
});

test("a test can add a user with roles", async () => {
  const { sandbox, client } = openSandbox({ users: 0 });
  expect(() => sandbox.addUser({ uid, roles: ["emperor"] })).toThrow("Allowed: security_analyst");
  const user = sandbox.addUser({ uid, first_name: "N", roles: ["read_only"] });
  expect(() => sandbox.addUser({ uid })).toThrow("already exists");
  expect(await client.users.listUsers().toArray()).toEqual([user]);
  expect([await records(client.roles.GetUserRoleIds({ user_uuid: user.uuid })), sandbox.outbox]).toEqual([
    ["read_only"],
    [],
  ]);
});

test("the requests received can be read, without passwords, secrets or tokens", async () => {
  const { sandbox, client } = openSandbox();
  await client.users.createUserV1({ validate_only: true, body: { uid, password: "hush-hush" } });
  await client.roles.GetRoles({ ids: "read_only,image_admin" });
  await client.revokeToken();
  for (const body of ['{"password":"hush-hush"', '{"Password":"hush-hush"}', 'a={"password":"hush-hush"}']) {
    await sandbox.clientOptions.fetch("http://sandbox/oauth2/token?client_secret=hush-hush", { method: "POST", body });
  }
  expect(sandbox.requests.slice(0, 4)).toMatchObject([
    {
      operationId: "oauth2AccessToken",
      status: 201,
      body: { client_id: "sandbox-client-id", client_secret: "[hidden]" },
    },
    {
      method: "POST",
      path: "/user-management/entities/users/v1",
      query: { validate_only: "true" },
      body: { uid, password: "[hidden]" },
    },
    { operationId: "GetRoles", query: { ids: ["read_only", "image_admin"] }, body: undefined },
    { operationId: "oauth2RevokeToken", body: { token: "[hidden]" } },
  ]);
  expect(JSON.stringify(sandbox.requests)).not.toContain("hush");
});

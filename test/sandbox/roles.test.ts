import { expect, test } from "vitest";
import { AVERY, CHILD, DAY, NOW, openSandbox, PARENT, records, SSO_CHILD } from "../support/sandbox.js";

const inDays = (days) => new Date(NOW + days * DAY).toISOString();

function withUser(cid = PARENT) {
  const opened = openSandbox();
  const { uuid } = opened.sandbox.addUser({ uid: "new@example.com", cid });
  const { roles } = opened.client;
  const act = (action, role_ids, more) =>
    roles.userRolesActionV1({ body: { action, cid: PARENT, uuid, role_ids, ...more } });
  const held = async (query) =>
    (await records(roles.combinedUserRolesV1({ user_uuid: uuid, ...query }))).map((grant) => grant.role_id);
  return { ...opened, roles, uuid, act, held };
}

test("the older and the V1 operations share their grants", async () => {
  const { roles, uuid, act, held } = withUser();
  const available = await records(roles.GetAvailableRoleIds());
  expect(await records(roles.queriesRolesV1())).toEqual(available);

  await act("grant", "read_only,read_only");
  expect(await records(roles.GrantUserRoleIds({ user_uuid: uuid, body: { roleIds: "image_admin" } }))).toEqual([
    "read_only",
    "image_admin",
  ]);
  expect(await held()).toEqual(["read_only", "image_admin"]);
  expect(await records(roles.queriesRolesV1({ user_uuid: uuid }))).toEqual(
    available.filter((id) => !["read_only", "image_admin"].includes(id)),
  );
  expect(await records(roles.queriesRolesV1({ user_uuid: uuid, action: "revoke" }))).toEqual([
    "image_admin",
    "read_only",
  ]);

  await roles.RevokeUserRoleIds({ user_uuid: uuid, ids: "read_only" });
  await act("revoke", "image_admin");
  expect(await records(roles.GetUserRoleIds({ user_uuid: uuid }))).toEqual([]);
});

test("a temporary grant ends on the sandbox's clock", async () => {
  const { client, clock, act, held, uuid } = withUser();
  const temporary = () => records(client.users.queryUserV1({ filter: "has_temporary_roles:true" }));
  await act("grant", "read_only", { expires_at: inDays(1) });
  expect(await temporary()).toContain(uuid);
  clock.now += DAY;
  expect(await held()).toEqual([]);
  expect(await temporary()).not.toContain(uuid);
});

test("grants are sorted and paged", async () => {
  const { act, held } = withUser();
  await act("grant", "read_only", { expires_at: inDays(3) });
  await act("grant", "account_admin");
  await act("grant", "image_admin", { expires_at: inDays(1) });
  expect(await held({ sort: "expires_at|asc" })).toEqual(["image_admin", "read_only", "account_admin"]);
  expect(await held({ sort: "role_name|desc" })).toEqual(["read_only", "image_admin", "account_admin"]);
  expect(await held({ sort: "role_name", offset: 1, limit: 1 })).toEqual(["image_admin"]);
  // One call covers one customer, so this sort has only ties.
  expect(await held({ sort: "cid|desc" })).toEqual(await held());
});

test("an inherited grant shows unless direct_only is set, and cannot be revoked", async () => {
  const { roles } = openSandbox().client;
  const types = async (query) =>
    (await records(roles.combinedUserRolesV1({ user_uuid: AVERY, cid: CHILD, ...query }))).map(
      (grant) => grant.grant_type,
    );
  expect(await types({ sort: "type|asc" })).toEqual(["direct", "inherited"]);
  expect(await types({ sort: "type|desc" })).toEqual(["inherited", "direct"]);
  expect(await types({ direct_only: true })).toEqual(["direct"]);
  const body = { action: "revoke", cid: CHILD, uuid: AVERY, role_ids: "security_analyst" };
  await expect(roles.userRolesActionV1({ body })).rejects.toThrow("is inherited");
});

test("a refused grant changes nothing", async () => {
  const { act, held } = withUser(CHILD);
  await expect(act("grant", "read_only,emperor", { cid: CHILD })).rejects.toThrow("invalid roleID='emperor'");
  await expect(act("grant", "read_only", { cid: CHILD, expires_at: inDays(-1) })).rejects.toThrow("in the future");
  await expect(act("grant", "read_only", { cid: SSO_CHILD })).rejects.toThrow("cannot hold roles in");
  await expect(act("grant", "read_only")).rejects.toThrow("cannot hold roles in");
  expect([await held(), await held({ cid: CHILD }), await held({ cid: SSO_CHILD })]).toEqual([[], [], []]);
});

test("a custom role belongs to one customer", async () => {
  const { roles } = openSandbox().client;
  const ids = (await records(roles.queriesRolesV1({ cid: CHILD }))).filter((id) => /^[\da-f]{32}$/.test(id));
  expect(await records(roles.entitiesRolesV1({ ids, cid: CHILD }))).toMatchObject([{ cid: CHILD, is_global: false }]);
  await expect(roles.entitiesRolesV1({ ids })).rejects.toMatchObject({ status: 404 });
  await expect(roles.GetRoles({ ids })).rejects.toMatchObject({ status: 404 });
});

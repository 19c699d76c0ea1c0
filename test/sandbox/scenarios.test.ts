// Setting up a job over many customers, and the role rules that such a job meets.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { CHILD, DAY, NOW, openSandbox, PARENT, records, SSO_CHILD } from "../support/sandbox.js";

const grantsOf = (client, user_uuid, cid) => client.roles.CombinedUserRolesV2.paginate({ user_uuid, cid }).toArray();

test("a seed gives the users, grants and images that it gave in 0.2.0", async () => {
  const { sandbox, client } = openSandbox({ seed: 7 });
  sandbox.addCustomer({ name: "New" });
  const users = await client.users.listUsers().toArray();
  const grants = await Promise.all(
    users.flatMap(({ uuid }) => [PARENT, CHILD, SSO_CHILD].map((cid) => grantsOf(client, uuid, cid))),
  );
  const images = await records(client.images.GetCombinedImages({ limit: 100 }));
  expect(
    createHash("sha256")
      .update(JSON.stringify([users, grants, images]))
      .digest("hex"),
  ).toBe("4e7780036f624f59fd0840968149abfffe023a97db3bc7d78a9375d860f35e5e");
});

test("an added customer has its own records, in one sandbox, until a reset", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const { cid } = sandbox.addCustomer({ name: "New" });
  sandbox.addImage({ cid, repository: "app", containers: 1 });
  const count = async (viewer) => (await records(viewer.images.AggregateImageCount()))[0].count;
  expect(await Promise.all([client, client.forCustomer(cid), client.forCustomer(CHILD)].map(count))).toEqual([1, 1, 0]);
  expect(await records(client.compliance.extAggregateClusterAssessments())).toHaveLength(1);
  expect(sandbox.customers[3]).toEqual({ cid, name: "New", parentCid: PARENT, singleSignOn: false });
  await expect(count(openSandbox().client.forCustomer(cid))).rejects.toMatchObject({ status: 403 });
  sandbox.reset();
  await expect(client.roles.queriesRolesV1({ cid })).rejects.toMatchObject({ status: 403 });
});

test("customers and users with grants can be added over HTTP", async () => {
  const { sandbox, client, clock } = openSandbox({ users: 0 });
  const { baseUrl, fetch } = sandbox.clientOptions;
  const post = async (route, body) => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${baseUrl}/_sandbox/${route}`, init)).json();
  };
  const { cid } = await post("customers", { name: "New" });
  const about = { uid: "kim@example.com", last_login_at: "2026-01-02T03:04:05Z", factors: ["TOTP"] };
  const grants = [
    { role_id: "read_only", cid, grant_type: "inherited" },
    { role_id: "security_lead", cid, expires_at: new Date(NOW + DAY) },
  ];
  const user = await post("users", { ...about, grants });
  expect(user).toMatchObject(about);
  expect(await grantsOf(client, user.uuid, cid)).toMatchObject([
    { role_id: "read_only", grant_type: "inherited", parent_cid: PARENT },
    { role_id: "security_lead", grant_type: "direct", expires_at: "2026-05-21T12:00:00Z" },
  ]);
  clock.now += 2 * DAY;
  expect(await grantsOf(client, user.uuid, cid)).toHaveLength(1);
});

test.for([
  [{ grants: [{ role_id: "read_only", grant_type: "inherited" }] }, "An inherited grant needs"],
  [{ cid: CHILD, grants: [{ role_id: "read_only", cid: PARENT }] }, "cannot hold roles in"],
  [{ grants: [{ role_id: "read_only", expires_at: new Date(NaN) }] }, "expires_at must be a valid Date"],
  [{ last_login_at: "yesterday" }, "last_login_at must be a valid Date"],
])("addUser with %j is refused, and adds nobody", async ([more, message]) => {
  const { sandbox, client } = openSandbox({ users: 0 });
  expect(() => sandbox.addUser({ uid: "kim@example.com", ...more })).toThrow(message);
  expect(await records(client.users.queryUserV1())).toEqual([]);
});

test("roles follow the service's reported rules, in its words", async () => {
  const { sandbox, client } = openSandbox({ users: 0 });
  const { uuid } = sandbox.addUser({ uid: "kim@example.com" });
  const custom = sandbox.addRole({ name: "Custom", cid: CHILD });
  const grant = (...role_ids) =>
    client.roles.userRolesActionV1({ body: { action: "grant", uuid, cid: CHILD, role_ids } });

  for (const id of [custom.id, "emperor"]) {
    await expect(grant("read_only", id)).rejects.toMatchObject({
      status: 400,
      errors: [{ message: `invalid roleID='${id}' specified` }],
    });
  }
  expect(await grantsOf(client, uuid, CHILD)).toEqual([]);
  expect(await records(client.roles.queriesRolesV1({ cid: CHILD, user_uuid: uuid }))).not.toContain(custom.id);
  await grant("falcon_console_guest", "remote_responder", "security_lead");
  expect(await grantsOf(client, uuid, CHILD)).toHaveLength(3);

  await client.users.deleteUserV1({ user_uuid: uuid });
  await expect(grantsOf(client, uuid)).rejects.toMatchObject({
    status: 400,
    errors: [{ message: "invalid user uuid" }],
  });
});

test("at most 100 base images come back", async () => {
  const { client } = openSandbox();
  const base_images = Array.from({ length: 101 }, (_, index) => ({ repository: `base-${index}` }));
  await client.images.CreateBaseImagesEntities({ body: { base_images } });
  expect((await client.raw.GET("/container-security/combined/base-images/v1")).data.resources).toHaveLength(100);
  await expect(client.images.CombinedBaseImages()).rejects.toMatchObject({ name: "PaginationError" });
});

// An address stands for a user's ID, and grant and revoke change roles by name.
import { listGrants } from "container-security-client/jobs";
import { expect, test } from "vitest";
import { command, stubService, wordsOf } from "../support/command.js";
import { CHILD, PARENT, SSO_CHILD } from "../support/sandbox.js";
import { jsonLines, service } from "../support/service.js";
import { ok } from "../support/stub.js";

async function withKim(more, scopes) {
  const { sandbox, env, client } = await service({}, scopes);
  const kim = sandbox.addUser({
    uid: "kim@example.com",
    first_name: "Kim",
    last_name: "Lee",
    roles: ["read_only"],
    ...more,
  });
  sandbox.addUser({ uid: "joakim@example.com", cid: CHILD });
  return {
    sandbox,
    client,
    kim,
    run: (line) => command(env, ...wordsOf(line)),
    changes: () => sandbox.requests.filter(({ operationId }) => /Action|delete/.test(operationId)),
    held: async () =>
      (await listGrants(client, "kim@example.com")).map(({ cid, role_id }) => `${cid[0]} ${role_id}`).sort(),
  };
}

test("an address in any letter case stands for an ID, in a flag and in a body", async () => {
  const { run, kim, changes } = await withKim();
  expect(jsonLines((await run("CombinedUserRolesV2 --user-uuid KIM@Example.com")).stdout)).toMatchObject([
    { uuid: kim.uuid },
  ]);
  expect(jsonLines((await run("RetrieveUser --ids kim@example.com")).stdout)).toMatchObject([{ uuid: kim.uuid }]);
  await run(`userActionV1 --yes --body '{"action":{"action_name":"reset_2fa"},"ids":"kim@example.com"}'`);
  expect(changes()).toMatchObject([{ body: { ids: [kim.uuid] } }]);
});

test.for([
  [[], "There is no user kim@example.com."],
  [["a", "b"], "Several users have the address"],
])("the users %j for an address stop a delete", async ([ids, message]) => {
  const { env, calls } = await stubService(({ method }) =>
    ok(method === "GET" ? ids : ids.map((uuid) => ({ uuid, uid: "kim@example.com" })), {
      pagination: { total: ids.length },
    }),
  );
  const { status, stderr } = await command(env, "deleteUserV1", "--user-uuid", "kim@example.com", "--yes");
  expect([status, stderr, calls.filter(({ method }) => method === "DELETE")]).toEqual([
    2,
    expect.stringContaining(message),
    [],
  ]);
});

test("a dry run names the person, and changes nothing", async () => {
  const { run, kim, changes } = await withKim();
  for (const line of [
    `deleteUserV1 --user-uuid ${kim.uuid}`,
    "deleteUserV1 --user-uuid kim@example.com",
    "grant kim@example.com image_admin",
    "revoke kim@example.com read_only",
  ]) {
    expect(await run(line)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/kim@example\.com \(Kim Lee\).*add --yes/s),
    });
  }
  expect(changes()).toEqual([]);
});

test("grant sends the roles' IDs and an expiry, for the user's own customer or for --customer", async () => {
  const { run, kim, changes } = await withKim();
  expect(await run('grant kim@example.com "image admin" dashboard_admin --for 8h --yes')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(
      `Granted Image Admin, Dashboard Admin to kim@example.com (Kim Lee) in the customer ${PARENT}, until`,
    ),
  });
  await run(`grant kim@example.com read_only --customer ${SSO_CHILD} --yes`);
  await run("grant joakim@example.com read_only --yes");
  const [temporary, ...lasting] = changes().map(({ body }) => body);
  expect(temporary).toEqual({
    action: "grant",
    cid: PARENT,
    uuid: kim.uuid,
    role_ids: ["image_admin", "dashboard_admin"],
    expires_at: expect.any(String),
  });
  expect((Date.parse(temporary.expires_at) - Date.now()) / 3_600_000).toBeCloseTo(8, 1);
  expect(lasting.map(({ cid, expires_at }) => [cid, expires_at])).toEqual([
    [SSO_CHILD, undefined],
    [CHILD, undefined],
  ]);
});

test.for([
  ["grant kim@example.com image_admin 'Read Only' --for 7d --yes", "already hold Read Only for good"],
  ["grant kim@example.com 'Image Admn' --yes", 'There is no role "Image Admn"'],
  ["revoke kim@example.com --yes", "or pass --all"],
  ["revoke kim@example.com read_only --all --yes", "or pass --all"],
  ["grant kim@example.com image_admin --for 8 --yes", "such as 90s, 30m, 8h or 7d"],
  ["grant kim@example.com image_admin --for 0h --yes", "such as 90s, 30m, 8h or 7d"],
  ["revoke im@example.com read_only --yes", "There is no user"],
])("%s is refused", async ([line, message]) => {
  const { run, changes } = await withKim();
  expect([await run(line), changes()]).toMatchObject([{ status: 2, stderr: expect.stringContaining(message) }, []]);
});

test.for([
  [true, 0, "^$"],
  [false, 2, "may or may not have been applied.*Wait a minute"],
])("a grant whose reply is lost, and which ran (%s), gives %i", async ([afterApply, status, message]) => {
  const { sandbox, run, changes } = await withKim();
  sandbox.failNext("userRolesActionV1", { kind: "disconnect", afterApply });
  expect([await run("grant kim@example.com image_admin --yes"), changes().length]).toMatchObject([
    { status, stderr: expect.stringMatching(new RegExp(message, "s")) },
    1,
  ]);
});

test("a grant that is made to last shows its old expiry, in a dry run too", async () => {
  const expires_at = "2999-01-01T00:00:00Z";
  const { run } = await withKim({ grants: [{ role_id: "image_admin", expires_at }] });
  const what = `Image Admin (was to end at ${expires_at}) to kim@example.com (Kim Lee) in the customer ${PARENT}.`;
  expect((await run("grant kim@example.com image_admin")).stderr).toBe(`It would grant ${what}
  Before: Read Only, Image Admin (until ${expires_at})
  After:  Read Only, Image Admin
Nothing was sent. To make this change, add --yes.
`);
  expect((await run("grant kim@example.com image_admin --yes")).stdout).toBe(`Granted ${what}\n`);
  expect(await run("grant kim@example.com image_admin --yes")).toEqual({
    status: 0,
    stdout: "",
    stderr: "There is no change to make.\n",
  });
});

test("revoke --all prints each role with its customer, and keeps to --customer if that is given", async () => {
  const grants = [CHILD, SSO_CHILD].map((cid) => ({ role_id: "image_admin", cid }));
  const { run, held } = await withKim({ grants });
  expect((await run("revoke kim@example.com --all --customer 'example RETAIL' --yes")).status).toBe(0);
  expect(await held()).toEqual(["0 read_only", "2 image_admin"]);
  expect(await run("revoke kim@example.com --all --yes")).toEqual({
    status: 0,
    stderr: "",
    stdout: `Revoked Read Only from kim@example.com (Kim Lee) in the customer ${PARENT}.
Revoked Image Admin from kim@example.com (Kim Lee) in the customer ${SSO_CHILD}.
`,
  });
  expect(await held()).toEqual([]);
});

const IN_CHILD = { role_id: "read_only", cid: SSO_CHILD };

test.for([
  ["nowhere else", [], "", 0, "", []],
  ["in another customer", [IN_CHILD], "", 2, `also held in the customer ${SSO_CHILD}`, ["2 read_only"]],
  [
    "through a group",
    [{ ...IN_CHILD, grant_type: "inherited" }],
    `--customer ${SSO_CHILD}`,
    2,
    "is inherited",
    ["0 read_only", "2 read_only"],
  ],
])("revoke of a role that is held %s", async ([, grants, flags, status, message, left]) => {
  const { run, held } = await withKim({ grants });
  expect(await run(`revoke kim@example.com read_only --yes ${flags}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(await held()).toEqual(left);
});

test("revoke with a key that cannot list the children takes the role, and says that it cannot be sure", async () => {
  const { run, held } = await withKim({}, ["User management: Read", "User management: Write"]);
  expect(await run("revoke kim@example.com read_only --yes")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Flight Control: Read.*--no-children/),
  });
  expect((await run("revoke kim@example.com read_only --no-children --yes")).status).toBe(0);
  expect(await held()).toEqual([]);
});

test("listGrants has the grants of every customer, or throws", async () => {
  const { sandbox, client, kim, held } = await withKim({
    grants: [IN_CHILD, { role_id: "image_admin", cid: CHILD, grant_type: "inherited" }],
  });
  expect(await held()).toEqual(["0 read_only", "1 image_admin", "2 read_only"]);
  sandbox.failNext("queryChildren", { status: 403 });
  await expect(listGrants(client, kim.uuid)).rejects.toThrow("a child could be missed");
  expect(await listGrants(client, kim.uuid, { children: [CHILD] })).toHaveLength(2);
  sandbox.failNext("CombinedUserRolesV2", { status: 403, skip: 1 });
  await expect(held()).rejects.toMatchObject({ status: 403 });
});

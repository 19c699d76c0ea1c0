import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { command } from "../support/command.js";
import { service } from "../support/service.js";
import { CHILD, PARENT, SSO_CHILD } from "../support/sandbox.js";

const review = (env, ...words) => command(env, "access-review", "--format", "csv", ...words);
const rowsIn = ({ stdout }) => parse(stdout, { bom: true, columns: true });

test("it runs on the sandbox as it is", async () => {
  const rows = rowsIn(await review({}, "--sandbox"));
  expect(new Set(rows.map((row) => row.username)).size).toBe(50);
  expect(new Set(rows.map((row) => row.grant))).toContain("inherited");
});

test("it lists grants in every customer, and users with none", async () => {
  const { sandbox, env, client } = await service();
  const { uuid } = sandbox.addUser({ uid: "a@example.com", roles: ["read_only"] });
  await client.roles.userRolesActionV1({ body: { action: "grant", uuid, cid: SSO_CHILD, role_ids: ["image_admin"] } });
  sandbox.addUser({ uid: "b@example.com", cid: CHILD, roles: ["read_only"] });
  sandbox.addUser({ uid: "c@example.com" });
  const rows = rowsIn(await review(env, `${SSO_CHILD.toUpperCase()}-1A`));
  expect(rows.map(({ username, home_cid, cid, role }) => [username, home_cid, cid, role])).toEqual([
    ["a@example.com", PARENT, PARENT, "Read Only"],
    ["a@example.com", PARENT, SSO_CHILD, "Image Admin"],
    ["b@example.com", CHILD, CHILD, "Read Only"],
    ["c@example.com", PARENT, "", ""],
  ]);
  const all = [PARENT, CHILD, SSO_CHILD].join(" ");
  expect(rows.map((row) => row.reviewed_customers)).toEqual([all, "", "", all]);
});

test("cells stay text", async () => {
  const { sandbox, env } = await service();
  const names = ['=HYPERLINK("x")', "+1", "-a", "@b", "007", "1e5", 'O"Neil; Jr,\nII', "Zoë"];
  names.forEach((last_name, index) => sandbox.addUser({ uid: `u${index}@example.com`, last_name }));
  expect(rowsIn(await review(env)).map((row) => row.last_name)).toEqual(
    names.map((name, index) => (index < 6 ? `'${name}` : name)),
  );
});

test("a failure prints no part of the review", async () => {
  const { sandbox, env } = await service({ users: 6 });
  sandbox.failNext("CombinedUserRolesV2", { status: 403, skip: 3 });
  expect(await review(env)).toMatchObject({ status: 2, stdout: "" });
});

test("a child that fails is reported and marked, and the others are reviewed", async () => {
  const { sandbox, env } = await service();
  const { cid } = sandbox.addCustomer({ name: "New" });
  const grants = [{ role_id: "read_only", cid, grant_type: "inherited" }];
  sandbox.addUser({ uid: "a@example.com", grants, last_login_at: "2026-01-02T03:04:05Z" });
  sandbox.addUser({ uid: "b@example.com", cid, grants: [{ role_id: "read_only", expires_at: "2099-01-01" }] });
  const stranger = "f".repeat(32);
  const result = await review(env, stranger, cid);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(`FAILED for the customer ${stranger}`) });
  expect(rowsIn(result)).toMatchObject([
    { username: "NOT REVIEWED", cid: stranger },
    { username: "a@example.com", cid, grant: "inherited", last_login: "2026-01-02T03:04:05Z" },
    { username: "b@example.com", cid, grant: "direct", expires: "2099-01-01T00:00:00Z" },
  ]);
});

/** A user of the parent who is an admin of a child that has no users of its own. */
async function hiddenAdmin(scopes) {
  const opened = await service({}, scopes);
  const { cid } = opened.sandbox.addCustomer({ name: "Empty" });
  opened.sandbox.addUser({ uid: "a@example.com", roles: ["read_only"], grants: [{ role_id: "account_admin", cid }] });
  return { ...opened, cid };
}
const grantsIn = (result) =>
  rowsIn(result)
    .map(({ cid, role_id }) => `${cid} ${role_id}`)
    .sort();

test("by default it covers every child, and with --all-children or --customer only children", async () => {
  const { env, cid } = await hiddenAdmin();
  expect(grantsIn(await review(env))).toEqual([`${PARENT} read_only`, `${cid} account_admin`].sort());
  for (const flags of [["--all-children"], ["--customer", cid], ["--customer", cid, "--customer", CHILD]]) {
    expect(grantsIn(await review(env, ...flags))).toEqual([`${cid} account_admin`]);
  }
});

test("with the user scope alone, it marks its gap and fails, unless it is told about the children", async () => {
  const { env, cid } = await hiddenAdmin(["User management: Read"]);
  const result = await review(env);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/Flight Control: Read.*--no-children/) });
  expect(rowsIn(result).map(({ username }) => username)).toEqual(["NOT REVIEWED", "a@example.com"]);
  expect(grantsIn(await review(env, cid))).toContain(`${cid} account_admin`);
  expect((await review(env, "--no-children")).status).toBe(0);
  expect((await review({ ...env, FALCON_MEMBER_CID: cid })).status).toBe(0);
  expect((await review(env, cid, "--no-children")).stderr).toContain("not both");
});

test("a login that is refused for FALCON_MEMBER_CID names that variable", async () => {
  const { env } = await service();
  const { status, stderr } = await review({ ...env, FALCON_MEMBER_CID: PARENT.toUpperCase() });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/HTTP 403.*Check FALCON_MEMBER_CID/s)]);
});

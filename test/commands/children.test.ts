// One run over many child customers.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../src/commands/operations/catalogue.js";
import { commandFor } from "../../src/commands/operations/subcommand.js";
import { writes } from "../../src/spec/model.js";
import { command, stubService } from "../support/command.js";
import { upTo } from "../support/listing.js";
import { CHILD, PARENT, SSO_CHILD } from "../support/sandbox.js";
import { fileWith, jsonLines, service, temporaryFile } from "../support/service.js";
import { failure, ok } from "../support/stub.js";

const STRANGER = "f".repeat(32);
const cidsIn = ({ stdout }) => [...new Set(jsonLines(stdout).map(({ cid }) => cid))].sort();

test("children lists them all, with their names", async () => {
  const { sandbox, env } = await service();
  for (const number of upTo(620)) sandbox.addCustomer({ name: `Shop ${1000 + number}` });
  const listed = jsonLines((await command({ ...env, FALCON_MEMBER_CID: CHILD }, "children")).stdout);
  expect(listed).toEqual(
    [SSO_CHILD, CHILD]
      .map((cid) => ({ cid, name: expect.any(String) }))
      .concat(sandbox.customers.slice(3).map(({ cid, name }) => ({ cid, name }))),
  );
});

test("every read takes --all-children, and no write does", () => {
  const takesIt = (operation) => commandFor(operation).flags.some(({ name }) => name === "all-children");
  expect(OPERATIONS.filter((operation) => takesIt(operation) === writes(operation.endpoint))).toEqual([]);
});

test.for([["GetCombinedImages"], ["AggregateImageCount"], ["queryUserV1"], ["findings", "--severity", "critical"]])(
  "%s runs in each child and not in the parent, with one login each, and each record has its cid",
  async (words) => {
    const { sandbox, env } = await service({ images: 40, users: 12 });
    expect(cidsIn(await command(env, ...words, "--all-children"))).toEqual([CHILD, SSO_CHILD]);
    const logins = sandbox.requests.filter(({ operationId }) => operationId === "oauth2AccessToken");
    expect(logins.map(({ body }) => body.member_cid).sort()).toEqual([CHILD, SSO_CHILD, undefined]);
  },
);

test("--customer takes a child's whole name, if only one has it", async () => {
  const { sandbox, env } = await service({ images: 40 });
  const { cid } = sandbox.addCustomer({ name: "Smith, Jones & Co" });
  sandbox.addImage({ cid, repository: "a" });
  const run = (...names) => command(env, "GetCombinedImages", ...names.flatMap((name) => ["--customer", name]));
  expect(cidsIn(await run("smith, jones & co", "EXAMPLE RETAIL"))).toEqual([CHILD, cid].sort());
  sandbox.addCustomer({ name: "Example labs" });
  expect([await run("Example"), await run("Example Labs")]).toMatchObject([
    { status: 2, stderr: expect.stringContaining("the whole name of a child") },
    { status: 2, stderr: expect.stringContaining(`share a name`) },
  ]);
});

test("the CSV has each record's cid, and the table its customer's name", async () => {
  const run = async (...words) => (await command({}, ...words, "--sandbox", "--all-children")).stdout;
  expect(await run("queryUserV1", "--format", "csv")).toMatch(/^\ufeffcid,value\r\n"\w{32}","[\w-]{36}"/);
  expect(await run("AggregateImageCountByBaseOS", "--format", "csv")).toMatch(
    /^\ufeff.*cid.*\r\n.*"[12]123456789abcdef/,
  );
  expect(await run("GetCombinedImages", "--format", "table")).toMatch(
    /^customer +repository.*\n.*\nExample (Retail|Labs) /,
  );
});

test("a child that fails is named, the others finish, and the status is 2", async () => {
  const { env } = await service({ images: 40 });
  const result = await command(env, "GetCombinedImages", "--customer", STRANGER, "--customer", `${CHILD},${SSO_CHILD}`);
  expect([result.status, cidsIn(result)]).toEqual([2, [CHILD, SSO_CHILD]]);
  expect(result.stderr).toMatch(
    new RegExp(`^FAILED for the customer ${STRANGER}.*\nIt failed for 1 of 3 customers.\nThe output is partial.\n$`),
  );
});

test("a child that hangs holds up no other, and a --limit does not hide a failure", async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const cids = upTo(30).map((number) => String(number).padStart(32, "a"));
  const { env, calls } = await stubService(async ({ number }) => {
    if (number === 30) release();
    return number === 1 ? released.then(() => failure(403)) : ok(["id"], { pagination: { total: 1 } });
  });
  const { status, stdout } = await command(env, "queryUserV1", "--customer", cids.join(), "--limit", "29");
  expect([status, jsonLines(stdout).length, calls.length]).toEqual([2, 29, 30]);
});

test.for([
  [{ scopes: ["Falcon Container Image: Read"] }, "Flight Control: Read"],
  [{ cid: CHILD }, "has no children"],
])("--all-children with the key %j is an error, and no empty list", async ([key, message]) => {
  const { sandbox, env } = await service();
  const { clientId, clientSecret } = sandbox.addCredentials(key);
  const login = { ...env, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
  expect(await command(login, "findings", "--all-children")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("the jobs that only read cover every child", async () => {
  const { sandbox, env } = await service({ images: 60, alerts: 0 });
  for (const cid of [PARENT, CHILD, SSO_CHILD])
    sandbox.addAlert({ cid, name: "Same", severity: "High", last_seen: new Date(Date.now() - 1000) });
  const run = (...words) => command(env, ...words, "--all-children");
  expect(cidsIn(await run("find-affected", fileWith("CVE-2099-1001")))).toEqual([CHILD, SSO_CHILD]);

  const state = temporaryFile("alerts.state");
  expect([cidsIn(await run("poll-alerts", state)), cidsIn(await run("poll-alerts", state))]).toEqual([
    [CHILD, SSO_CHILD],
    [],
  ]);

  const file = temporaryFile("images.jsonl");
  await run("export-inventory", file);
  expect(["", `.${CHILD}`, `.${SSO_CHILD}`].map((part) => existsSync(file.replace(".jsonl", `${part}.jsonl`)))).toEqual(
    [false, true, true],
  );
});

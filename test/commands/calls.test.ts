// What the command sends, and what it refuses to.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exampleCommand } from "../../src/commands/shell/help.js";
import { OPERATIONS } from "../../src/commands/catalogue.js";
import { command, inShell, stubService } from "../support/command.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { methods } from "../support/spec.js";
import { failure, ok, reset } from "../support/stub.js";

const EMPTY = () => ok([], { pagination: { total: 0 } });

test("there is a subcommand for each method", () => {
  expect(OPERATIONS.map(({ name }) => name).sort()).toEqual([...methods.map(({ id }) => id), "listUsers"].sort());
});

test.for(OPERATIONS)("the example of $name runs on the sandbox", async (operation) => {
  const { sandbox, env } = await service({ images: 120, users: 10 });
  const { status, stdout, stderr } = await inShell(exampleCommand(operation).replace(" --sandbox", ""), env);
  const { id, status: success } = operation.endpoint;
  expect([status, stderr, sandbox.requests[1]]).toMatchObject([0, "", { operationId: id, status: success }]);
  expect(jsonLines(stdout).length > 0).toBe(Object.keys(operation.record).length > 0);
});

// prettier-ignore
test.for([
  ["aggregateimagecount --where tag=1.10 --where vulnerability_count>=007 --where ai_related!=TRUE", "GET /container-security/aggregates/images/count/v1?filter=tag:'1.10'+vulnerability_count:>=7+ai_related:!true"],
  ["AggregateImageCount --where tag=a --where repository~shop/* --where tag=O'Neil --filter arch:'a',arch:'b'", String.raw`GET /container-security/aggregates/images/count/v1?filter=(arch:'a',arch:'b')+tag:['a','O\'Neil']+repository:*'shop/*'`],
  ["ReadContainerAlertsCount --where=last_seen<2030-01-31", "GET /container-security/aggregates/container-alerts/count/v1?filter=last_seen:<'2030-01-31'"],
  ["CombinedImageVulnerabilitySummary --repository 007 --tag 1.10 --include_base-image-vuln false", "GET /container-security/combined/images/vulnerabilities-summary/v1?repository=007&tag=1.10&include_base_image_vuln=false"],
  ["CombinedImageDetail --with-config --limit 7 --sort tag.asc", "GET /container-security/combined/images/detail/v1?with_config=true&sort=tag.asc&limit=7&offset=0"],
  ["ReadPackagesByImageCount --limit 3", "GET /container-security/aggregates/packages/by-image-count/v1?limit=3"],
  ["RetrieveUser --ids a,b --ids c", "GET /users/entities/users/v1?ids=a&ids=b&ids=c"],
  ['UpdateUser --user-uuid u --body {"firstName":"007"} --yes', 'PATCH /users/entities/users/v1?user_uuid=u{"firstName":"007"}'],
])("%s", async ([line, request]) => {
  const { env, calls } = await stubService(EMPTY);
  expect(await command(env, ...line.split(" "))).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(calls.map(({ method, url, body }) => `${method} ${url.pathname}${decodeURIComponent(url.search)}${body}`)).toEqual([request]);
});

test("a time can be some days ago, and --customer names the child", async () => {
  const { env, calls, logins } = await stubService(EMPTY);
  await command(
    { ...env, FALCON_MEMBER_CID: "other" },
    "ReadContainerAlertsCount",
    "--where",
    "last_seen>=-7d",
    "--customer",
    "child",
  );
  const since = Date.parse(/^last_seen:>='(.+Z)'$/.exec(calls[0].query.filter)[1]);
  expect((Date.now() - since) / 86_400_000).toBeCloseTo(7, 2);
  expect(new URLSearchParams(logins[0].body).get("member_cid")).toBe("child");
});

test("it refuses these before it sends anything, in a line or two", async () => {
  const { env, logins } = await stubService(EMPTY);
  const refusals = {
    "": "Name an operation",
    GetCombinedImage: 'Did you mean "GetCombinedImages"?',
    "listUsers --filtr x": 'Did you mean "--filter"?',
    "listUsers --filter ''": "must not be empty",
    "listUsers --customer=": "must not be empty",
    "listUsers --filter --limit 1": "--filter needs a value",
    "listUsers --where uid=": "must not be empty",
    "listUsers --limit 1 --limit 2": "only one value",
    "listUsers --limit 1e3": "whole number",
    "listUsers --format xml": "one of jsonl",
    "listUsers --fields uid,stats": 'Did you mean "status"?',
    "listUsers --where stats=active": 'Did you mean "status"?',
    "listUsers --filter stats:1 --where uid=a": 'Did you mean "status"?',
    "listUsers --filter 'uid:1),(uid:2' --where uid=a": "balanced",
    "listUsers --where 'uid=a*'": "uid~",
    "listUsers --where uid~a": "needs a *",
    "listUsers --where uid==a": "no second operator",
    "listUsers --where factors=null": "factors:null",
    "listUsers SECRET": "belongs to no flag",
    "listUsers --client-secret=SECRET": 'no flag "--client-secret"',
    "GetCombinedImages --where 'vulnerability_severity>=High'": "takes only = != ~",
    "GetCombinedImages --where vulnerability_severity=Critcal": "one of Low, Medium",
    "GetCombinedImages --where 'first_seen>2030-01-31T18:00:00'": "with a zone",
    "deleteUserV1 --yes": "--user-uuid is required",
    "deleteUserV1 --user-uuid u --yes=false": "add --yes",
    "createUserV1 --yes --body '{\"password\":SECRET}'": "not valid JSON",
    [`createUserV1 --body '{"uid":"a","password":"SECRET"}'`]: 'POST /user-management/entities/users/v1 {"uid":"a"',
  };
  for (const [line, message] of Object.entries(refusals)) {
    const { status, stdout, stderr } = await inShell(`container-security ${line}`, env);
    expect([line, status, stdout, stderr]).toEqual([line, 2, "", expect.stringContaining(message)]);
    expect(stderr).toMatch(/^(.+\n){1,2}$/);
    expect(stderr).not.toContain("SECRET");
  }
  expect(logins).toEqual([]);
});

test.for([
  [{}, "pass --sandbox"],
  [
    { FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b", FALCON_BASE_URL: "http://127.0.0.1:0", FALCON_MEMBER_CID: "" },
    "is blank",
  ],
])("it does not run with the variables %j", async ([env, message]) => {
  expect(await command(env, "listUsers")).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a body can come from a file as PowerShell saves it, or from a pipe, but never with garbled names", async () => {
  const { env, calls } = await stubService(EMPTY);
  const [path, body] = [temporaryFile("user.json"), '{"uid":"zoë@example.com"}'];
  const statuses = [];
  for (const bytes of [Buffer.from(`\ufeff${body}`, "utf16le"), Buffer.from(body, "latin1")]) {
    writeFileSync(path, bytes);
    statuses.push((await command(env, "CreateUser", "--yes", "--body", `@${path}`)).status);
  }
  statuses.push((await inShell(`echo '${body}' | container-security CreateUser --yes --body -`, env)).status);
  expect([statuses, calls.map((call) => call.body)]).toEqual([
    [0, 2, 0],
    [body, body],
  ]);
});

test.for([
  ["a lost reply", reset, "may or may not have been applied"],
  ["a partial success", () => failure(200, "one was not found"), "may or may not"],
])("after %s, it says that a write may have run", async ([, fault, message]) => {
  const { env, calls } = await stubService(fault);
  const { status, stderr } = await command(env, "deleteUserV1", "--user-uuid", "u", "--yes");
  expect([status, calls.length, stderr]).toEqual([2, 1, expect.stringContaining(message)]);
});

// What the command sends, and what it refuses to.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandFor } from "../../src/commands/operations/subcommand.js";
import { OPERATIONS } from "../../src/commands/operations/catalogue.js";
import { command, inShell, stubService, wordsOf } from "../support/command.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { CHILD, PARENT } from "../support/sandbox.js";
import { methods } from "../support/spec.js";
import { failure, ok, reset } from "../support/stub.js";

const EMPTY = () => ok([], { pagination: { total: 0 } });

test("there is a subcommand for each method", () => {
  expect(OPERATIONS.map(({ name }) => name).sort()).toEqual([...methods.map(({ id }) => id), "listUsers"].sort());
});

test.for(OPERATIONS)("the example of $name runs on the sandbox", async (operation) => {
  const { sandbox, env } = await service({ images: 120, users: 10 });
  const { status, stdout, stderr } = await command(
    env,
    ...wordsOf(commandFor(operation).example.replace(" --sandbox", "")).slice(1),
  );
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
  ["AggregateImageCount --where vulnerability_severity=HIGH,CRITICAL --where cve_id!=cve-2099-1,CVE-2099-2", "GET /container-security/aggregates/images/count/v1?filter=vulnerability_severity:['HIGH','CRITICAL']+cve_id:!['CVE-2099-1','CVE-2099-2']"],
  [`AggregateImageCount --where image_digest=app@sha256:${"a".repeat(64)} --where first_seen<=2030-01-31`, `GET /container-security/aggregates/images/count/v1?filter=image_digest:'${"a".repeat(64)}'+first_seen:<'2030-02-01'`],
  ["AggregateImageCount --raw-filter index_digest:!''", "GET /container-security/aggregates/images/count/v1?filter=index_digest:!''"],
  ['RetrieveUser --ids ["a","b"] --ids "c"\td', "GET /users/entities/users/v1?ids=a&ids=b&ids=c&ids=d"],
  ['GetUserRoleIds --user-uuid "u"', "GET /user-roles/queries/user-role-ids-by-user-uuid/v1?user_uuid=u"],
  ["RetrieveUser --ids a,b --ids c", "GET /users/entities/users/v1?ids=a&ids=b&ids=c"],
  ['UpdateUser --user-uuid u --body {"firstName":"007"} --yes', 'PATCH /users/entities/users/v1?user_uuid=u{"firstName":"007"}'],
])("%s", async ([line, request]) => {
  const { env, calls } = await stubService(EMPTY);
  expect(await command(env, ...line.split(" "))).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(calls.map(({ method, url, body }) => `${method} ${url.pathname}${decodeURIComponent(url.search)}${body}`)).toEqual([request]);
});

test.for([
  ["-7d", 168],
  ["-12h", 12],
])("the time %s is %i hours ago, and --customer names the child", async ([time, hours]) => {
  const { env, calls, logins } = await stubService(EMPTY);
  await command(
    { ...env, FALCON_MEMBER_CID: "other" },
    "ReadContainerAlertsCount",
    "--where",
    `last_seen>=${time}`,
    "--customer",
    CHILD.toUpperCase(),
  );
  const since = Date.parse(/^last_seen:>='(.+Z)'$/.exec(calls[0].query.filter)[1]);
  expect((Date.now() - since) / 3_600_000).toBeCloseTo(hours, 1);
  expect(new URLSearchParams(logins[0].body).get("member_cid")).toBe(CHILD);
});

test("it refuses these before it sends anything, in a line or two", async () => {
  const { env, logins } = await stubService(EMPTY);
  const refusals = {
    "": "Name a subcommand",
    GetCombinedImage: 'Did you mean "GetCombinedImages"?',
    "listUsers --filtr x": 'Did you mean "--filter"?',
    "listUsers --filter ''": "must not be empty",
    "listUsers --customer=": "must not be empty",
    "listUsers --customer ,": "must not be empty",
    "access-review SECRET": "32 hex digits",
    "listUsers --filter --limit 1": "--filter needs a value",
    "listUsers --where uid=": "must not be empty",
    "listUsers --limit 1 --limit 2": "only one value",
    "listUsers --limit 1e3": "whole number",
    "listUsers --limit 0": "from 1 upward",
    "ReadPackagesByImageCount --limit 0": "from 1 upward",
    "listUsers --where uid=a,b": `repeat --where uid=… For a comma, use --filter "uid:'a,b'"`,
    "GetCombinedImages --where image_digest=abcdef012345": "a whole SHA-256",
    "GetCombinedImages --where 'cve_first_seen>=-7d'": "The filter fields are: ai_related, ",
    "GetCombinedImages --filter \"index_digest:!''\"": "with --raw-filter",
    "GetCombinedImages --where first_seen=-7d": "with < or >",
    "AggregateImageCount --where package_name_version=libaurora": "'package_name_version~libaurora *'",
    doctor: "container-security-doctor",
    sandbox: "container-security-sandbox",
    frobnicate: "container-security --help",
    "find-affected": "<file> is required",
    "export-inventory ''": "must not be empty",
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
    "DeleteBaseImages --ids a --yes=false": "add --yes",
    [`deleteUserV1 --user-uuid u --yes --customer ${CHILD},${PARENT}`]: "only one value",
    "deleteUserV1 --user-uuid u --yes --all-children": 'no flag "--all-children"',
    [`listUsers --all-children --customer ${CHILD}`]: "not both",
    "grant a@example.com": "<role> is required",
    "grant a@example.com admin --for 0h": "--for must be",
    "createUserV1 --yes --body '{\"password\":SECRET}'": "not valid JSON",
    [`createUserV1 --body '{"uid":"a","password":"SECRET"}'`]: 'POST /user-management/entities/users/v1 {"uid":"a"',
  };
  for (const [line, message] of Object.entries(refusals)) {
    const { status, stdout, stderr } = await command(env, ...wordsOf(line));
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

test("a printed row fits each --where on a field that it has, and only such rows count toward --limit", async () => {
  const rowsOf = async (...flags) =>
    jsonLines((await command({}, "ReadPackagesCombinedV2", "--sandbox", ...flags)).stdout);
  const critical = (await rowsOf()).filter(({ severity }) => severity === "Critical");
  expect(await rowsOf("--where", "severity=critical")).toEqual(critical);
  expect(await rowsOf("--where", "severity=Critical", "--limit", "9")).toEqual(critical.slice(0, 9));
  expect(new Set((await rowsOf("--where", "cveid=cve-2099-1001")).map(({ cveid }) => cveid))).toEqual(
    new Set(["CVE-2099-1001"]),
  );
});

test.for([
  ["registry=hub.example.com", { registry: "https://hub.example.com (main)" }, { registry: "example.com" }],
  ["tag=1.0", { tag: "" }, { tag: "1.0.1" }],
  ["tag!=a", { tag: "A" }, { tag: "a" }],
  ["repository~shop/*", { repository: "shop/a" }, { repository: "myshop/a" }],
  [
    `image_digest=a@sha256:${"A".repeat(64)}`,
    { image_digest: `sha256:${"a".repeat(64)}` },
    { image_digest: "b".repeat(64) },
  ],
  ["first_seen=2030-01-31", { first_seen: "2030-01-31T23:00:00Z" }, { first_seen: "2030-02-01T00:00:00Z" }],
  ["first_seen>2030-01-31T10:00:00-08", { first_seen: "2030-01-31T18:00:01Z" }, { first_seen: "2030-01-31T18:00:00Z" }],
  ["multi_arch=true", { multi_arch: true }, { multi_arch: false }],
])("from a service that ignores %s, only the row that can fit is printed", async ([where, kept, dropped]) => {
  const { env } = await stubService(() => ok([kept, { ...dropped, image_id: "b" }], { pagination: { total: 2 } }));
  expect(jsonLines((await command(env, "GetCombinedImages", "--where", where)).stdout)).toEqual([kept]);
});

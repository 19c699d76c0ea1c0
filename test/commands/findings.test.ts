import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { command, commandOn, wordsOf } from "../support/command.js";
import { CHILD, SSO_CHILD } from "../support/sandbox.js";
import { jsonLines, service } from "../support/service.js";

const DIGEST = "ab".repeat(32);
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000);

async function openFindings() {
  const { sandbox, env } = await service();
  const lib = (name, ...vulnerabilities) => [{ name, version: "1.10", vulnerabilities }];
  const first_seen = hoursAgo(1000);
  const recent = { cve_id: "CVE-2099-1", severity: "Critical", fixed_in: "2", cve_first_seen: hoursAgo(20) };
  sandbox.addImage({
    repository: "shop/a",
    image_digest: DIGEST,
    first_seen,
    containers: 1,
    packages: lib("a", recent, { cve_id: "CVE-2099-2", severity: "Low" }),
  });
  sandbox.addImage({ repository: "b", first_seen, packages: lib("b", { cve_id: "CVE-2099-3", severity: "High" }) });
  return { sandbox, env, findings: (line) => command(env, "findings", ...wordsOf(line)) };
}

test.for([
  ["", "1 2 3"],
  [`app@sha256:${DIGEST}`, "1 2"],
  ["--cve 'cve-2099-1, CVE-2099-3'", "1 3"],
  ["--package a --package B --severity HIGH", "1 3"],
  ["--fixable --running", "1"],
  ["--since 7d", "1"],
  ["--since 12h", ""],
  ["--since 2020-01-31T18:00:00-08", "1 2 3"],
  ["--where 'repository~shop/*' --where 'first_seen<-7d'", "1 2"],
  ["--since 1230m --where 'first_seen<7d'", "1"],
  ["--limit 2", "1 2"],
])("findings %s", async ([line, expected]) => {
  const { status, stdout } = await (await openFindings()).findings(line);
  expect([
    status,
    jsonLines(stdout)
      .map(({ cve_id }) => cve_id.at(-1))
      .join(" "),
  ]).toEqual([0, expected]);
});

test("the CSV has every field of a finding, and the table a few", async () => {
  const { findings } = await openFindings();
  const [row] = parse((await findings("--format csv")).stdout, { bom: true, columns: true });
  expect(Object.keys(row)).toEqual(Object.keys(jsonLines((await findings("")).stdout)[0]));
  expect(row).toMatchObject({ version: "'1.10", cvss_score: "9.8", fixes: "upgrade to version 2" });
  expect((await findings("--format csv --cve CVE-2099-2 --fields fixes")).stdout).toContain('"none"');
  expect((await findings("--format table")).stdout).toMatch(
    /shop\/a +latest +CVE-2099-1 +Critical +a +1\.10 +upgrade to version 2/,
  );
});

test.for([
  ["--since 2030-01-31T18:00:00", "--since must be"],
  ["--since 2030-02-30", "--since must be"],
  ["--cve GHSA-1234", "CVE-2099-1001"],
  ["--package a,", "no blank"],
  ["--where cve_id=CVE-2099-1 --cve CVE-2099-2", "cve_id is a finding's. Use --cve."],
  ["--where vulnerability_severity!=Low", "Use --severity."],
  ["--running=false", "cannot be false"],
  ["app:latest", "whole SHA-256"],
  ["cd".repeat(32), "has not been assessed"],
])("findings %s is an error", async ([line, message]) => {
  expect(await (await openFindings()).findings(line)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a look-up that fails gives 2, and no array that parses", async () => {
  const { sandbox, findings } = await openFindings();
  sandbox.failNext("ReadPackagesCombined", { status: 403 });
  expect(await findings("--format json")).toMatchObject({ status: 2, stdout: "" });
});

test("the rows of one digest come even if another has not been assessed", async () => {
  const { status, stdout, stderr } = await (await openFindings()).findings(`${"cd".repeat(32)} ${DIGEST}`);
  expect([status, jsonLines(stdout).length, stderr]).toEqual([
    2,
    2,
    expect.stringContaining("cdcd has not been assessed"),
  ]);
});

test("over all children, a digest is an error only if none has it", async () => {
  const { sandbox, findings } = await openFindings();
  const own = "ef".repeat(32);
  sandbox.addImage({ cid: CHILD, repository: "c", image_digest: own, packages: [{ name: "b", version: "1.10" }] });
  const [found, lacking] = [await findings(`${own} --all-children`), await findings(`${own} ${DIGEST} --all-children`)];
  expect([found.status, jsonLines(found.stdout)]).toMatchObject([0, [{ cid: CHILD }]]);
  expect(lacking).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(`^sha256:${DIGEST} has not been assessed in any`),
  });
});

test.for([
  ["ReadPackagesCombinedV2 --where severity!=Low", "cveid", undefined],
  ["ReadPackagesCombinedV2 --where cveid!=CVE-2099-2", "cveid", undefined],
  ["ReadCombinedImagesExport --expand-vulnerabilities --where cve_id!=CVE-2099-2", "cve_id", undefined],
  ["ReadCombinedImagesExport --where cve_id!=CVE-2099-2", "repository", "cve_id:!'CVE-2099-2'"],
])("%s drops only the rows that it means", async ([line, field, sent]) => {
  const { sandbox, env } = await openFindings();
  const rows = jsonLines((await command(env, ...wordsOf(line))).stdout);
  expect(rows.map((row) => row[field]).sort()).toEqual(sent ? ["b"] : ["CVE-2099-1", "CVE-2099-3"]);
  expect(sandbox.requests.at(-1).query.filter).toEqual(sent);
});

test.for([[[]], [["--all-children"]]])(
  "at 80 columns, with %j, no name, ID or fix is cut or broken",
  async ([flags]) => {
    const words = ["findings", "--limit", "30", "--sandbox", ...flags];
    const { stdout } = await commandOn({ columns: 80 }, ...words);
    const pieces = jsonLines((await command({}, ...words)).stdout).flatMap(({ repository, cve_id, fixes }) =>
      `${repository.replace("/", "/ ")} ${cve_id} ${fixes[0] ?? "none"}`.split(" "),
    );
    expect(stdout.split(/\s+|(?<=\/)/)).toEqual(expect.arrayContaining(pieces));
    expect(Math.max(...stdout.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
  },
);

test("--group-by has the worst first, and --limit counts groups", async () => {
  const { findings } = await openFindings();
  expect(jsonLines((await findings("--group-by package --limit 1")).stdout)).toEqual([
    {
      package: "a",
      critical: 1,
      high: 0,
      medium: 0,
      low: 1,
      findings: 2,
      fixable: 1,
      images: 1,
      running: 1,
      fixes: ["upgrade to version 2"],
    },
  ]);
  expect((await findings("--group-by repository,cve --format csv")).stdout).toMatch(
    /^\ufeffrepository,cve_id,critical,.*running\r\n"shop/,
  );
  expect((await findings("--group-by pakage")).stderr).toContain('Did you mean "package"?');
});

test("groups span all children and name each, and after a failure none is printed", async () => {
  const { sandbox, findings } = await openFindings();
  for (const cid of [CHILD, SSO_CHILD])
    sandbox.addImage({ cid, repository: "c", packages: [{ name: "b", version: "1.10" }] });
  expect(jsonLines((await findings("--group-by package --all-children")).stdout)).toMatchObject([
    { high: 2, images: 2 },
  ]);
  expect(jsonLines((await findings("--group-by customer --all-children")).stdout)).toMatchObject([
    { customer: "Example Retail", cid: CHILD, high: 1 },
    { customer: "Example Labs", cid: SSO_CHILD, high: 1 },
  ]);
  sandbox.failNext("ReadPackagesCombined", { status: 403 });
  expect(await findings("--group-by package --all-children")).toMatchObject({ status: 2, stdout: "" });
});

import { fql } from "container-security-client";
import { listFindings } from "container-security-client/jobs";
import { describe, expect, test } from "vitest";
import { upTo } from "../support/listing.js";
import { DAY, NOW, openSandbox, PARENT } from "../support/sandbox.js";
import { delay, failure, ok, rejection, runClock, stubClient, useFakeTimers } from "../support/stub.js";

const [DIGEST, INDEX] = ["ab".repeat(32), "cd".repeat(32)];

async function all(client, options) {
  const findings = [];
  for await (const finding of listFindings(client, options)) findings.push(finding);
  return findings;
}

function tenant() {
  const { sandbox, client, connect } = openSandbox({ images: 0, users: 0 });
  const old = new Date(NOW - 90 * DAY);
  const yaml = {
    name: "PyYAML",
    version: "5.1",
    vulnerabilities: [
      {
        cve_id: "CVE-2099-1",
        severity: "Critical",
        fixed_in: "5.4",
        cvss_score: 9.1,
        cve_first_seen: new Date(NOW - DAY),
      },
      { cve_id: "CVE-2099-2", severity: "Low" },
    ],
  };
  const extra = {
    name: "PyYAML-extra",
    version: "1",
    vulnerabilities: [{ cve_id: "CVE-2099-3", severity: "Unknown" }],
  };
  sandbox.addImage({
    repository: "shop/a",
    tag: "1",
    image_digest: DIGEST,
    index_digest: INDEX,
    first_seen: old,
    packages: [yaml],
    containers: 1,
  });
  sandbox.addImage({ repository: "b", first_seen: old, packages: [extra] });
  sandbox.addImage({ repository: "clean", packages: [{ name: "base", version: "1" }] });
  return { sandbox, client, connect };
}

test("a finding has its image, its package and its fix", async () => {
  expect((await all(tenant().client))[0]).toEqual({
    cid: PARENT,
    registry: "registry.example.com",
    repository: "shop/a",
    tag: "1",
    image_digest: DIGEST,
    architecture: "amd64",
    running: true,
    cve_id: "CVE-2099-1",
    severity: "Critical",
    cvss_score: 9.1,
    package: "PyYAML",
    version: "5.1",
    first_seen: "2026-05-19T12:00:00Z",
    fixes: ["upgrade to version 5.4"],
    description: "A vulnerability in PyYAML.",
  });
});

describe.for(["applies", "ignores"])("where the service %s the filter", (manner) => {
  test.for([
    [{}, "1 2 3"],
    [{ cves: ["cve-2099-2", "CVE-2099-3", "CVE-2099-2"] }, "2 3"],
    [{ cves: upTo(1000).map((number) => `CVE-2099-${1000 - number}`) }, "1 2 3"],
    [{ packages: ["pyyaml"] }, "1 2"],
    [{ packages: ["*extra", "PyYAML 5.0"] }, "3"],
    [{ severity: "high" }, "1"],
    [{ severity: "low" }, "1 2 3"],
    [{ fixable: true }, "1"],
    [{ running: true }, "1 2"],
    [{ since: new Date(NOW - 7 * DAY) }, "1"],
    [{ digests: [`a@sha256:${INDEX}`, DIGEST] }, "1 2"],
    [{ cves: ["CVE-2099-2"], severity: "critical" }, ""],
  ])("the options give just their findings (%#)", async ([options, expected]) => {
    const { sandbox, connect } = tenant();
    const isDropped = (url) => manner === "ignores" && url.includes("export");
    const client = connect({
      fetch: (url, init) => sandbox.clientOptions.fetch(isDropped(url) ? url.replace(/filter=[^&]*/, "") : url, init),
    });
    expect((await all(client, options)).map(({ cve_id }) => cve_id.at(-1)).join(" ")).toBe(expected);
  });
});

test("on a whole tenant, it has every row of the export, with the fix that the flat packages give", async () => {
  const { client } = openSandbox({ images: 250 });
  const rows = await client.images.ReadCombinedImagesExport.paginate({ expand_vulnerabilities: true }).toArray();
  const packages = await client.packages.ReadPackagesCombinedV2.paginate().toArray();
  const fixes = new Map(packages.map((row) => [row.cveid + row.package_name_version, row.fix_resolution]));
  expect((await all(client)).map((found) => [found.image_digest, found.cve_id, found.fixes])).toEqual(
    rows
      .filter((row) => row.cve_id)
      .map((row) => [row.image_digest, row.cve_id, fixes.get(row.cve_id + row.package_name_version)]),
  );
  const inShop = await all(client, { filter: fql.like("repository", "shop/*") });
  expect(new Set(inShop.map(({ repository }) => repository.slice(0, 5)))).toEqual(new Set(["shop/"]));
});

describe("on a plain stub", () => {
  const listOf = (...rows) => ok(rows, { pagination: { total: rows.length } });
  const rowOf = (name, more) => ({ image_id: "i", cve_id: "CVE-2099-1", package_name_version: name, ...more });
  const packageOf = (name, fix_resolution, cid) => ({
    package_name_version: name,
    cid,
    vulnerabilities: [{ cveid: "CVE-2099-1", fix_resolution }],
  });
  const isPackages = ({ url }) => url.pathname.includes("packages");

  test("no fix is an empty list, and one that is not known is null", async () => {
    const names = ["none 1", "nil 1", "O'Neil lib 1", "silent 1", "absent 1", "bare"];
    const packages = [
      packageOf("none 1", []),
      packageOf("nil 1", null),
      packageOf(names[2], [], "a"),
      packageOf(names[2], ["2"], "b"),
      packageOf("silent 1"),
    ];
    const { client, calls } = stubClient((request) =>
      listOf(...(isPackages(request) ? packages : names.map((name) => rowOf(name)))),
    );
    expect((await all(client)).map(({ fixes }) => fixes)).toEqual([[], [], ["2"], null, null, null]);
    expect(calls[1].query.filter).toBe(
      String.raw`package_name_version:['none 1','nil 1','O\'Neil lib 1','silent 1','absent 1']`,
    );
    expect((await all(client, { fixable: true })).map((finding) => finding.package)).toEqual([
      "O'Neil lib",
      "silent",
      "absent",
      "bare",
    ]);
  });

  test("a look-up that fails is an error", async () => {
    const { client } = stubClient((request) => (isPackages(request) ? failure(403) : listOf(rowOf("a 1"))));
    expect((await rejection(all(client))).status).toBe(403);
  });

  test.for([{ since: new Date(0) }, { running: true }, { severity: "low" }])(
    "a row that cannot be tested for %j is an error",
    async (options) => {
      expect((await rejection(all(stubClient(() => listOf(rowOf("a 1"))).client, options))).name).toBe(
        "AssessmentError",
      );
    },
  );

  test("the look-ups run beside the export", async () => {
    useFakeTimers();
    const rows = upTo(3000).map((number) => rowOf(`lib${number} 1`));
    const { client } = stubClient(async (request) => {
      await delay(50);
      const [offset, limit] = [Number(request.query.offset), Number(request.query.limit)];
      return isPackages(request)
        ? listOf()
        : ok(rows.slice(offset, offset + limit), { pagination: { total: rows.length } });
    });
    const start = Date.now();
    expect(await runClock(all(client))).toHaveLength(3000);
    // One after another, the thirty look-ups alone would take 1.5 s on this fake clock.
    expect(Date.now() - start).toBeLessThan(750);
  });
});

test.for([
  [{ digests: ["ee".repeat(32)] }, "has not been assessed"],
  [{ digests: ["app:1"] }, "whole SHA-256"],
  [{ cve: ["CVE-2099-1"] }, '"cve" is unknown'],
  [{ cves: [] }, "at least one"],
  [{ cves: ["2099-1"] }, "CVE-2099-1001"],
  [{ packages: [" "] }, "no blank"],
  [{ severity: null }, "one of Low"],
  [{ since: "7d" }, "a valid Date"],
  [{ filter: "tag:'1'" }, "use fql.raw()"],
])("%j is an error", async ([options, message]) => {
  await expect(all(tenant().client, options)).rejects.toThrow(message);
});

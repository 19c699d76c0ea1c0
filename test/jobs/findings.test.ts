import { fql } from "container-security-client";
import { findAffectedImages, listFindings } from "container-security-client/jobs";
import { describe, expect, test } from "vitest";
import { upTo } from "../support/listing.js";
import { DAY, NOW, openSandbox, PARENT } from "../support/sandbox.js";
import { delay, failure, ok, rejection, runClock, stubClient, useFakeTimers } from "../support/stub.js";

const [DIGEST, INDEX] = ["ab".repeat(32), "cd".repeat(32)];

const all = (client, options) => listFindings(client, options).toArray();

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
    [{ packages: ["pyyaml", ...upTo(9).map((number) => `other${number}`), "py*"] }, "1 2 3"],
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
    expect((await all(client)).map(({ fixes }) => fixes)).toEqual([[], null, null, null, null, null]);
    expect(calls[1].query.filter).toBe(
      String.raw`package_name_version:['none 1','nil 1','O\'Neil lib 1','silent 1','absent 1']`,
    );
    expect((await all(client, { fixable: true })).map((finding) => finding.package)).toEqual([
      "nil",
      "O'Neil lib",
      "silent",
      "absent",
      "bare",
    ]);
  });

  test("only the image's own customer says what the fix is, and only if its ecosystems agree", async () => {
    const packages = [
      packageOf("a 1", [], "own"),
      packageOf("a 1", ["2"], "other"),
      packageOf("b 1", [], "other"),
      packageOf("c 1", ["2"], "own"),
      { ...packageOf("c 1", ["3"], "own"), type: "npm" },
    ];
    const rows = ["a 1", "b 1", "c 1"].map((name) => rowOf(name, { cid: "own" }));
    const { client } = stubClient((request) => listOf(...(isPackages(request) ? packages : rows)));
    expect((await all(client)).map(({ fixes }) => fixes)).toEqual([[], null, null]);
  });

  test("no filter has more than 20 conditions", async () => {
    const { client, calls } = stubClient(() => listOf());
    const options = {
      packages: upTo(11).map((number) => `lib${number}`),
      cves: ["CVE-2099-1"],
      severity: "low",
      running: true,
    };
    await all(client, options);
    await all(client, { ...options, filter: fql.or(...upTo(12).map((number) => fql.eq("tag", `${number}`))) });
    expect(calls.map(({ query }) => query.filter.split(":").length - 1)).toEqual([15, 15, 13, 18, 18, 18]);
  });

  const RECORD = {
    image_id: "i",
    image_digest: DIGEST,
    index_digest: `sha256:${INDEX}`,
    packages: 1,
    vulnerabilities: 1,
    highest_vulnerability_severity: "Critical",
  };
  const withLaggingExport = () =>
    stubClient(({ url }) => (url.pathname.includes("image-assessment") ? listOf(RECORD) : listOf()));

  test("a record that counts what the export does not have yet is an error, whatever is asked", async () => {
    for (const options of [{}, { cves: ["CVE-2099-1"] }]) {
      expect(await rejection(all(withLaggingExport().client, { digests: [DIGEST], ...options }))).toMatchObject({
        isTemporary: true,
        problems: [{ digest: DIGEST }],
      });
    }
  });

  test("the search asks for an index in both forms, and finds an image that the export does not have yet", async () => {
    const { client, calls } = withLaggingExport();
    expect(await findAffectedImages(client, { digests: [`app@sha256:${INDEX}`, "ef".repeat(32)] })).toMatchObject([
      { image_digest: DIGEST, matches: [INDEX] },
    ]);
    for (const { query } of calls)
      expect(query.filter).toMatch(new RegExp(`index_digest:\\['${INDEX}'.*index_digest:\\['sha256:${INDEX}'`));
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
  [{ filter: "tga:'1'" }, '"tga" is unknown'],
  [{ filter: " " }, "not blank"],
  [{ running: false }, "true, or left out"],
  [{ fixable: false }, "true, or left out"],
])("%j is an error", async ([options, message]) => {
  await expect(all(tenant().client, options)).rejects.toThrow(message);
});

test("a filter can be text, a Filter or a callback, also beside digests", async () => {
  const { sandbox, client } = tenant();
  sandbox.addImage({
    repository: "shop/a",
    tag: "2",
    image_digest: DIGEST,
    index_digest: INDEX,
    packages: [{ name: "PyYAML", version: "5.1" }],
  });
  for (const filter of ["tag:'2'", fql.eq("tag", "2"), (f) => f.eq("tag", "2")]) {
    for (const digests of [undefined, [INDEX]])
      expect((await all(client, { filter, digests })).map(({ tag }) => tag)).toEqual(["2", "2"]);
  }
});

test.for([{}, { cves: [], digests: [] }, { cves: "CVE-2099-1" }, { digests: ["app:1"] }])(
  "a search for %j is refused",
  async (options) => {
    expect((await rejection(findAffectedImages(tenant().client, options))).name).toBe("ValidationError");
  },
);

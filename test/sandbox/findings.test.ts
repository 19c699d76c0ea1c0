// Setting up a report on findings.
import { createClient } from "container-security-client";
import { expect, test } from "vitest";
import { logIn } from "../../scripts/lib/tour.js";
import { openSandbox, records } from "../support/sandbox.js";

const withFinding = (more) => [
  { name: "lib", version: "1", vulnerabilities: [{ cve_id: "CVE-2099-1", severity: "High", ...more }] },
];
const findingsOf = (client) =>
  client.images.ReadCombinedImagesExport.paginate({ expand_vulnerabilities: true }).toArray();

test("each seeded finding has a first sighting and an exploit status", async () => {
  const findings = (await findingsOf(openSandbox().client)).filter(({ cve_id }) => cve_id);
  expect(findings.filter((row) => !(row.cve_first_seen >= row.cve_publication_date))).toEqual([]);
  expect(new Set(findings.map((row) => row.cve_exploited_status))).toEqual(new Set([0, 90]));
});

test("a finding's age and score are those of its own image", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const cve_first_seen = new Date("2026-03-01");
  sandbox.addImage({
    repository: "a",
    first_seen: "2026-01-01",
    packages: withFinding({ cve_first_seen, cvss_score: 7.2 }),
  });
  sandbox.addImage({ repository: "b", first_seen: "2026-02-01", packages: withFinding() });
  expect(await findingsOf(client)).toMatchObject([
    { repository: "a", cve_first_seen: "2026-03-01T00:00:00Z", cvss_score: "7.2" },
    { repository: "b", cve_first_seen: "2026-02-01T00:00:00Z", cvss_score: "8.1" },
  ]);
});

test.for([{ cvss_score: 11 }, { cvss_score: "high" }, { cve_first_seen: "soon" }])(
  "%j is refused, and adds nothing",
  async (more) => {
    const { sandbox, client } = openSandbox({ images: 0 });
    expect(() => sandbox.addImage({ repository: "a", packages: withFinding(more) })).toThrow(Object.keys(more)[0]);
    expect(await findingsOf(client)).toEqual([]);
  },
);

test("over HTTP, an image of an index is added, found and removed", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const { baseUrl, fetch } = sandbox.clientOptions;
  const post = (route, body) =>
    fetch(`${baseUrl}/_sandbox/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  await post("images", { repository: "other" });
  await post("images", {
    repository: "a",
    image_id: "id",
    index_digest: `sha256:${"a".repeat(64)}`,
    packages: withFinding({ cvss_score: "7.0" }),
  });
  const filter = `index_digest:'${"a".repeat(64)}'+multi_arch:true`;
  expect(await records(client.images.GetCombinedImages({ filter }))).toMatchObject([
    { index_digest: "a".repeat(64), multi_arch: true },
  ]);
  expect(await records(client.packages.ReadPackagesCombined())).toHaveLength(1);

  const removals = [await post("remove-image", { image_id: "id" }), await post("remove-image", { image_id: "id" })];
  expect(removals.map(({ status }) => status)).toEqual([200, 400]);
  expect(await findingsOf(client)).toMatchObject([{ repository: "other" }]);
  expect(await records(client.packages.ReadPackagesCombined())).toEqual([]);
});

test("a world with no images has no base images", async () => {
  expect(await records(openSandbox({ images: 0 }).client.images.CombinedBaseImages())).toEqual([]);
});

test("a token works only in the sandbox that issued it", async () => {
  const [first, second] = [openSandbox(), openSandbox()].map(({ sandbox }) => sandbox.clientOptions);
  const [accessToken] = await Promise.all([first, second].map(logIn));
  const client = createClient({ baseUrl: second.baseUrl, fetch: second.fetch, accessToken });
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 401 });
});

test("a filter on the flat packages picks whole packages", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const [lib] = withFinding();
  const mixed = {
    ...lib,
    name: "mixed",
    vulnerabilities: [...lib.vulnerabilities, { cve_id: "CVE-2099-2", severity: "Critical" }],
  };
  sandbox.addImage({ repository: "a", packages: [lib, mixed] });
  expect(await records(client.packages.ReadPackagesCombinedV2({ filter: "severity:'Critical'" }))).toMatchObject([
    { package_name_version: "mixed 1", severity: "High" },
    { package_name_version: "mixed 1", severity: "Critical" },
  ]);
});

test.for([{ type: "npm" }, { vulnerabilities: [{ cve_id: "CVE-2099-1", severity: "Low", fixed_in: "9" }] }])(
  "a second package of one name and version, with %j, is refused",
  (difference) => {
    const { sandbox } = openSandbox({ images: 0 });
    const curl = { name: "curl", version: "8.1", vulnerabilities: [{ cve_id: "CVE-2099-1", severity: "Low" }] };
    const add = (...packages) => sandbox.addImage({ repository: "a", packages });
    expect(() => add(curl, { ...curl, ...difference })).toThrow("already exists");
    add(curl);
    expect(() => add({ ...curl, ...difference })).toThrow("already exists");
  },
);

import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readValues } from "../../../docs/examples/find-affected/read-values.js";
import { jsonLines, recipe, service, temporaryFile } from "../../support/recipes.js";

function fileWith(content) {
  const path = temporaryFile("incident.txt");
  writeFileSync(path, content);
  return path;
}

const digestOf = (number) => String(number).padStart(64, "a");
const having = (...cves) =>
  cves.map((cve_id) => ({ name: cve_id, version: "1", vulnerabilities: [{ cve_id, severity: "Low" }] }));

test("it runs on the sandbox as it is", async () => {
  const { status, stderr } = await recipe("find-affected", {}, "docs/examples/incident.txt");
  expect([status, stderr.match(/No image has .*/g)]).toEqual([0, ["No image has CVE-2099-99999"]]);
});

test("thousands of values give each image once, in short URLs", async () => {
  const { sandbox, env } = await service();
  const cves = Array.from({ length: 2000 }, (_, index) => `CVE-2098-${1000 + index}`);
  const digests = Array.from({ length: 1000 }, (_, index) => digestOf(index));
  sandbox.addImage({
    repository: "a",
    image_digest: digests[999],
    packages: having(cves[0], cves[1999]),
    containers: 1,
  });
  sandbox.addImage({ repository: "b", packages: having(cves[0], "CVE-2000-1000") });
  sandbox.addImage({ repository: "c", packages: having("CVE-2000-1000"), containers: 1 });

  const { stdout, stderr } = await recipe("find-affected", env, fileWith([...cves, ...digests].join("\n")));
  expect(jsonLines(stdout)).toMatchObject([
    { repository: "a", running: true, matches: [cves[0], cves[1999], digests[999]] },
    { repository: "b", running: false, matches: [cves[0]] },
  ]);
  expect(stderr.match(/(?<=No image has ).*/g)).toEqual([...cves.slice(1, -1), ...digests.slice(0, -1)]);
  const lengths = sandbox.requests.map(({ path, query }) => `${path}?${new URLSearchParams(query)}`.length);
  expect(Math.max(...lengths)).toBeLessThan(7000);
  expect(lengths.length).toBeLessThan(50);
});

test("a failed batch prints no image", async () => {
  const { sandbox, env } = await service({ images: 50 });
  sandbox.failNext("ReadCombinedImagesExport", { status: 403, skip: 1, times: 99 });
  expect(await recipe("find-affected", env, "docs/examples/incident.txt")).toMatchObject({ status: 2, stdout: "" });
});

test.for([
  ["a CSV with a heading", `id,note\r\n"cve-2098-1000",bad\r\n${digestOf(1).toUpperCase()};x\r\n`],
  ["pasted text", `See CVE\u20112098\u20111000, and CVE-2098-1000.\napp@sha256:${digestOf(1)}\n# done`],
  ["UTF-16", Buffer.from(`\ufeffCVE-2098-1000\n\n${digestOf(1)}`, "utf16le")],
])("it reads %s", ([, content]) => {
  expect(readValues(fileWith(content))).toEqual({ cves: ["CVE-2098-1000"], digests: [digestOf(1)] });
});

test.for([
  [`CVE-2098-1000\nsha256:${digestOf(1).slice(0, 12)}`, "Line 2:"],
  ["CVE-2098-1000 CVE-2098-1", 'Line 1: "CVE-2098-1" is not a whole'],
  ["CVE-2098-1000\nGHSA-abcd-efgh", "Line 2 has no CVE ID"],
  ["", "has no CVE ID or digest"],
])("%j is refused", ([content, message]) => {
  expect(() => readValues(fileWith(content))).toThrow(message);
});

import { expect, test } from "vitest";
import { recipe, service } from "../support/recipes.js";

const vulnerable = (severity) => [
  { name: `lib${severity}`, version: "1", vulnerabilities: [{ cve_id: `CVE-${severity}`, severity }] },
];
const OLD = { first_seen: "2026-01-01T00:00:00Z", image_digest: "aa" };
const NEW = { first_seen: "2026-02-01T00:00:00Z", image_digest: "bb" };
const BAD = { packages: [...vulnerable("High"), ...vulnerable("Critical")] };
const FINE = { packages: vulnerable("High") };

async function gateFor(images) {
  const { sandbox, env } = await service();
  for (const image of images) sandbox.addImage({ repository: "app", tag: "v1", ...image });
  return { sandbox, gate: (...digest) => recipe("ci-gate", env, "registry.example.com", "app", "v1", ...digest) };
}

test("it runs on the sandbox as it is", async () => {
  expect((await recipe("ci-gate", {})).stdout).toMatch(/^Critical vulnerabilities in shop\/checkout:1\.4\.2: \d+\n/);
});

test("it names each critical vulnerability", async () => {
  const { gate } = await gateFor([BAD]);
  expect(await gate()).toMatchObject({
    status: 1,
    stdout: "Critical vulnerabilities in app:v1: 1\n  CVE-Critical in libCritical 1\n",
  });
});

test.for([
  [
    "a clean image that replaced a bad one",
    [
      { ...NEW, ...FINE },
      { ...OLD, ...BAD },
    ],
    [],
    0,
  ],
  [
    "a bad image that replaced a clean one",
    [
      { ...OLD, ...FINE },
      { ...NEW, ...BAD },
    ],
    [],
    1,
  ],
  ["a bad image beside a newer one for another architecture", [{ ...OLD, ...BAD, architecture: "arm64" }, NEW], [], 1],
  ["a bad image that ties with a clean one", [NEW, { ...NEW, ...BAD }], [], 1],
  ["the older image, by its digest", [NEW, { ...OLD, ...BAD }], ["sha256:AA"], 1],
  ["a digest that has not been assessed yet", [OLD], ["sha256:bb"], 2],
  ["an empty digest", [OLD], [""], 2],
  ["an unknown tag", [{ tag: "v2" }], [], 2],
])("%s", async ([, images, digest, status]) => {
  expect((await (await gateFor(images)).gate(...digest)).status).toBe(status);
});

test("it does not pass when the export is empty or fails", async () => {
  const { sandbox, gate } = await gateFor([BAD]);
  sandbox.addImage({ repository: "other" });
  sandbox.failNext("ReadCombinedImagesExport", { status: 403 });
  expect((await gate()).status).toBe(2);
  sandbox.failNext("ReadCombinedImagesExport", { kind: "empty-page", times: 100 });
  expect((await gate()).status).not.toBe(0);
});

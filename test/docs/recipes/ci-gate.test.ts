import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../../scripts/lib/serve.js";
import { recipe, service } from "../../support/recipes.js";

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

test.for([
  ["https://registry.example.com (team)", 1],
  ["https://Registry.example.com/", 1],
  ["https://registry.example.com.evil.example (registry.example.com)", 2],
  ["registry.example.com:5000", 2],
])("a record with the registry %s gives %i", async ([registry, status]) => {
  expect((await (await gateFor([{ ...BAD, registry }])).gate()).status).toBe(status);
});

test("a failure to list the findings hides neither verdict", async () => {
  const { sandbox, gate } = await gateFor([{ ...OLD, ...BAD }, NEW]);
  sandbox.failNext("ReadCombinedImagesExport", { status: 403, times: 100 });
  expect(await gate("aa")).toMatchObject({ status: 1, stdout: "Critical vulnerabilities in app:v1: at least 1\n" });
  expect((await gate("bb")).status).toBe(0);
});

test("it does not pass on the record alone", async () => {
  const image = { image_id: "a", registry: "hub.example.com", repository: "app", tag: "v1" };
  const verdict = async (toCriticalFilter) => {
    const { url, stop } = await serve(({ url: target }, response) => {
      const [status, resources] = target.includes("Critical") ? toCriticalFilter : [200, [image]];
      const body = {
        access_token: "token",
        expires_in: 1799,
        resources,
        meta: { pagination: { total: resources.length } },
      };
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    });
    onTestFinished(stop);
    const env = { FALCON_BASE_URL: url, FALCON_CLIENT_ID: "the-id", FALCON_CLIENT_SECRET: "the-secret" };
    return (await recipe("ci-gate", env, "hub.example.com", "app", "v1")).status;
  };
  expect([await verdict([200, []]), await verdict([200, [image]]), await verdict([403, []])]).toEqual([0, 1, 2]);
});

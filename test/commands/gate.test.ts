import { expect, test, vi } from "vitest";
import { command, inShell, stubService } from "../support/command.js";
import { service } from "../support/service.js";
import { failure, ok } from "../support/stub.js";

const [DIGEST, OTHER] = ["ab".repeat(32), "cd".repeat(32)];
const withSeverity = (severity) => ({
  packages: [{ name: `lib${severity}`, version: "1", vulnerabilities: [{ cve_id: `CVE-${severity}`, severity }] }],
});
const [BAD, FAIR] = [withSeverity("Critical"), withSeverity("High")];

async function gateFor(images) {
  const { sandbox, env } = await service();
  for (const image of images) sandbox.addImage({ repository: "app", tag: "v1", ...image });
  return { sandbox, env, gate: (...args) => command(env, "gate", ...args) };
}

test("it names what it judged, and what it found", async () => {
  const { gate } = await gateFor([{ ...BAD, index_digest: DIGEST, architecture: "arm64" }, { index_digest: DIGEST }]);
  expect(await gate(`example.com/app:v1@sha256:${DIGEST}`)).toEqual({
    status: 1,
    stderr: "",
    stdout: `Judged registry.example.com/app:v1 (arm64, 1 package)
Judged registry.example.com/app:v1 (amd64, 0 packages)
FAILED: it has a vulnerability of severity critical or above.
  Critical  CVE-Critical in libCritical 1
`,
  });
});

test.for([
  ["a fair image beside a bad one of the same name", [{ ...FAIR, image_digest: DIGEST }, BAD], [DIGEST], 0],
  ["the same, where High fails", [{ ...FAIR, image_digest: DIGEST }], [DIGEST, "--severity", "HIGH"], 1],
  [
    "a bad image under another name",
    [{ ...BAD, image_digest: DIGEST, registry: "cicd" }],
    [`a/b@sha256:${DIGEST.toUpperCase()}`],
    1,
  ],
  ["a pod's image ID", [{ ...BAD, image_id: DIGEST }], [`docker://sha256:${DIGEST}`], 1],
  ["a new push of a tag that was clean", [{ image_digest: OTHER }], [`app:v1@sha256:${DIGEST}`], 2],
])("%s", async ([, images, args, status]) => {
  expect((await (await gateFor(images)).gate(...args)).status).toBe(status);
});

test.for(["app:v1", `app:${DIGEST}`, `app@sha256:${DIGEST.slice(1)}`, "app@"])(
  "%s is refused, with the way to a digest",
  async (name) => {
    const { sandbox, gate } = await gateFor([{ image_digest: DIGEST }]);
    expect([await gate(name), sandbox.requests]).toMatchObject([
      { status: 2, stderr: expect.stringContaining("docker inspect") },
      [],
    ]);
  },
);

test("it waits for an assessment", async () => {
  const { sandbox, gate } = await gateFor([]);
  const outcome = gate(DIGEST, "--wait", "30");
  await vi.waitUntil(() => sandbox.requests.length > 1, { timeout: 20_000 });
  sandbox.addImage({ repository: "app", image_digest: DIGEST, ...BAD });
  expect((await outcome).status).toBe(1);
});

test("neither a failure to list the findings nor a reader that leaves hides the verdict", async () => {
  const { sandbox, env, gate } = await gateFor([{ ...BAD, image_digest: DIGEST }]);
  expect((await inShell(`set -o pipefail; container-security gate ${DIGEST} | true`, env)).status).toBe(1);
  sandbox.failNext("ReadCombinedImagesExport", { status: 403 });
  expect(await gate(DIGEST)).toMatchObject({ status: 1, stdout: expect.stringContaining("FAILED") });
});

const listOf = (...images) => ok(images, { pagination: { total: images.length } });
const RECORD = { image_id: "a", image_digest: `sha256:${DIGEST}` };

test.for([
  ["both witnesses find nothing", RECORD, () => listOf(), 0],
  ["only the filter finds something", RECORD, () => listOf(RECORD), 1],
  ["only the record does", { ...RECORD, highest_vulnerability_severity: "CRITICAL" }, () => listOf(), 1],
  ["the filter fails", RECORD, () => failure(403), 2],
  ["the record has vulnerabilities of no severity", { ...RECORD, vulnerabilities: 3 }, () => listOf(), 2],
  ["the service ignores the digest", { image_id: "a", image_digest: OTHER }, () => listOf(), 2],
])("where %s", async ([, record, toSeverityFilter, status]) => {
  const { env, calls } = await stubService(({ query }) =>
    query.filter.includes("Critical") ? toSeverityFilter() : listOf(record),
  );
  expect((await command(env, "gate", DIGEST)).status).toBe(status);
  expect(calls[0].query.filter).toBe(`image_digest:'${DIGEST}',index_digest:'${DIGEST}',image_id:'${DIGEST}'`);
});

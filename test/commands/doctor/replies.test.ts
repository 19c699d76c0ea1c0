import { expect, test } from "vitest";
import { renderReport } from "../../../src/commands/doctor/render.js";
import { writes } from "../../../src/spec/model.js";
import { endpoints } from "../../../src/spec/published.js";
import { examine, failure } from "../../support/doctor.js";

const first = (change) => (json) => void change(json.resources[0] ?? {});
const verdicts = (checks) => new Set(checks.map(({ verdict }) => verdict));

test("on the sandbox, every read is called and passes", async () => {
  const { report, sandbox } = await examine({ options: { images: 120 } });
  const reads = endpoints.filter((endpoint) => endpoint.takesToken && !writes(endpoint)).map(({ id }) => id);
  expect(report.replies).toMatchObject(reads.map((operationId) => ({ operationId, verdict: "passed", findings: [] })));
  expect(sandbox.requests.map(({ operationId }) => operationId)).toEqual(expect.arrayContaining(reads));
  expect([report.outcome, verdicts(report.access)]).toEqual(["consistent", new Set(["readable"])]);
});

test("on an empty tenant, an operation without records is not checked", async () => {
  const { replyOf, report } = await examine({ options: { images: 0, users: 0 } });
  for (const id of [
    "queryUserV1",
    "GetCombinedImages",
    "AggregateImageCountByBaseOS",
    "extAggregateImageAssessments",
    "aggregateUsersV1",
  ]) {
    expect(replyOf(id)).toMatchObject({ verdict: "not checked", reason: "The tenant has no records for it." });
  }
  expect(replyOf("RetrieveUser")).toMatchObject({
    verdict: "not checked",
    reason: expect.stringContaining("as input"),
  });
  expect(report.outcome).toBe("consistent");
});

test.for([
  [
    first((row) => (row.vulnerabilities = "7")),
    { field: "resources[].vulnerabilities", expected: "integer", actual: "string" },
  ],
  [first((row) => (row.vulnerabilities = 1.5)), { field: "resources[].vulnerabilities", actual: "number" }],
  [first((row) => (row.tag = null)), { field: "resources[].tag", expected: "string", actual: "null" }],
  [first((row) => delete row.image_id), { kind: "missing field", field: "resources[].image_id" }],
  [(json) => void (json.resources = { a: 1 }), { field: "resources", expected: "array", actual: "object" }],
  [(json) => void (json.resources = [[]]), { field: "resources[]", expected: "object", actual: "array" }],
  [() => new Response("OK"), { field: "(the reply)", actual: "not JSON" }],
  [(json) => Response.json(json, { status: 202 }), { kind: "wrong status", expected: 200, actual: 202 }],
  [() => failure(400), { kind: "wrong status", actual: 400 }],
  [() => failure(405), { kind: "wrong status", actual: 405 }],
  [() => new Response("Not found", { status: 404 }), { kind: "wrong status", actual: 404 }],
])("contradiction %# is named", async ([GetCombinedImages, finding]) => {
  const { report, replyOf } = await examine({ reply: { GetCombinedImages } });
  expect(replyOf("GetCombinedImages")).toMatchObject({ verdict: "failed", findings: [finding] });
  expect(report.outcome).toBe("contradicted");
  expect(renderReport(report)).toMatch(/failed +GetCombinedImages\n +\S.*(wrong type|missing|HTTP)/);
});

test("a date that is not a date-time is named", async () => {
  const { replyOf } = await examine({
    reply: { retrieveUsersGETV1: first((user) => (user.created_at = "2026-01-02")) },
  });
  expect(replyOf("retrieveUsersGETV1").findings).toEqual([
    { kind: "wrong type", field: "resources[].created_at", expected: "date-time", actual: "string" },
  ]);
});

test("a sign-in page that answers with 200 is no contradiction, and is named", async () => {
  const { report, replyOf } = await examine({ reply: { "*": () => new Response("\n<!doctype html><h1>Sign in") } });
  expect(report.outcome).toBe("inconclusive");
  expect(report.connection.problems).toEqual([expect.stringContaining("such as a proxy's sign-in page")]);
  expect(replyOf("GetCombinedImages").reason).toBe("A web page answered with HTTP 200, in place of the service.");
});

test("of 2,000 new fields, the first few are shown and the rest are counted", async () => {
  const names = Array.from({ length: 2000 }, (_, n) => `extra_${String.fromCharCode(97 + (n % 2))}${n >> 1}`);
  const { report, replyOf } = await examine({
    reply: { GetCombinedImages: first((row) => names.forEach((name) => (row[name] = 1))) },
  });
  const { verdict, findings } = replyOf("GetCombinedImages");
  expect([verdict, findings.length, findings.at(-1)]).toEqual(["passed", 21, { kind: "more new fields", count: 1980 }]);
  expect(renderReport(report)).toContain("note: 1980 more fields are not in the spec");
});

test("a field that only a switch adds is compared too", async () => {
  const { replyOf } = await examine({
    reply: { ReadCombinedImagesExport: (json) => json.resources.forEach((row) => row.cve_id && (row.cve_id = 5)) },
  });
  expect(replyOf("ReadCombinedImagesExport").findings).toMatchObject([{ field: "resources[].cve_id" }]);
});

test("a new field is only a note, and a field that never came is listed", async () => {
  const { report, replyOf } = await examine({
    reply: {
      GetCombinedImages: (json) => json.resources.forEach((row) => ((row.epss_score = 0.5), delete row.base_os)),
    },
  });
  expect(replyOf("GetCombinedImages")).toMatchObject({
    verdict: "passed",
    findings: [{ kind: "new field", field: "resources[].epss_score", actual: "number" }],
    unseenFields: expect.arrayContaining(["resources[].base_os"]),
  });
  expect(report.outcome).toBe("consistent");
});

test.for([
  [() => failure(404), "The tenant has no records for it."],
  [() => failure(503), "The service answered with HTTP 503."],
  [() => Promise.reject(new TypeError("fetch failed")), "The connection failed."],
  [
    (json) => void Object.assign(json, { resources: null, errors: [{ message: "x" }] }),
    "The reply had errors and no records.",
  ],
])("failure %# leaves one operation not checked", async ([GetCombinedImages, reason]) => {
  const { report, replyOf } = await examine({ reply: { GetCombinedImages } });
  expect([replyOf("GetCombinedImages"), report.outcome]).toMatchObject([
    { verdict: "not checked", reason },
    "consistent",
  ]);
});

test("an ID that one operation does not know is replaced by another", async () => {
  let calls = 0;
  const { replyOf } = await examine({ reply: { RetrieveUser: () => (calls++ === 0 ? failure(400) : undefined) } });
  expect(replyOf("RetrieveUser").verdict).toBe("passed");
});

test("a missing scope is named, and the run goes on", async () => {
  const { report, replyOf } = await examine({
    prepare: (sandbox) => ({ credentials: sandbox.addCredentials({ scopes: ["svc-container-image:read"] }) }),
    reply: { AggregateImageCount: () => failure(403) },
  });
  expect(report.access).toEqual(
    expect.arrayContaining([
      { group: "users", verdict: "denied", missingScopes: ["User management: Read"] },
      { group: "packages", verdict: "readable", missingScopes: [] },
      { group: "images", verdict: "partly readable", missingScopes: ["Falcon Container Image: Read"] },
    ]),
  );
  expect([replyOf("queryUserV1").verdict, report.outcome]).toEqual(["not checked", "consistent"]);
});

test("with no access at all, nothing could be checked", async () => {
  const { report } = await examine({ reply: { "*": () => failure(403) } });
  expect(report).toMatchObject({
    outcome: "inconclusive",
    connection: { problems: [expect.stringContaining("Add a read scope")] },
  });
  expect(verdicts(report.assumptions)).toEqual(new Set(["not testable"]));
});

// The gate's judgement, as data.
import { AssessmentError, judgeImages, listFindings } from "container-security-client/jobs";
import { describe, expect, test } from "vitest";
import { findParameter } from "../../src/spec/model.js";
import { upTo } from "../support/listing.js";
import { openSandbox } from "../support/sandbox.js";
import { endpoint } from "../support/spec.js";
import { delay, failure, ok, rejection, runClock, stubClient, useFakeTimers } from "../support/stub.js";

const [DIGEST, OTHER] = ["ab".repeat(32), "cd".repeat(32)];
const CLEAN = { packages: [{ name: "base", version: "1" }] };
const having = (severity, fixed_in) => ({
  packages: [
    {
      name: `lib${severity}${fixed_in ?? ""}`,
      version: "1",
      vulnerabilities: [{ cve_id: "CVE-2099-1", severity, fixed_in }],
    },
  ],
});
const MALWARE = { ...CLEAN, detections: [{ name: "Miner", severity: "Critical", type: "malware" }] };
const inIndex = (architecture, image) => ({ ...image, architecture, index_digest: DIGEST, image_digest: undefined });

function gateFor(...images) {
  const { sandbox, client } = openSandbox({ images: 0, users: 0 });
  const add = (image) => sandbox.addImage({ repository: "app", image_digest: DIGEST, ...image });
  images.forEach(add);
  const judge = (options) => judgeImages(client, { digests: [DIGEST], ...options });
  return { sandbox, client, add, judge };
}

const outcomeOf = (judging) =>
  judging.then(
    ({ verdict }) => verdict,
    (error) => (error instanceof AssessmentError ? "unknown" : Promise.reject(error)),
  );

const BOTH = { platforms: ["linux/amd64", "linux/arm64/v8"] };
const ACCEPTED = { exceptions: [{ id: "cve-2099-1" }] };

// prettier-ignore
test.for([
  ["a clean image", [CLEAN], {}, "passed"],
  ["a high finding", [having("High")], {}, "passed"],
  ["a critical finding, where high fails", [having("Critical")], { severity: "high" }, "failed"],
  ["critical malware", [MALWARE], {}, "failed"],
  ["the first of two images", [having("Critical"), { ...CLEAN, image_digest: OTHER }], { digests: [`a@sha256:${DIGEST}`, OTHER] }, "failed"],
  ["a bad image by its ID", [{ ...having("Critical"), image_id: OTHER }], { digests: [`docker://sha256:${OTHER}`] }, "failed"],
  ["a new push of a tag that was clean", [CLEAN], { digests: [OTHER] }, "unknown"],
  ["the severity Unknown, where low fails", [having("Unknown")], { severity: "low" }, "failed"],
  ["the severity Unknown, where medium fails", [having("Unknown")], { severity: "medium" }, "passed"],
  ["a severity that cannot be ranked", [{ ...having("Low"), overrides: { highest_vulnerability_severity: "Important" } }], {}, "unknown"],
  ["findings of no severity", [{ ...having("Low"), overrides: { highest_vulnerability_severity: null } }], {}, "unknown"],
  ["a record with no packages", [{}], {}, "unknown"],
  ["the same, where that is allowed", [{}], { allowEmpty: true }, "passed"],
  ["a record with no counts", [{ ...CLEAN, overrides: { vulnerabilities: null } }], { allowEmpty: true }, "unknown"],
  ["one record of two that shows a finding", [CLEAN, { ...CLEAN, overrides: { highest_vulnerability_severity: "CRITICAL" } }], {}, "failed"],
  ["a finding that only the export has", [{ ...having("Critical"), overrides: { vulnerabilities: 0, highest_vulnerability_severity: "" } }], { severity: "high" }, "failed"],
  ["malware that only the export has", [{ ...MALWARE, overrides: { detections: null, highest_detection_severity: null } }], {}, "failed"],
  ["an index with no platforms named", [inIndex("amd64", CLEAN)], {}, "unknown"],
  ["an index with one of its platforms", [inIndex("amd64", CLEAN), inIndex("unknown", {})], BOTH, "unknown"],
  ["an index with both, and an attestation", [inIndex("amd64", CLEAN), inIndex("aarch64", CLEAN), inIndex("unknown", {})], BOTH, "passed"],
  ["an index with a bad platform that is not named", [inIndex("amd64", CLEAN), inIndex("arm64", MALWARE)], { platforms: ["amd64"] }, "failed"],
  ["an index with only its attestation", [inIndex("unknown", CLEAN)], { ...BOTH, allowEmpty: true }, "unknown"],
  ["an index with one of two variants", [inIndex("arm", CLEAN)], { platforms: ["linux/arm/v6", "linux/arm/v7"] }, "unknown"],
  ["an index with a bad platform, and one that is missing", [inIndex("amd64", MALWARE)], BOTH, "failed"],
  ["a bad image beside one that is not assessed", [MALWARE], { digests: [OTHER, DIGEST] }, "failed"],
  ["one platform's own digest, where two are named", [CLEAN], BOTH, "unknown"],
  ["each platform's own digest", [CLEAN, { ...CLEAN, architecture: "arm64", image_digest: OTHER }], { ...BOTH, digests: [DIGEST, OTHER] }, "passed"],
  ["what ranks below low, where low fails", [{ ...having("Negligible"), detections: [{ name: "A", severity: "Informational" }] }], { severity: "low" }, "passed"],
  ["an accepted finding under two tags, of two that are counted", ["1", "2"].map((tag) => ({ ...having("Critical"), tag, overrides: { vulnerabilities: 2 } })), ACCEPTED, "unknown"],
  ["an accepted finding", [having("Critical")], ACCEPTED, "passed"],
  ["accepted malware", [MALWARE], { exceptions: [{ id: "Miner" }] }, "passed"],
  ["an exception that has expired", [having("Critical")], { exceptions: [{ id: "CVE-2099-1", expires: new Date(0) }] }, "failed"],
  ["an expired exception beside a live one", [having("Critical")], { exceptions: [{ id: "CVE-2099-1" }, { id: "CVE-2099-1", expires: new Date(0) }] }, "passed"],
  ["an accepted finding, of two that are counted", [{ ...having("Critical"), overrides: { vulnerabilities: 2 } }], ACCEPTED, "unknown"],
  ["an accepted finding below the record's worst", [{ ...having("High"), overrides: { highest_vulnerability_severity: "Critical" } }], { ...ACCEPTED, severity: "high" }, "unknown"],
  ["a finding with no fix, where those pass", [having("Critical")], { ignoreUnfixed: true }, "passed"],
  ["a finding with a fix, where those without pass", [having("Critical", "2")], { ignoreUnfixed: true }, "failed"],
  ["malware, where what has no fix passes", [MALWARE], { ignoreUnfixed: true }, "failed"],
])("%s", async ([, images, options, expected]) => {
  expect(await outcomeOf(gateFor(...images).judge(options))).toBe(expected);
});

test("the verdict has each finding once, with its fix or its reason, and what has expired", async () => {
  const image = { ...having("Critical", "2"), detections: MALWARE.detections };
  const exceptions = [
    { id: "Miner", reason: "A test file", expires: new Date("2999-01-01") },
    { id: "CVE-2000-1", expires: new Date(0) },
  ];
  expect(await gateFor({ ...image, tag: "1" }, { ...image, tag: "latest" }).judge({ exceptions })).toMatchObject({
    verdict: "failed",
    images: [
      { tag: "1", verdict: "failed" },
      { tag: "latest", verdict: "failed" },
    ],
    findings: [{ cve_id: "CVE-2099-1", fixes: ["upgrade to version 2"] }],
    accepted: [{ detection: "Miner", cve_id: null, reason: "A test file", expires: "2999-01-01T00:00:00.000Z" }],
    expired: [exceptions[1]],
  });
});

test("findings that cannot be listed hide no failure, and pass nothing", async () => {
  for (const [image, options, expected] of [
    [having("Critical"), {}, { verdict: "failed", images: [{ unlisted: expect.stringContaining("HTTP 403") }] }],
    [having("Critical"), ACCEPTED, { status: 403 }],
    [CLEAN, {}, { status: 403 }],
  ]) {
    const { sandbox, judge } = gateFor(image);
    sandbox.failNext("ReadCombinedImagesExport", { status: 403 });
    expect(await judge(options).catch((error) => error)).toMatchObject(expected);
  }
});

test("every severity of the spec can be ranked", async () => {
  const { suggestions, rareValues } = findParameter(endpoint("GetCombinedImages"), "filter")["x-fql-fields"]
    .vulnerability_severity;
  for (const word of [...suggestions, ...rareValues])
    expect(await outcomeOf(gateFor(having(word)).judge())).not.toBe("unknown");
});

test("an image with more rows under its tags than a query can give is read a tag at a time", async () => {
  const vulnerabilities = upTo(2601).map((at) => ({
    cve_id: `CVE-2099-${at}`,
    severity: at === 1 ? "Critical" : "Low",
  }));
  const image = { first_seen: "2026-01-01T00:00:00Z", packages: [{ name: "big", version: "1", vulnerabilities }] };
  const { judge, client } = gateFor(...["a", "b", "c", "d"].map((tag) => ({ ...image, tag })));
  expect(await judge(ACCEPTED)).toMatchObject({ verdict: "passed", images: { length: 4 }, accepted: { length: 1 } });
  const critical = await listFindings(client, { digests: [DIGEST], severity: "critical" }).toArray();
  expect(critical.map(({ tag }) => tag)).toEqual(["a", "b", "c", "d"]);
});

test("a failure stands though the service refuses to tell of another image", async () => {
  const { sandbox, judge } = gateFor(MALWARE, { ...CLEAN, image_digest: OTHER });
  sandbox.failNext("GetCombinedImages", { status: 403, skip: 1 });
  expect(await judge({ digests: [DIGEST, OTHER] })).toMatchObject({
    verdict: "failed",
    unjudged: [{ digest: OTHER, reason: expect.stringContaining("HTTP 403") }],
  });
});

describe("on a plain stub", () => {
  const listOf = (...rows) => ok(rows, { pagination: { total: rows.length } });
  const RECORD = {
    image_id: "a",
    image_digest: `sha256:${DIGEST}`,
    packages: 1,
    vulnerabilities: 0,
    highest_vulnerability_severity: null,
  };
  const isImages = ({ url }) => url.pathname.includes("image-assessment");

  test("a clean image takes these three requests", async () => {
    const { client, calls } = stubClient((request) => (isImages(request) ? listOf(RECORD) : listOf()));
    expect((await judgeImages(client, { digests: [DIGEST], severity: "High" })).verdict).toBe("passed");
    const digest = `image_digest:'${DIGEST}',index_digest:'${DIGEST}',image_id:'${DIGEST}',(index_digest:'sha256:${DIGEST}')`;
    const page = { sort: "first_seen.asc", limit: "100", offset: "0" };
    expect(calls.map(({ query }) => query)).toEqual([
      { ...page, filter: digest },
      {
        ...page,
        filter: `(${digest})+(vulnerability_severity:'High',vulnerability_severity:'Critical')`,
        expand_vulnerabilities: "true",
      },
      {
        ...page,
        filter: `(${digest})+(detection_severity:'High',detection_severity:'Critical')`,
        expand_detections: "true",
      },
    ]);
  });

  test("a finding with no package still fails it", async () => {
    const row = { image_id: "a", image_digest: DIGEST, cve_id: "CVE-2099-1", vulnerability_severity: "CRITICAL" };
    const { client } = stubClient((request) => (isImages(request) ? listOf(RECORD) : listOf(row)));
    const { findings } = await judgeImages(client, { digests: [DIGEST], ignoreUnfixed: true });
    expect(findings).toMatchObject([{ severity: "Critical", package: null, fixes: null }]);
  });

  test("a wait outlasts an outage, and says when its time has run out", async () => {
    useFakeTimers();
    const start = Date.now();
    const { client } = stubClient((request) => {
      if (Date.now() - start < 70_000) return failure(503);
      return isImages(request) && request.query.filter.includes(DIGEST) ? listOf(RECORD) : listOf();
    });
    expect((await runClock(judgeImages(client, { digests: [DIGEST], waitMs: 600_000 }))).verdict).toBe("passed");
    const error = await rejection(runClock(judgeImages(client, { digests: [OTHER], waitMs: 100_000 })));
    expect(error.message).toBe(`The wait of 100 s ran out. sha256:${OTHER} has not been assessed.`);
  });

  const DIGESTS = upTo(100).map((at) => String(at).padStart(64, "0"));

  test("many digests are read side by side, and keep their order", async () => {
    useFakeTimers();
    const { client } = stubClient(async (request) => {
      const image_digest = /\d{64}/.exec(request.query.filter)[0];
      await delay(50 - (Number(image_digest) % 7));
      const row = { image_id: "a", image_digest, cve_id: "CVE-2099-1", vulnerability_severity: "Critical" };
      return isImages(request)
        ? listOf({ ...RECORD, image_digest })
        : request.query.expand_detections
          ? listOf()
          : listOf(row);
    });
    for (const job of [
      async () => (await judgeImages(client, { digests: DIGESTS })).findings,
      () => listFindings(client, { digests: DIGESTS }).toArray(),
    ]) {
      const start = Date.now();
      expect((await runClock(job())).map(({ image_digest }) => image_digest)).toEqual(DIGESTS);
      // One after another, they would take 10 s or more on this fake clock.
      expect(Date.now() - start).toBeLessThan(2000);
    }
  });

  test("they share one deadline, and each is asked for from the start", async () => {
    useFakeTimers();
    const { client, calls } = stubClient(() => listOf());
    const start = Date.now();
    const error = await rejection(runClock(judgeImages(client, { digests: DIGESTS, waitMs: 2000 })));
    expect([error.problems.map(({ digest }) => digest), Date.now() - start, calls.length]).toEqual([
      DIGESTS,
      2000,
      300,
    ]);
  });

  test("a wait does not sit out a refusal, and a signal ends it", async () => {
    const waitMs = 600_000;
    await expect(judgeImages(stubClient(() => failure(403)).client, { digests: [DIGEST], waitMs })).rejects.toThrow(
      "403",
    );
    const stop = new AbortController();
    const options = {
      digests: [DIGEST],
      waitMs,
      signal: stop.signal,
      onWait: () => setTimeout(() => stop.abort("stop")),
    };
    await expect(judgeImages(stubClient(() => listOf()).client, options)).rejects.toBe("stop");
  });
});

test("it waits for the last platform of an index, and then fails it", async () => {
  useFakeTimers();
  const { add, judge } = gateFor(inIndex("amd64", CLEAN));
  const onWait = () => void add(inIndex("arm64", having("Critical")));
  expect((await runClock(judge({ ...BOTH, waitMs: 60_000, onWait }))).findings).toMatchObject([
    { architecture: "arm64" },
  ]);
});

test.for([
  { digests: [] },
  { digests: ["app:v1"] },
  { digests: [`a@sha256:${DIGEST} b@sha256:${OTHER}`] },
  { severity: "Crit" },
  { ignoreUnfixed: "false" },
  { ignore_unfixed: true },
  { platforms: [] },
  { waitMs: NaN },
  { exceptions: [{ id: "CVE-2099-1", exp: "2020-01-01" }] },
  { exceptions: [{ id: "CVE-2099-1", expires: "2020-01-01" }] },
  { exceptions: [{ id: "" }] },
])("%j is refused before anything is sent", async (options) => {
  const { sandbox, judge } = gateFor(CLEAN);
  expect([(await rejection(judge(options))).name, sandbox.requests]).toEqual(["ValidationError", []]);
});

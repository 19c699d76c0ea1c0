// Whatever one list of the service gets wrong, the gate never passes what a plain reading of the images would fail.
import { createClient } from "container-security-client";
import { judgeImages } from "container-security-client/jobs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf } from "../support/wide.js";

const INDEX = "ee".repeat(32);
const WORDS = ["Low", "Medium", "High", "Critical"];
const rank = (word) => Math.max(0, WORDS.indexOf(word));
const severity = fc.constantFrom(...WORDS, "Unknown");

const vulnerability = fc.record({
  cve: fc.constantFrom("CVE-2099-1", "CVE-2099-2", "CVE-2099-3"),
  name: fc.constantFrom("a", "b"),
});
const contents = fc.record({
  vulnerabilities: fc.uniqueArray(fc.tuple(vulnerability, severity), {
    maxLength: 3,
    selector: ([{ cve, name }]) => cve + name,
  }),
  detections: fc.uniqueArray(fc.tuple(fc.constantFrom("Miner", "Key"), severity), { maxLength: 1 }),
});
const cases = fc.record({
  platforms: fc.array(contents, { minLength: 1, maxLength: 2 }),
  isIndex: fc.boolean(),
  lowest: fc.constantFrom(...WORDS),
  fixed: fc.subarray(["CVE-2099-1", "CVE-2099-2", "CVE-2099-3"]),
  ignoreUnfixed: fc.boolean(),
  exceptions: fc.array(fc.record({ id: fc.constantFrom("CVE-2099-1", "CVE-2099-2", "Miner"), isLive: fc.boolean() }), {
    maxLength: 4,
  }),
});
const NAMES = ["image_id", "image_digest", "index_digest", "architecture", "cid"];
const FIELDS = {
  images: [
    ...NAMES,
    "packages",
    "vulnerabilities",
    "detections",
    "highest_vulnerability_severity",
    "highest_detection_severity",
  ],
  export: [
    ...NAMES,
    "cve_id",
    "package_name_version",
    "vulnerability_severity",
    "detection_name",
    "detection_severity",
  ],
  packages: ["package_name_version", "vulnerabilities", "cveid", "fix_resolution"],
};
const faults = fc.constantFrom(...Object.keys(FIELDS)).chain((list) =>
  fc.record({
    list: fc.constant(list),
    kind: fc.constantFrom("lags", "drops fields", "ignores the filter"),
    dropped: fc.subarray(FIELDS[list], { minLength: 1, maxLength: 3 }),
    /** Which images and findings a list that lags has heard of. */
    bits: fc.array(fc.boolean(), { minLength: 15, maxLength: 15 }),
  }),
);

const imagesOf = ({ platforms, isIndex }) =>
  platforms.map((image, at) => ({
    ...image,
    architecture: ["amd64", "arm64"][at],
    digest: `${at}`.repeat(64),
    index: isIndex ? INDEX : "",
  }));

function oracle(given) {
  const { lowest, fixed, ignoreUnfixed, exceptions } = given;
  const counts = (id, word) => rank(word) >= rank(lowest) && !exceptions.some((each) => each.isLive && each.id === id);
  const fails = ({ vulnerabilities, detections }) =>
    detections.some(([name, word]) => counts(name, word)) ||
    vulnerabilities.some(([{ cve }, word]) => counts(cve, word) && (!ignoreUnfixed || fixed.includes(cve)));
  return imagesOf(given).some(fails) ? "failed" : "passed";
}

/** Knows nothing of the sandbox. It reads a filter only as far as the gate writes one. */
function serve(given, fault) {
  const stranger = { vulnerabilities: [], detections: [], architecture: "amd64", digest: "f".repeat(64), index: "" };
  const worst = (findings) => findings.map(([, word]) => word).sort((a, b) => rank(b) - rank(a))[0] ?? "";
  return (url) => {
    const { pathname, searchParams: query } = new URL(url);
    const list = pathname.includes("packages") ? "packages" : pathname.includes("export") ? "export" : "images";
    const kind = fault?.list === list ? fault.kind : undefined;
    const known = (items, first) => items.filter((_, at) => kind !== "lags" || fault.bits[first + at]);
    const asked = (text) => kind === "ignores the filter" || query.get("filter").includes(`'${text}'`);
    const isSevere = ([, word]) => !query.get("filter").includes("_severity") || asked(word);

    const images = known([...imagesOf(given), stranger], 0)
      .filter(({ digest, index }) => asked(digest) || asked(index))
      .map((image, at) => ({
        ...image,
        vulnerabilities: known(image.vulnerabilities, 3 + 4 * at),
        detections: known(image.detections, 6 + 4 * at),
      }));
    const nameOf = ({ digest, index, architecture }) => ({
      image_id: digest.slice(1),
      image_digest: digest,
      index_digest: index,
      architecture,
      cid: "c",
    });
    const rowsOf = {
      images: () =>
        images.map((image) => ({
          ...nameOf(image),
          packages: 2,
          vulnerabilities: image.vulnerabilities.length,
          detections: image.detections.length,
          highest_vulnerability_severity: worst(image.vulnerabilities),
          highest_detection_severity: worst(image.detections),
        })),
      export: () =>
        images.flatMap((image) =>
          query.has("expand_detections")
            ? image.detections
                .filter(isSevere)
                .map(([name, word]) => ({ ...nameOf(image), detection_name: name, detection_severity: word }))
            : image.vulnerabilities.filter(isSevere).map(([{ cve, name }, word]) => ({
                ...nameOf(image),
                cve_id: cve,
                package_name_version: `${name} 1`,
                vulnerability_severity: word,
              })),
        ),
      packages: () =>
        known(["a 1", "b 1"], 0)
          .filter(asked)
          .map((package_name_version) => ({
            package_name_version,
            vulnerabilities: known(["CVE-2099-1", "CVE-2099-2", "CVE-2099-3"], 2).map((cveid) => ({
              cveid,
              fix_resolution: given.fixed.includes(cveid) ? ["upgrade"] : [],
            })),
          })),
    };
    const thinned = (row) =>
      Object.fromEntries(
        Object.entries(row)
          .filter(([name]) => !fault.dropped.includes(name))
          .map(([name, value]) => [
            name,
            name === "vulnerabilities" && Array.isArray(value) ? value.map(thinned) : value,
          ]),
      );
    const rows = rowsOf[list]().map((row) => (kind === "drops fields" ? thinned(row) : row));
    return Response.json({
      resources: rows.slice(Number(query.get("offset"))),
      meta: { pagination: { total: rows.length } },
    });
  };
}

function judge(given, fault) {
  const client = createClient({
    baseUrl: "https://api.example.com",
    accessToken: "the-token",
    fetch: async (url) => serve(given, fault)(url),
  });
  return judgeImages(client, {
    digests: given.isIndex ? [INDEX] : imagesOf(given).map(({ digest }) => digest),
    platforms: imagesOf(given).map(({ architecture }) => `linux/${architecture}`),
    severity: given.lowest,
    ignoreUnfixed: given.ignoreUnfixed,
    exceptions: given.exceptions.map(({ id, isLive }) => ({ id, expires: new Date(isLive ? "2999-01-01" : 0) })),
  });
}

test("on a healthy service, it always agrees with the oracle", async () => {
  const seen = new Set();
  const agrees = fc.asyncProperty(cases, async (given) => {
    const { verdict, accepted } = await judge(given);
    seen.add(`${verdict} ${accepted.length > 0}`);
    expect(verdict).toBe(oracle(given));
  });
  await fc.assert(agrees, { seed: 39, numRuns: runsOf(600) });
  expect(seen.size).toBe(4);
});

test("where one list lags, drops fields or ignores a filter, it never passes what the oracle fails", async () => {
  const failing = cases.filter((given) => oracle(given) === "failed");
  const isSafe = fc.asyncProperty(failing, faults, async (given, fault) => {
    const outcome = await judge(given, fault).then(
      ({ verdict }) => verdict,
      ({ name }) => name,
    );
    expect(["failed", "AssessmentError"]).toContain(outcome);
  });
  await fc.assert(isSafe, { seed: 39, numRuns: runsOf(3000) });
}, 600_000);

import { expect, test } from "vitest";
import { PLANNED_TRIALS } from "../../../src/commands/doctor/assumptions/index.js";
import { renderReport } from "../../../src/commands/doctor/render.js";
import { examine, failure } from "../../support/doctor.js";

const IMAGES = "GetCombinedImages";
const EXPORT = "ReadCombinedImagesExport";
const PACKAGES = "ReadPackagesCombined";
const ALERTS = "SearchAndReadContainerAlerts";
const ASSESSMENTS = "extAggregateImageAssessments";
const AGGREGATE = "aggregateUsersV1";

const drop = (name) => ({ request: ({ query }) => query.delete(name) });
const rewriteFilter = (from, to) => ({
  request: ({ query }) => query.has("filter") && query.set("filter", query.get("filter").replaceAll(from, to)),
});
const whenFiltered = (reply) => ({ reply: (json, { query }) => (query.has("filter") ? reply(json) : undefined) });
const emptied = (json) => void Object.assign(json, { resources: [], meta: { pagination: { total: 0 } } });
const isExpanded = (query) => query.has("expand_vulnerabilities");
const eachQuery = (change) => ({ request: ({ body }) => body.forEach(change) });

const ofVerdict = ({ assumptions }, verdict) => assumptions.filter((check) => check.verdict === verdict);
const idsOf = (checks) => [...new Set(checks.map(({ id }) => id))];

const FAULTS = [
  ["offset", IMAGES, drop("offset")],
  ["offset", IMAGES, { request: ({ query }) => query.has("offset") && query.set("offset", query.get("offset") * 100) }],
  ["total", IMAGES, { reply: ({ meta }) => void (meta.pagination.total = Math.min(meta.pagination.total, 110)) }],
  ["total", IMAGES, { reply: ({ meta }) => void (meta.pagination.total = 1) }],
  [
    "window",
    IMAGES,
    {
      reply: (json, { query }) =>
        query.get("offset") > 5000 ? failure(400) : void (json.meta.pagination.total = 20_000),
    },
  ],
  [
    "identity",
    PACKAGES,
    { reply: ({ resources }) => void (resources[1] &&= { ...resources[0], running_images: 999 }) },
  ],
  ["expanded-rows", EXPORT, { reply: (json, { query }) => void (isExpanded(query) && json.resources.push({})) }],
  ["cursor", ASSESSMENTS, drop("after")],
  ["cursor", ASSESSMENTS, { reply: ({ resources }) => void delete resources.after }],
  ["cursor-end", ASSESSMENTS, { reply: ({ resources }) => void (resources.after ||= btoa("image:0")) }],
  ["seek", IMAGES, drop("filter")],
  ["seek", IMAGES, drop("sort")],
  ["seek", PACKAGES, { request: ({ query }) => query.set("sort", "license.asc") }],
  ["seek", IMAGES, rewriteFilter(">=", ">")],
  ["seek", PACKAGES, rewriteFilter(/[()]/g, "")],
  ["seek", PACKAGES, whenFiltered(emptied)],
  ["seek", PACKAGES, whenFiltered(() => failure(400))],
  ["seek", PACKAGES, whenFiltered(({ meta }) => void meta.pagination.total++)],
  ["split", ALERTS, drop("filter")],
  ["split", ALERTS, whenFiltered(emptied)],
  ["split", ALERTS, rewriteFilter(":<", ":<=")],
  ["split", "CombinedImageDetail", rewriteFilter(/\+.*/g, "")],
  ["list-filter", IMAGES, rewriteFilter(/\[('\w+').*\]/g, "$1")],
  [
    "index-digest",
    IMAGES,
    { reply: (json, { query }) => void (query.get("filter")?.includes("index_digest") && emptied(json)) },
  ],
  [
    "finding-join",
    EXPORT,
    {
      reply: ({ resources }) =>
        resources.forEach((row) => (row.package_name_version &&= `${row.package_name_version}-r0`)),
    },
  ],
  [
    "finding-counts",
    IMAGES,
    { reply: ({ resources }) => resources.forEach((row) => (row.vulnerabilities &&= row.vulnerabilities + 1)) },
  ],
  ["any-case-pattern", EXPORT, rewriteFilter(":~*", ":*")],
  ["alert-sort", ALERTS, drop("sort")],
  ["aggregate-filter", AGGREGATE, eachQuery((query) => delete query.filter)],
  ["aggregate-types", AGGREGATE, eachQuery((query) => query.type === "avg" && (query.type = "terms"))],
  ["aggregate-intervals", AGGREGATE, eachQuery((query) => (query.interval &&= "year"))],
  ["backslash", "queryUserV1", rewriteFilter("\\\\", "\\")],
  ["backslash", "queryUserV1", rewriteFilter("\\", "\\\\")],
  [
    "unknown-user",
    "retrieveUsersGETV1",
    { reply: (json, { body }) => (body.ids.length > json.resources.length ? failure(404) : undefined) },
  ],
  ["reply-shape", "CombinedBaseImages", { reply: ({ resources }) => void (resources[0].uuid = 7) }],
];

const world = {
  options: { images: 130 },
  prepare(sandbox) {
    sandbox.addUser({ uid: "corp\\kim@example.com" });
    sandbox.addImage({ repository: "app", index_digest: "ab".repeat(32) });
  },
};

test.for(FAULTS)("%s is refuted on %s by fault %#", async ([id, operationId, { request, reply }]) => {
  const { report } = await examine({ ...world, request: { [operationId]: request }, reply: { [operationId]: reply } });
  const refuted = ofVerdict(report, "refuted");
  expect(refuted).toContainEqual(expect.objectContaining({ id, operationId, affects: expect.stringMatching(/\w/) }));
  // The join rests on the search of the packages too.
  const isElsewhere = (check) =>
    check.operationId !== operationId && !(check.id === "finding-join" && operationId === PACKAGES);
  expect([report.outcome, refuted.filter(isElsewhere)]).toEqual(["contradicted", []]);
});

test("every assumption that reads can test has a fault above", () => {
  expect(idsOf(PLANNED_TRIALS.map(({ assumption }) => assumption)).sort()).toEqual(
    [...new Set(FAULTS.map(([id]) => id)), "duplicate-user", "parent-lists"].sort(),
  );
});

test("a large tenant with every quirk confirms them all, within the limit of requests", async () => {
  const quirks = { cappedTotal: true, unstableTies: true, strictWindow: true };
  const { report, sandbox } = await examine({ ...world, options: { images: 10_500, alerts: 10_500, quirks } });
  expect(ofVerdict(report, "refuted")).toEqual([]);
  const confirmed = ofVerdict(report, "confirmed");
  expect(idsOf(confirmed).sort()).toEqual(
    [...new Set(FAULTS.map(([id]) => id)), "parent-lists"].filter((id) => id !== "cursor-end").sort(),
  );
  expect(confirmed.filter(({ id }) => id === "split")).toHaveLength(2);
  expect(sandbox.requests.length).toBeLessThan(160);
});

test("it finds out whether the expanded export counts rows or images", async () => {
  const detailOf = ({ report }) => report.assumptions.find(({ id }) => id === "expanded-rows").detail;
  expect(detailOf(await examine())).toBe("They count rows.");

  const request = (call) => {
    call.wasExpanded = isExpanded(call.query);
    call.query.delete("expand_vulnerabilities");
  };
  const withFindings = (image) => ["a", "b"].map((cve_id) => ({ ...image, cve_id }));
  const reply = (json, { wasExpanded }) =>
    void (wasExpanded && (json.resources = json.resources.flatMap(withFindings)));
  expect(detailOf(await examine({ request: { [EXPORT]: request }, reply: { [EXPORT]: reply } }))).toBe(
    "They count images.",
  );
});

test("alerts whose containers change order are still recognised", async () => {
  let turn = 0;
  const reorder = ({ resources }) => {
    const order = turn++ === 0 ? ["b", "a"] : ["a", "b"];
    for (const alert of resources) alert.containers_impacted_ids = order;
  };
  const { report } = await examine({ reply: { [ALERTS]: reorder } });
  expect(ofVerdict(report, "confirmed")).toContainEqual(expect.objectContaining({ id: "offset", operationId: ALERTS }));
});

test("an empty tenant confirms nothing about its lists", async () => {
  const { report } = await examine({ options: { images: 0, users: 0 } });
  // The sandbox always has its two children.
  const confirmed = ofVerdict(report, "confirmed").filter(({ operationId }) => operationId !== "queryChildren");
  expect([ofVerdict(report, "refuted"), idsOf(confirmed)]).toEqual([[], []]);
});

test("a record that arrives during a check does not refute it", async () => {
  let sandbox;
  let isAdded = false;
  function addOnce({ query }) {
    if (isAdded || query.get("limit") !== "1") return;
    isAdded = Boolean(sandbox.addImage({ repository: "late" }));
  }
  const { report } = await examine({ prepare: (given) => void (sandbox = given), request: { [IMAGES]: addOnce } });
  expect([isAdded, ofVerdict(report, "refuted")]).toEqual([true, []]);
});

test("a value that a test cannot use leaves the rest of the report", async () => {
  const spoil = ({ resources }) => resources.forEach((alert) => (alert.last_seen_timestamp = { toString: 1 }));
  const { report, replyOf } = await examine({ ...world, reply: { [ALERTS]: spoil } });
  expect(ofVerdict(report, "not testable")).toContainEqual(
    expect.objectContaining({ id: "split", operationId: ALERTS }),
  );
  expect(replyOf(ALERTS).verdict).toBe("failed");
});

test("a key that may not list children is ordinary", async () => {
  const scopes = ["User management: Read", "Falcon Container Image: Read"];
  const { report } = await examine({ prepare: (sandbox) => ({ credentials: sandbox.addCredentials({ scopes }) }) });
  expect([report.outcome, report.connection.problems]).toEqual(["consistent", []]);
  expect(renderReport(report)).toContain(
    "children    not granted. Only a parent of child customers needs the scope Flight Control: Read",
  );
});

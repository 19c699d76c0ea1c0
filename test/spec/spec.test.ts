// The spec against the API reference, whose facts are written out here a second time.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inputSchema } from "../../scripts/generate/input.js";
import { inTemporaryDirectory, redocly } from "../../scripts/lib/run.js";
import { endpoint, methods, parameter, spec } from "../support/spec.js";

const words = (text) => text.trim().split(/\s+/).sort();

const P1 =
  "cid container_id cveid fix_status image_digest license package_name_version severity type vulnerability_count";
const CLOUD = `cid cloud_info.cloud_account_id cloud_info.cloud_provider cloud_info.cloud_region cloud_info.cluster_name
  compliance_finding.framework`;
const K2 = `${CLOUD} asset_type compliance_finding.id compliance_finding.name compliance_finding.severity container_id
  container_name image_digest image_id image_registry image_repository image_tag severity`;
const I1 = "arch base_os cid first_seen image_digest image_id registry repository source tag";
const I2 = `${I1} ai_related ai_vulnerability_count container_id container_running_status cps_rating crowdstrike_user cve_id
  detection_count detection_name detection_severity include_base_image_vuln layer_digest package_name_version
  vulnerability_count vulnerability_severity`;

const FILTERS = {
  queryUserV1: `assigned_cids cid direct_assigned_cid first_name has_temporary_roles last_name name
    status uid`,
  "combinedUserRolesV1 CombinedUserRolesV2": "expires_at role_id role_name",
  ReadPackagesByImageCount: "ai_related cveid running_images severity type vulnerability_count",
  ReadPackagesCountByZeroDay: "cid",
  "ReadPackagesByFixableVulnCount ReadPackagesByVulnCount ReadPackagesCombinedExport": P1,
  "ReadPackagesCombined ReadPackagesCombinedV2": `${P1} ai_related`,
  extAggregateClusterAssessments: `${CLOUD} cloud_info.namespace`,
  [`extAggregateImageAssessments extAggregateFailedContainersByRulesPath extAggregateFailedContainersCountBySeverity
    extAggregateFailedImagesByRulesPath extAggregateFailedImagesCountBySeverity`]: `${K2} cloud_info.namespace`,
  [`extAggregateRulesAssessments extAggregateFailedRulesByClusters extAggregateFailedRulesByImages
    extAggregateFailedRulesCountBySeverity extAggregateRulesByStatus`]: K2,
  AggregateImageAssessmentHistory: "cid registry repository",
  "AggregateImageCountByBaseOS AggregateImageCountByState CombinedImageByVulnerabilityCount CombinedImageDetail": I1,
  "AggregateImageCount ReadCombinedImagesExport": I2,
  CombinedBaseImages: "image_digest image_id registry repository tag",
  GetCombinedImages: `ai_related container_id container_running_status cve_id detection_name detection_severity first_seen
    image_digest image_id registry repository tag vulnerability_severity`,
  ReadContainerAlertsCountBySeverity: "cid container_id last_seen",
  ReadContainerAlertsCount: "cid last_seen",
  SearchAndReadContainerAlerts: "cid container_id last_seen name severity",
};

const SORTS = {
  queryUserV1: "first_name has_temporary_roles last_name name uid",
  "combinedUserRolesV1 CombinedUserRolesV2": "cid expires_at role_name type",
  "ReadPackagesCombinedExport ReadPackagesCombined ReadPackagesCombinedV2": "license package_name_version type",
  GetCombinedImages: `first_seen highest_detection_severity highest_vulnerability_severity image_digest image_id registry
    repository source tag`,
  ReadCombinedImagesExport: `ai_vulnerabilities base_os cid detections firstScanned first_seen highest_detection_severity
    highest_cps_current_rating highest_vulnerability_severity image_digest image_id last_seen layers_with_vulnerabilities
    packages registry repository source tag vulnerabilities`,
};

// What the vendor's SDKs list beyond the reference.
const SDK_FILTERS = {
  queryUserV1: "direct_assigned_cids factors non_ancestor_assigned_cids temporarily_assigned_cids uuid",
  "ReadPackagesByFixableVulnCount ReadPackagesByVulnCount ReadPackagesCombinedExport": "ai_related",
  [`AggregateImageCount AggregateImageCountByBaseOS AggregateImageCountByState CombinedImageByVulnerabilityCount
    CombinedImageDetail GetCombinedImages ReadCombinedImagesExport`]: "architecture index_digest multi_arch",
  ReadContainerAlertsCount: "container_id",
  extAggregateFailedRulesByImages: "cloud_info.namespace",
};

const SDK_SORTS = {
  queryUserV1: "cid_name created_at last_login_at status temporarily_assigned_cids",
  "combinedUserRolesV1 CombinedUserRolesV2": "user_uuid",
  "ReadPackagesCombinedExport ReadPackagesCombined ReadPackagesCombinedV2": "vulnerability_count",
  "GetCombinedImages ReadCombinedImagesExport": "architecture index_digest multi_arch",
};

const byOperation = (table) =>
  Object.entries(table).flatMap(([ids, fields]) => words(ids).map((id) => [id, words(fields)]));

test.for(byOperation(FILTERS))("%s has its own filter fields", ([id, fields]) => {
  const all = Object.entries(parameter(id, "filter")["x-fql-fields"]);
  const graded = (grade) => all.filter(([, field]) => field["x-evidence"] === grade).map(([name]) => name);
  expect(graded(undefined).sort()).toEqual(fields);
  expect(graded("sdk").sort()).toEqual(Object.fromEntries(byOperation(SDK_FILTERS))[id] ?? []);
});

test.for(byOperation(SORTS))("%s has its own sort fields", ([id, fields]) => {
  const { "x-sort-fields": all, "x-sort-evidence": grades } = parameter(id, "sort");
  const added = Object.fromEntries(byOperation(SDK_SORTS))[id];
  expect(all.toSorted()).toEqual([...fields, ...added].sort());
  expect(grades).toEqual(Object.fromEntries(added.map((field) => [field, "sdk"])));
});

test.for([
  ["combinedUserRolesV1", "limit", { default: 100, maximum: 500 }],
  ["combinedUserRolesV1", "offset", { default: 0 }],
  ["queryUserV1", "limit", { default: 0, maximum: 500 }],
  ["queryUserV1", "offset", { default: 0 }],
  ["queriesRolesV1", "action", { default: "grant" }],
  ["ReadPackagesByImageCount", "limit", { default: 5 }],
  ["ReadPackagesCombined", "only_zero_day_affected", { default: false }],
  ["extAggregateImageAssessments", "limit", { type: "string", default: "10000" }],
  ["GetCombinedImages", "limit", { minimum: 1, maximum: 100 }],
  ["CombinedImageDetail", "with_config", { default: false }],
  ["SearchAndReadContainerAlerts", "limit", { default: 100 }],
])("%s has the documented %s", ([id, name, expected]) => {
  expect(parameter(id, name).schema).toMatchObject(expected);
});

test("only the image operations have a scope", () => {
  const expected = ({ group, method }) =>
    group === "images" ? `svc-container-image:${method === "GET" ? "read" : "write"}` : undefined;
  expect(methods.map(({ scope }) => scope)).toEqual(methods.map(expected));
});

test("only four replies are graded observed, and only the image methods documented", () => {
  const graded = (part, grade) => methods.filter(({ operation }) => operation["x-evidence"][part] === grade);
  expect(
    graded("reply", "observed")
      .map(({ id }) => id)
      .sort(),
  ).toEqual(words("queryUserV1 retrieveUsersGETV1 combinedUserRolesV1 SearchAndReadContainerAlerts"));
  expect(graded("method", "documented")).toEqual(methods.filter(({ group }) => group === "images"));
});

test("a tool that ignores extensions still sees them, in the descriptions", () => {
  expect(endpoint("aggregateUsersV1").operation.description).toContain("At most 3 `sub_aggregates`");
  expect(parameter("ReadContainerAlertsCount", "filter").description).toContain(
    "`container_id` (string), `last_seen` (date)",
  );
});

test("the windowed lists default to 100 rows, and every operation with a filter declares a 400", () => {
  const windowed = methods.filter(({ operation }) => operation["x-pagination"]?.window);
  expect(windowed.map(({ id }) => parameter(id, "limit").schema.default)).toEqual(Array(9).fill(100));
  const filtered = methods.filter(({ id }) => parameter(id, "filter") || id === "aggregateUsersV1");
  expect(filtered.filter(({ operation }) => !operation.responses[400])).toEqual([]);
});

test("the published spec has none of the constructs that trip generators", () => {
  const { schemas, securitySchemes } = spec.components;
  expect(JSON.stringify(spec)).not.toContain('"anyOf"');
  for (const name of ["CreateUserRequest", "UpdateUserRequest"]) {
    expect(Object.keys(schemas[name].properties).filter((key) => /name/i.test(key))).toEqual([
      "first_name",
      "last_name",
    ]);
    expect(Object.keys(schemas[name]["x-aliases"])).toEqual(["firstName", "lastName"]);
  }
  expect(Object.keys(schemas.PackageRankingReply.properties).sort()).toEqual(["errors", "meta", "resources"]);
  expect(endpoint("oauth2AccessToken").operation.security).toEqual([]);
  expect(spec.servers.map(({ url }) => url.includes("{"))).toEqual([...Array(6).fill(false), true]);
  expect(securitySchemes.oauth2.flows.clientCredentials.tokenUrl).toBe(`${spec.servers[0].url}/oauth2/token`);
  expect(new Set(methods.flatMap(({ id }) => parameter(id, "offset") ?? []).map(({ example }) => example))).toEqual(
    new Set([0]),
  );
  expect([schemas.ImageDetail.properties.image_size.format, schemas.AggregateQuery.properties.size.format]).toEqual([
    "int64",
    undefined,
  ]);
});

test("the published files stand alone", () => {
  for (const name of ["openapi.json", "openapi.yaml"]) {
    const targets = [...readFileSync(`generated/${name}`, "utf8").matchAll(/\$ref"?: ["']?(.)/g)].map(
      (match) => match[1],
    );
    expect(new Set(targets)).toEqual(new Set("#"));
  }
});

test("each of our lint rules catches its fault", async () => {
  const broken = structuredClone(spec);
  const { parameters, schemas } = broken.components;
  const images = broken.paths["/container-security/combined/image-assessment/images/v1"].get;
  delete images["x-evidence"].reply;
  delete images["x-pagination"];
  delete images["x-console-scope"];
  delete parameters.UserFilter["x-fql-fields"];
  delete parameters.PackageSort["x-sort-separator"];
  delete schemas.User.properties.uid.description;
  delete broken.servers.at(-1)["x-regions"]["eu-1"];

  const report = await inTemporaryDirectory((directory) => {
    writeFileSync(join(directory, "broken.json"), JSON.stringify(broken));
    return redocly("lint", join(directory, "broken.json"), "--format=stylish").catch((error) => error.message);
  });
  const expected = words("descriptions evidence filters paging regions scopes sorting");
  expect([...report.matchAll(/complete\/(\w+)/g)].map((match) => match[1]).sort()).toEqual(expected);
});

test.for([
  ["/users/{uuid}/v1", "path"],
  ["/users/{uuid}/v1", undefined],
  ["/users/v1", "header"],
])("generation refuses %s with a parameter in the %s, which the client would send wrongly", ([path, place]) => {
  const parameters = place ? [{ name: "uuid", in: place, schema: { type: "string" } }] : [];
  expect(() => inputSchema({ id: "getUser", path, parameters })).toThrow('"uuid" of getUser is not one');
});

// Every expectation here is written out from the API reference. None is read from the spec.
import { expect, test } from "vitest";
import manifest from "../../../package.json";
import { stubClient } from "../../support/stub.js";

const filter = "cid:'c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1'";
const FILTER = `filter=${filter}`;
const DIGEST = "d".repeat(64);
const page = { filter, limit: 7, offset: 14 };
const PAGE = `${FILTER}&limit=7&offset=14`;
const packages = { ...page, only_zero_day_affected: true, sort: "license.desc" };
const PACKAGES = `${PAGE}&only_zero_day_affected=true&sort=license.desc`;
const image = {
  cid: "c1",
  include_base_image_vuln: false,
  image_digest: DIGEST,
  registry: "r",
  repository: "a/b",
  tag: "1",
};
const IMAGE = `cid=c1&include_base_image_vuln=false&image_digest=${DIGEST}&registry=r&repository=a/b&tag=1`;
const aggregate = {
  date_ranges: [{ from: "2026-01-01", to: "2026-02-01" }],
  exclude: "x",
  extended_bounds: { max: "2026-03-01", min: "2025-01-01" },
  field: "status",
  filter: "uid:'a'",
  from: 1,
  include: "a",
  interval: "day",
  max_doc_count: 9,
  min_doc_count: 2,
  missing: "none",
  name: "mine",
  q: "text",
  ranges: [{ From: 1, To: 2 }],
  size: 3,
  sub_aggregates: [{ name: "inner", type: "terms", field: "cid" }],
  sort: "_count|desc",
  time_zone: "UTC",
  type: "terms",
};
const baseImages = { base_images: [{ image_digest: "d", image_id: "i", registry: "r", repository: "a/b", tag: "1" }] };
const newUser = { uid: "a@example.com", firstName: "A", lastName: "B", password: "pw" };

// prettier-ignore
const CASES = [
  ["roles.CombinedUserRolesV2", { ...page, filter: "role_id:'r1'", user_uuid: "u1", cid: "c1", direct_only: true, sort: "cid|asc" }, `GET /user-management/combined/user-roles/v2?filter=role_id:'r1'&limit=7&offset=14&user_uuid=u1&cid=c1&direct_only=true&sort=cid|asc`],
  ["roles.entitiesRolesGETV2", { cid: "c1", body: { ids: "r1,r2" } }, "POST /user-management/entities/roles/GET/v2?cid=c1", { ids: ["r1", "r2"] }],
  ["users.aggregateUsersV1", { body: [aggregate] }, "POST /user-management/aggregates/users/v1", [aggregate]],
  ["users.queryUserV1", { ...page, sort: "uid|asc" }, `GET /user-management/queries/users/v1?${PAGE}&sort=uid|asc`],
  ["users.userActionV1", { body: { action: { action_name: "reset_2fa", action_value: "v" }, ids: "u1,u2" } }, "POST /user-management/entities/user-actions/v1", { action: { action_name: "reset_2fa", action_value: "v" }, ids: ["u1", "u2"] }],
  ["users.RetrieveUser", { ids: ["u1", "u2"] }, "GET /users/entities/users/v1?ids=u1&ids=u2"],
  ["users.retrieveUsersGETV1", { body: { ids: ["u1"] } }, "POST /user-management/entities/users/GET/v1", { ids: ["u1"] }],
  ["users.CreateUser", { body: newUser }, "POST /users/entities/users/v1", { uid: "a@example.com", firstName: "A", lastName: "B", password: "pw" }],
  ["users.createUserV1", { validate_only: true, body: { ...newUser, cid: "c1" } }, "POST /user-management/entities/users/v1?validate_only=true", { uid: "a@example.com", firstName: "A", first_name: "A", lastName: "B", last_name: "B", password: "pw", cid: "c1" }],
  ["users.DeleteUser", { user_uuid: "u1" }, "DELETE /users/entities/users/v1?user_uuid=u1"],
  ["users.deleteUserV1", { user_uuid: "u1" }, "DELETE /user-management/entities/users/v1?user_uuid=u1"],
  ["users.UpdateUser", { user_uuid: "u1", body: { firstName: "A", lastName: "B" } }, "PATCH /users/entities/users/v1?user_uuid=u1", { firstName: "A", lastName: "B" }],
  ["users.updateUserV1", { user_uuid: "u1", body: { firstName: "Zoë", lastName: "B", last_name: "C" } }, "PATCH /user-management/entities/users/v1?user_uuid=u1", { firstName: "Zoë", first_name: "Zoë", lastName: "B", last_name: "C" }],
  ["users.RetrieveEmailsByCID", undefined, "GET /users/queries/emails-by-cid/v1"],
  ["users.RetrieveUserUUIDsByCID", undefined, "GET /users/queries/user-uuids-by-cid/v1"],
  ["users.RetrieveUserUUID", { uid: "a@example.com,b@example.com" }, "GET /users/queries/user-uuids-by-email/v1?uid=a@example.com&uid=b@example.com"],
  ["roles.GetRoles", { ids: ["r1", "r2"] }, "GET /user-roles/entities/user-roles/v1?ids=r1&ids=r2"],
  ["roles.combinedUserRolesV1", { user_uuid: "u1", cid: "c1", direct_only: false, filter: "role_id:'r1'", limit: 500, offset: 0, sort: "role_name|desc" }, "GET /user-management/combined/user-roles/v1?user_uuid=u1&cid=c1&direct_only=false&filter=role_id:'r1'&limit=500&offset=0&sort=role_name|desc"],
  ["roles.queriesRolesV1", { action: "grant", cid: "", user_uuid: "" }, "GET /user-management/queries/roles/v1?action=grant&cid=&user_uuid="],
  ["roles.entitiesRolesV1", { ids: "r1,r2", cid: "c1" }, "GET /user-management/entities/roles/v1?ids=r1&ids=r2&cid=c1"],
  ["roles.userRolesActionV1", { body: { action: "grant", cid: "c1", role_ids: ["r1"], uuid: "u1", expires_at: "2030-01-01T00:00:00Z" } }, "POST /user-management/entities/user-role-actions/v1", { action: "grant", cid: "c1", role_ids: ["r1"], uuid: "u1", expires_at: "2030-01-01T00:00:00Z" }],
  ["roles.GrantUserRoleIds", { user_uuid: "u1", body: { roleIds: ["r1"] } }, "POST /user-roles/entities/user-roles/v1?user_uuid=u1", { roleIds: ["r1"] }],
  ["roles.RevokeUserRoleIds", { user_uuid: "u1", ids: ["r1", "r2"] }, "DELETE /user-roles/entities/user-roles/v1?user_uuid=u1&ids=r1&ids=r2"],
  ["roles.GetAvailableRoleIds", undefined, "GET /user-roles/queries/user-role-ids-by-cid/v1"],
  ["roles.GetUserRoleIds", { user_uuid: "u1" }, "GET /user-roles/queries/user-role-ids-by-user-uuid/v1?user_uuid=u1"],
  ["packages.ReadPackagesByImageCount", { filter: "type:'OS'", limit: 3 }, "GET /container-security/aggregates/packages/by-image-count/v1?filter=type:'OS'&limit=3"],
  ["packages.ReadPackagesCountByZeroDay", { filter }, `GET /container-security/aggregates/packages/count-by-zero-day/v1?${FILTER}`],
  ["packages.ReadPackagesByFixableVulnCount", page, `GET /container-security/combined/packages/app-by-fixable-vulnerability-count/v1?${PAGE}`],
  ["packages.ReadPackagesByVulnCount", page, `GET /container-security/combined/packages/by-vulnerability-count/v1?${PAGE}`],
  ["packages.ReadPackagesCombinedExport", packages, `GET /container-security/combined/packages/export/v1?${PACKAGES}`],
  ["packages.ReadPackagesCombined", packages, `GET /container-security/combined/packages/v1?${PACKAGES}`],
  ["packages.ReadPackagesCombinedV2", packages, `GET /container-security/combined/packages/v2?${PACKAGES}`],
  ["compliance.extAggregateClusterAssessments", { filter }, `GET /container-compliance/aggregates/compliance-by-clusters/v2?${FILTER}`],
  ["compliance.extAggregateImageAssessments", { filter, after: "k", limit: "20" }, `GET /container-compliance/aggregates/compliance-by-images/v2?${FILTER}&after=k&limit=20`],
  ["compliance.extAggregateRulesAssessments", { filter }, `GET /container-compliance/aggregates/compliance-by-rules/v2?${FILTER}`],
  ["compliance.extAggregateFailedContainersByRulesPath", { filter }, `GET /container-compliance/aggregates/failed-containers-by-rules/v2?${FILTER}`],
  ["compliance.extAggregateFailedContainersCountBySeverity", { filter }, `GET /container-compliance/aggregates/failed-containers-count-by-severity/v2?${FILTER}`],
  ["compliance.extAggregateFailedImagesByRulesPath", { filter }, `GET /container-compliance/aggregates/failed-images-by-rules/v2?${FILTER}`],
  ["compliance.extAggregateFailedImagesCountBySeverity", { filter }, `GET /container-compliance/aggregates/failed-images-count-by-severity/v2?${FILTER}`],
  ["compliance.extAggregateFailedRulesByClusters", { filter }, `GET /container-compliance/aggregates/failed-rules-by-clusters/v2?${FILTER}`],
  ["compliance.extAggregateFailedRulesByImages", { filter }, `GET /container-compliance/aggregates/failed-rules-by-images/v2?${FILTER}`],
  ["compliance.extAggregateFailedRulesCountBySeverity", { filter }, `GET /container-compliance/aggregates/failed-rules-count-by-severity/v2?${FILTER}`],
  ["compliance.extAggregateRulesByStatus", { filter }, `GET /container-compliance/aggregates/rules-by-status/v2?${FILTER}`],
  ["images.AggregateImageAssessmentHistory", { filter }, `GET /container-security/aggregates/images/assessment-history/v1?${FILTER}`],
  ["images.AggregateImageCountByBaseOS", { filter }, `GET /container-security/aggregates/images/count-by-os-distribution/v1?${FILTER}`],
  ["images.AggregateImageCountByState", { filter }, `GET /container-security/aggregates/images/count-by-state/v1?${FILTER}`],
  ["images.AggregateImageCount", { filter }, `GET /container-security/aggregates/images/count/v1?${FILTER}`],
  ["images.CombinedBaseImages", { filter: "tag:'1'" }, "GET /container-security/combined/base-images/v1?filter=tag:'1'"],
  ["images.GetCombinedImages", { filter: "tag:'1'", limit: 100, offset: 5, sort: "first_seen.desc" }, "GET /container-security/combined/image-assessment/images/v1?filter=tag:'1'&limit=100&offset=5&sort=first_seen.desc"],
  ["images.CombinedImageByVulnerabilityCount", page, `GET /container-security/combined/images/by-vulnerability-count/v1?${PAGE}`],
  ["images.CombinedImageDetail", { ...page, with_config: true, sort: "anything" }, `GET /container-security/combined/images/detail/v1?${PAGE}&with_config=true&sort=anything`],
  ["images.ReadCombinedImagesExport", { ...page, expand_vulnerabilities: true, expand_detections: false, sort: "firstScanned" }, `GET /container-security/combined/images/export/v1?${PAGE}&expand_vulnerabilities=true&expand_detections=false&sort=firstScanned`],
  ["images.CombinedImageIssuesSummary", image, `GET /container-security/combined/images/issues-summary/v1?${IMAGE}`],
  ["images.CombinedImageVulnerabilitySummary", image, `GET /container-security/combined/images/vulnerabilities-summary/v1?${IMAGE}`],
  ["images.CreateBaseImagesEntities", { body: baseImages }, "POST /container-security/entities/base-images/v1", baseImages],
  ["images.DeleteBaseImages", { ids: ["b1", "b2"] }, "DELETE /container-security/entities/base-images/v1?ids=b1,b2"],
  ["children.queryChildren", { ...page, sort: "last_modified_timestamp.asc" }, `GET /mssp/queries/children/v1?${PAGE}&sort=last_modified_timestamp|asc`],
  ["children.getChildrenV2", { body: { ids: "a,b" } }, "POST /mssp/entities/children/GET/v2", { ids: ["a", "b"] }],
  ["alerts.ReadContainerAlertsCountBySeverity", { filter }, `GET /container-security/aggregates/container-alerts/count-by-severity/v1?${FILTER}`],
  ["alerts.ReadContainerAlertsCount", { filter }, `GET /container-security/aggregates/container-alerts/count/v1?${FILTER}`],
  ["alerts.SearchAndReadContainerAlerts", { ...page, sort: "name.asc" }, `GET /container-security/combined/container-alerts/v1?${PAGE}&sort=name.asc`],
];

const GROUPS = ["users", "roles", "packages", "compliance", "images", "alerts", "children"];

function methodsOf(client) {
  return GROUPS.flatMap((group) =>
    Object.entries(client[group]).map(([id, method]) => ({ name: `${group}.${id}`, method })),
  );
}

test.for(CASES)("%s", async ([name, parameters, line, body]) => {
  const { client, calls } = stubClient();
  const [group, id] = name.split(".");
  await client[group][id](parameters);

  expect(calls).toHaveLength(1);
  const [{ method, url, headers, body: sent }] = calls;
  expect(`${method} ${url.pathname}${decodeURIComponent(url.search)}`).toBe(line);
  expect(sent && JSON.parse(sent)).toEqual(body);
  expect(headers).toEqual({
    accept: "application/json",
    authorization: "Bearer token-number-1",
    "user-agent": `container-security-client/${manifest.version}`,
    ...(body && { "content-type": "application/json" }),
  });
});

test("the client has these methods, listUsers, and the old name of compliance", () => {
  const { client } = stubClient();
  const names = methodsOf(client).map(({ name }) => name);
  expect(names.sort()).toEqual([...CASES.map(([name]) => name), "users.listUsers"].sort());
  expect(client.complianceAssessments).toBe(client.compliance);
});

test("a method paginates if it takes a position, except where the reference says that this has no effect", () => {
  const paged = methodsOf(stubClient().client).filter(({ method }) => method.paginate);
  const positioned = CASES.filter(
    ([name, , line]) => /[?&](offset|after)=/.test(line) && name !== "images.CombinedImageByVulnerabilityCount",
  );
  expect(paged.map(({ name }) => name).sort()).toEqual(positioned.map(([name]) => name).sort());
});

test("a filter is encoded once, and other text cannot add a parameter", async () => {
  const { client, calls } = stubClient();
  await client.users.queryUserV1({ filter: "uid:'a+b@example.com'+status:'active'" });
  await client.images.CombinedImageIssuesSummary({ repository: "r", tag: "1&cid=other#100%" });
  expect(calls[0].url.search).toBe("?filter=uid%3A%27a%2Bb%40example.com%27%2Bstatus%3A%27active%27");
  expect(calls[1].query).toEqual({ repository: "r", tag: "1&cid=other#100%" });
});

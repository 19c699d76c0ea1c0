// The vendor's own SDK, which we did not write, calls each operation and decodes the reply.
import { FalconClient } from "crowdstrike-falcon";
import { afterAll, expect, test } from "vitest";
import { essence } from "../../scripts/lib/essence.js";
import { AVERY, openSandbox, PARENT } from "../support/sandbox.js";
import { methods } from "../support/spec.js";

const { sandbox } = openSandbox();
const { url, close } = await sandbox.listen();
afterAll(close);

let sent;
const { userManagement, containerPackages, containerImageCompliance, containerImages, containerAlerts } =
  new FalconClient({
    cloud: "us-1",
    clientId: sandbox.clientOptions.clientId,
    clientSecret: sandbox.clientOptions.clientSecret,
    // The SDK aims at the real service, so every URL is rewritten to loopback.
    async fetchApi(address, init) {
      const { pathname, search } = new URL(address);
      const response = await fetch(url + pathname + search, init);
      sent = await response.clone().json();
      return response;
    },
  });
const APIS = {
  users: userManagement,
  roles: userManagement,
  packages: containerPackages,
  compliance: containerImageCompliance,
  images: containerImages,
  alerts: containerAlerts,
};

const names = { firstName: "Zoë", lastName: "O'Neil" };
const summary = [PARENT, "registry.example.com", "shop/checkout", "1.4.2"];
// The SDK's fault: it throws on an aggregate unless these three optional lists are given.
const aggregate = { name: "n", type: "terms", field: "status", dateRanges: [], ranges: [], subAggregates: [] };

const ARGUMENTS = {
  aggregateUsersV1: [[{ ...aggregate, interval: "", size: 0, subAggregates: [{ ...aggregate, field: "cid" }] }]],
  queryUserV1: ["status:'active'", 0, 10, "uid|asc"],
  retrieveUsersGETV1: [{ ids: [AVERY] }],
  createUserV1: [{ uid: "new@example.com", ...names }],
  updateUserV1: [AVERY, names],
  deleteUserV1: [AVERY.replace(/1$/, "2")],
  userActionV1: [{ action: { actionName: "reset_2fa" }, ids: [AVERY] }],
  RetrieveUser: [[AVERY]],
  CreateUser: [{ uid: "old@example.com", ...names }],
  UpdateUser: [AVERY, names],
  DeleteUser: [AVERY.replace(/1$/, "3")],
  RetrieveUserUUID: [["new@example.com", "old@example.com"]],
  combinedUserRolesV1: [AVERY],
  entitiesRolesV1: [["read_only", "image_admin"]],
  userRolesActionV1: [{ action: "grant", cid: PARENT, uuid: AVERY, roleIds: ["read_only"] }],
  GetRoles: [["read_only"]],
  GrantUserRoleIds: [AVERY, { roleIds: ["dashboard_admin"] }],
  RevokeUserRoleIds: [AVERY, ["dashboard_admin"]],
  GetUserRoleIds: [AVERY],
  extAggregateImageAssessments: [undefined, undefined, "5"],
  CombinedImageDetail: [undefined, true],
  ReadCombinedImagesExport: [undefined, true, true],
  CombinedImageIssuesSummary: summary,
  CombinedImageVulnerabilitySummary: summary,
  CreateBaseImagesEntities: [{ baseImages: [{ repository: "base/new", tag: "1" }] }],
  DeleteBaseImages: [["e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"]],
};

// The SDK's fault: it decodes a V1 user with the wrong model, and keeps only these two of the fields that real replies have.
const LOSES_USER_FIELDS = ["retrieveUsersGETV1", "createUserV1", "updateUserV1"];
const keptOfUser = ({ uuid, cid }) => ({ uuid, cid });

const vendorName = (id) => id[0].toLowerCase() + id.slice(1);
// An operation beyond the reference may be newer than the SDK, so it is tried only if it is listed above.
const known = methods.filter(({ id, operation }) => !operation["x-beyond-reference"] || id in ARGUMENTS);

test.for(known.map(({ id, group }) => [id, group]))("%s", async ([id, group]) => {
  const decoded = await APIS[group][vendorName(id)](...(ARGUMENTS[id] ?? []));
  const resources = LOSES_USER_FIELDS.includes(id) ? sent.resources.map(keptOfUser) : sent.resources;
  expect(sandbox.requests.at(-1).operationId).toBe(id);
  expect(decoded.meta.traceId).toBe(sent.meta.trace_id);
  expect(essence(decoded.resources)).toEqual(essence(resources));
});

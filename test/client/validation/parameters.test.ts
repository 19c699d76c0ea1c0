import { fql, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { rejection, stubClient } from "../../support/stub.js";

const CONSOLE_CID = " ABCDEF0123456789ABCDEF0123456789-1A\n";
const CID = "abcdef0123456789abcdef0123456789";
const terms = (...sub_aggregates) => ({ type: "terms", field: "status", sub_aggregates });
const cyclic = terms();
cyclic.sub_aggregates.push(cyclic);

const call = (client, name, ...args) => name.split(".").reduce((part, key) => part[key], client)(...args);

// prettier-ignore
test.for([
  ["users.queryUserV1", { filtr: "uid:'a'" }, '"filtr" is unknown: a key must be one of filter, limit, offset, sort'],
  ["users.queryUserV1", { constructor: 1 }, '"constructor" is unknown'],
  ["users.queryUserV1", "uid:'a'", "the argument must be an object"],
  ["users.queryUserV1", new Map([["filter", "uid:'a'"]]), "the argument must be an object"],
  ["users.queryUserV1", fql.eq("uid", "a"), "is unknown"],
  ["users.queryUserV1", { limit: 501 }, "limit must be an integer from 0 to 500"],
  ["users.queryUserV1", { limit: 1.5 }, "limit must be an integer"],
  ["users.queryUserV1", { offset: -1 }, "offset must be an integer from 0"],
  ["users.queryUserV1", { sort: "uid,asc" }, "sort must be one of cid_name, created_at, first_name, has_temporary_roles, last_login_at, last_name, name, status, temporarily_assigned_cids, uid, alone or with |asc or |desc"],
  ["users.queryUserV1", { sort: "uid|up" }, "sort must be one of"],
  ["users.queryUserV1", { filter: { uid: "a" } }, "filter must be a string, a Filter or a callback"],
  ["users.queryUserV1", { filter: () => undefined }, "filter must be a string, a Filter or a callback"],
  ["users.queryUserV1", { filter: (f) => f.in("uid", []) }, "filter must be valid: uid must be given an array of at least one value"],
  ["users.queryUserV1", { filter: "uid:'\ud800'" }, "filter must be a string of valid Unicode"],
  ["packages.ReadPackagesByVulnCount", { filter: fql.or(fql.eq("type", "OS"), fql.eq("multi_arch", true)) }, '"multi_arch" is unknown: a filter field must be one of ai_related, cid, '],
  ["compliance.extAggregateRulesByStatus", { filter: fql.eq("severity", "High") }, "severity must be one of 1, 2, 3, 4"],
  ["compliance.extAggregateImageAssessments", { limit: "many" }, "limit must be an integer"],
  ["images.GetCombinedImages", { limit: 0 }, "limit must be an integer from 1 to 100"],
  ["images.CombinedImageDetail", { with_config: "false" }, "with_config must be true or false"],
  ["images.CreateBaseImagesEntities", { body: { base_images: [] } }, "body.base_images must be an array of at least one item"],
  ["images.DeleteBaseImages", { ids: [] }, "ids must be at least one ID"],
  ["images.DeleteBaseImages", { ids: " ,\n" }, "ids must be at least one ID"],
  ["images.DeleteBaseImages", { ids: ["a,b"] }, "an array of single IDs"],
  ["images.DeleteBaseImages", { ids: ["a", undefined] }, "ids must be a string"],
  ["users.deleteUserV1", undefined, "user_uuid is required"],
  ["users.DeleteUser", { user_uuid: " " }, "user_uuid must not be blank"],
  ["users.RetrieveEmailsByCID", { cid: "a" }, '"cid" is unknown: a key must be one of (none)'],
  ["users.createUserV1", { uid: "a@example.com" }, '"uid" is unknown: a key must be one of validate_only, body'],
  ["users.createUserV1", { body: {} }, "body.uid is required"],
  ["users.CreateUser", { body: { uid: "a", first_name: "A" } }, '"body.first_name" is unknown'],
  ["users.updateUserV1", { user_uuid: "u", body: {} }, "body must be given one of firstName, lastName, first_name, last_name"],
  ["users.userActionV1", { body: { action: [{ action_name: "reset_2fa" }], ids: ["u"] } }, "body.action must be an object"],
  ["users.userActionV1", { body: { action: { action_name: "lock" }, ids: ["u"] } }, "body.action.action_name must be one of reset_2fa, reset_password"],
  ["roles.userRolesActionV1", { body: { action: "grant", role_ids: ["r"], uuid: "u" } }, "body.cid is required"],
  ["users.aggregateUsersV1", { body: terms() }, "body must be an array"],
  ["users.aggregateUsersV1", { body: [{ type: "date_histogram" }] }, "body[0].interval must be given for the type date_histogram"],
  ["users.aggregateUsersV1", { body: [terms({ type: "range", ranges: [] })] }, "body[0].sub_aggregates[0].ranges must be given"],
  ["users.aggregateUsersV1", { body: [{ type: "date_range" }] }, "body[0].date_ranges must be given"],
  ["users.aggregateUsersV1", { body: [terms(terms(), terms(), terms(), terms())] }, "at most 3 sub_aggregates"],
  ["users.aggregateUsersV1", { body: [terms(terms(terms())), terms(terms(terms()))] }, "at most 3 sub_aggregates"],
  ["users.aggregateUsersV1", { body: [cyclic] }, "at most 3 sub_aggregates"],
])("%s refuses %o", async ([name, parameters, message]) => {
  const { client, calls, logins } = stubClient();
  const error = await rejection(call(client, name, parameters));
  const operationId = name.split(".")[1];
  expect(error).toBeInstanceOf(ValidationError);
  expect(error.operationId).toBe(operationId);
  expect(error.message).toMatch(`${operationId}: `);
  expect(error.message).toContain(message);
  expect([calls, logins]).toEqual([[], []]);
});

test.for([
  ["users.RetrieveUser", { ids: " a, b,\r\nc\n" }, "?ids=a&ids=b&ids=c"],
  ["users.RetrieveUser", { ids: [" a\r", ""] }, "?ids=a"],
  ["users.deleteUserV1", { user_uuid: " u\n" }, "?user_uuid=u"],
  ["roles.queriesRolesV1", { cid: CONSOLE_CID, user_uuid: null }, `?cid=${CID}`],
  ["users.queryUserV1", { filter: fql.and(undefined), limit: 0, sort: "uid" }, "?limit=0&sort=uid"],
  ["users.queryUserV1", { filter: fql.raw("newer:1") }, "?filter=newer%3A1"],
  ["packages.ReadPackagesCombined", { limit: 5000 }, "?limit=5000"],
  ["compliance.extAggregateImageAssessments", { limit: 20 }, "?limit=20"],
])("%s accepts %o", async ([name, parameters, search]) => {
  const { client, calls } = stubClient();
  await call(client, name, Object.freeze(parameters));
  expect(calls[0].url.search).toBe(search);
});

test("a body is tidied in a copy, and its free text is left alone", async () => {
  const { client, calls } = stubClient();
  const body = Object.freeze({
    first_name: "",
    firstName: "A",
    uid: "a@example.com ",
    cid: CONSOLE_CID,
    password: " p ",
  });
  await client.users.createUserV1({ body });
  await client.users.aggregateUsersV1({ body: [{ ...terms(terms(terms(terms()))), filter: (f) => f.eq("uid", "a") }] });
  expect(JSON.parse(calls[0].body)).toEqual({
    first_name: "",
    firstName: "A",
    uid: "a@example.com",
    cid: CID,
    password: " p ",
  });
  expect(JSON.parse(calls[1].body)[0].filter).toBe("uid:'a'");
});

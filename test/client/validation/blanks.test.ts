// A blank never makes a request do more, and a time means one moment.
import { describe, expect, test } from "vitest";
import { methods, spec } from "../../support/spec.js";
import { rejection, stubClient } from "../../support/stub.js";
import { exampleCall } from "../../../src/spec/examples.js";
import { findParameter, resolve, writes } from "../../../src/spec/model.js";

const GRANT = { action: "grant", cid: "c", uuid: "u", role_ids: "r" };
const grant = (more) => (client) => client.roles.userRolesActionV1({ body: { ...GRANT, ...more } });
const aggregate = (query) => (client) => client.users.aggregateUsersV1({ body: [query] });
const summary = (image) => (client) => client.images.CombinedImageVulnerabilitySummary(image);

async function refusalOf(call) {
  const { client, calls, logins } = stubClient();
  const error = await rejection(call(client));
  expect([error.name, calls, logins]).toEqual(["ValidationError", [], []]);
  return error;
}

async function requestOf(call) {
  const { client, calls } = stubClient();
  await call(client);
  return calls[0];
}

describe.for(["", " ", "\r\n"])("%j", (blank) => {
  test("is no memberCid", () => {
    expect(() => stubClient(undefined, { memberCid: blank })).toThrow("memberCid must not be blank");
  });

  test("is no filter, in any operation or list", async () => {
    const filtered = methods.filter((method) => findParameter(method, "filter"));
    expect(filtered.length).toBeGreaterThan(30);
    for (const method of filtered) {
      const parameters = { ...exampleCall(spec, method).query, filter: blank };
      expect((await refusalOf((client) => client[method.group][method.id](parameters))).parameter).toBe("filter");
    }
    await refusalOf((client) => client.users.listUsers({ filter: blank }).toArray());
    await refusalOf((client) => client.users.listUsers({ filter: (f) => f.contains("uid", blank) }).toArray());
  });

  test("is no customer, in any write", async () => {
    const withCid = methods.filter(
      (method) => writes(method) && method.body && resolve(spec, method.body.schema).properties.cid,
    );
    expect(withCid.map(({ id }) => id)).toEqual(["createUserV1", "userRolesActionV1"]);
    for (const { group, id, body } of withCid) {
      const error = await refusalOf((client) => client[group][id]({ body: { ...body.example, cid: blank } }));
      expect(error.parameter).toBe("body.cid");
    }
  });

  test.for([
    ["body.expires_at", grant({ expires_at: blank })],
    ["body[0].filter", aggregate({ filter: blank })],
    ["body[0].q", aggregate({ q: blank })],
    ["body[0].date_ranges[0].from", aggregate({ date_ranges: [{ from: blank }] })],
    ["image_digest", summary({ repository: "r", tag: "t", image_digest: blank })],
    ["registry", summary({ repository: "r", tag: "t", registry: blank })],
    [undefined, summary({ repository: "r", tag: blank })],
  ])("is refused as %s", async ([parameter, call]) => {
    expect((await refusalOf(call)).parameter).toBe(parameter);
  });
});

test("a read takes the empty values that the API reference defines, but not whitespace", async () => {
  const roles = (parameters) => (client) => client.roles.queriesRolesV1(parameters);
  expect((await requestOf(roles({ cid: "", user_uuid: "" }))).url.search).toBe("?cid=&user_uuid=");
  expect((await requestOf((client) => client.compliance.extAggregateImageAssessments({ after: "" }))).url.search).toBe(
    "?after=",
  );
  await refusalOf(roles({ cid: " " }));
  await refusalOf(roles({ user_uuid: "\r" }));
});

test.for([undefined, null])("%s means not given", async (unset) => {
  const { client, calls, logins } = stubClient(undefined, { memberCid: unset });
  await grant({ expires_at: undefined })(client);
  await client.users.queryUserV1({ filter: unset });
  expect(logins[0].body).not.toContain("member_cid");
  expect([JSON.parse(calls[0].body), calls[1].url.search]).toEqual([{ ...GRANT, role_ids: ["r"] }, ""]);
});

test.for([
  ["body.expires_at", grant({ expires_at: null })],
  ["body.cid", (client) => client.users.createUserV1({ body: { uid: "a@example.com", cid: null } })],
  ["validate_only", (client) => client.users.createUserV1({ validate_only: null, body: { uid: "a@example.com" } })],
  [
    "body.base_images[0].tag",
    (client) => client.images.CreateBaseImagesEntities({ body: { base_images: [{ repository: "a", tag: null }] } }),
  ],
  ["query.cid", (client) => client.request("POST", "/a", { query: { cid: null } })],
])("a write refuses null in %s", async ([parameter, call]) => {
  expect((await refusalOf(call)).parameter).toBe(parameter);
});

describe("an image summary", () => {
  test.for([undefined, { image_digest: undefined }, { repository: "r" }, { registry: "h", tag: "t" }])(
    "of %j is refused",
    async (image) => {
      expect((await refusalOf(summary(image))).message).toContain("image_digest, or repository with tag must be given");
    },
  );

  test.for([
    { image_digest: "d".repeat(64) },
    { image_digest: "d".repeat(64), tag: "" },
    { repository: "r", tag: "t" },
  ])("of %j is sent", async (image) => {
    expect((await requestOf(summary(image))).query).toEqual(image);
  });
});

describe("a time", () => {
  test.for([
    [new Date("2030-01-31T18:00:00+01:00"), "2030-01-31T17:00:00Z"],
    ["2030-01-31T18:00:00.5+01:00", "2030-01-31T18:00:00.5+01:00"],
  ])("of %j is sent as %s", async ([expires_at, sent]) => {
    expect(JSON.parse((await requestOf(grant({ expires_at }))).body).expires_at).toBe(sent);
  });

  test.for(["2030-01-31T18:00:00", "2030-01-31", "2030-13-01T00:00:00Z", "tomorrow", 1e12, new Date(NaN)])(
    "of %j is refused",
    async (expires_at) => {
      expect((await refusalOf(grant({ expires_at }))).message).toContain("a valid Date, or text with a zone");
    },
  );

  test("in an aggregate can be a Date, or any text", async () => {
    const query = { date_ranges: [{ from: new Date(0), to: "now-7d" }], extended_bounds: { min: new Date(1) } };
    expect(JSON.parse((await requestOf(aggregate(query))).body)).toEqual([
      {
        date_ranges: [{ from: "1970-01-01T00:00:00Z", to: "now-7d" }],
        extended_bounds: { min: "1970-01-01T00:00:00.001Z" },
      },
    ]);
  });
});

// The bodies here are our own, with the traits of replies that people have published.
import { Readable } from "node:stream";
import { ApiError, ContainerSecurityError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { endpoint, violations } from "../../support/spec.js";
import { failure, issueToken, ok, rejection, serverClient, stubClient } from "../../support/stub.js";

const playing = async (body, init, options) => {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return (await serverClient(() => new Response(text, init), { maxRetries: 0, ...options })).client;
};

describe("a success", () => {
  const meta = { query_time: 2.5e-7, powered_by: "some-service", trace_id: "t-9" };
  const sparse = { uuid: "u1", uid: "a@example.com", created_at: "2024-05-06T07:08:09.1Z" };
  const full = { ...sparse, status: "active", factors: ["TOTP"], last_login_at: "2025-01-02T03:04:05.123456Z" };

  test.for([
    ["retrieveUsersGETV1", { body: { ids: "u1" } }, { meta, resources: [sparse, full] }],
    ["queryUserV1", {}, { meta: { ...meta, pagination: { offset: 0, limit: 100, total: 9 } }, resources: ["u1"] }],
    ["queryUserV1", {}, { meta: { ...meta, pagination: { total: 1, after: "" } }, resources: ["u1"], errors: null }],
  ])("of %s comes back whole and fits the spec", async ([id, parameters, body]) => {
    expect(await (await playing(body)).users[id](parameters)).toEqual(body);
    expect(violations(endpoint(id).reply.schema, body)).toEqual([]);
  });

  test("keeps new fields and fields of an unexpected type", async () => {
    const body = { meta, resources: [{ image_id: 7, packages: "many", brand_new: { a: [] } }], extra: true };
    expect(await (await playing(body)).images.GetCombinedImages()).toEqual(body);
  });

  test.for([{ meta: {}, resources: null, errors: null }, { meta: {} }, { errors: [] }])(
    "%j has an empty list",
    async (body) => {
      expect(await (await playing(body)).users.queryUserV1()).toMatchObject({ meta: {}, resources: [] });
    },
  );

  test("has resources in lower case", async () => {
    const client = await playing({ meta, Resources: [{ package: "p" }] });
    expect(await client.packages.ReadPackagesByVulnCount()).toEqual({ meta, resources: [{ package: "p" }] });
  });

  test.for([null, [], { results: null }])("with the page %j has empty results", async (resources) => {
    const client = await playing({ meta, resources });
    expect((await client.compliance.extAggregateImageAssessments()).resources).toEqual({ results: [] });
  });

  test("is decoded whole when a character is split between chunks", async () => {
    const bytes = new TextEncoder().encode('\ufeff{"resources":["Zoë 😀"]}');
    const { client } = stubClient(
      () => new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)))),
    );
    expect((await client.users.queryUserV1()).resources).toEqual(["Zoë 😀"]);
  });
});

describe("a failure", () => {
  test.for([400, 401, 403, 404, 429, 500])(
    "with %i names the operation, the words and the trace ID",
    async (status) => {
      const errors = [
        { code: status, message: "first fault." },
        { code: status, message: "second fault" },
      ];
      const client = await playing(
        { meta: { trace_id: "t-9" }, errors, resources: null },
        { status, headers: { "x-more": "1" } },
      );
      const error = await rejection(client.users.queryUserV1());
      expect(error).toBeInstanceOf(ApiError);
      expect(error).toBeInstanceOf(ContainerSecurityError);
      expect(error).toMatchObject({
        name: "ApiError",
        status,
        operationId: "queryUserV1",
        traceId: "t-9",
        errors,
        resources: [],
      });
      expect(error.message).toContain(
        `queryUserV1 failed with HTTP ${status} (trace ID t-9): first fault.; second fault.`,
      );
      expect(error.headers.get("x-more")).toBe("1");
    },
  );

  test.for([200, 400])("with %i carries both errors and partial resources", async (status) => {
    const body = { errors: [{ code: 404, message: "no role r2", id: "r2" }], resources: ["r1"] };
    const client = await playing(body, { status });
    const error = await rejection(client.roles.RevokeUserRoleIds({ user_uuid: "u", ids: "r1,r2" }));
    expect(error).toMatchObject({ name: "ApiError", status, outcomeUnknown: false, ...body });
  });

  test.for([
    [500, "", "empty body"],
    [502, "<html>\n<h1>Bad gateway</h1>", "<html> <h1>Bad gateway</h1>"],
    [200, "<html>Sign in</html>", "not the API's envelope: <html>Sign in</html>"],
    [200, "", "not the API's envelope"],
    [200, "null", "not the API's envelope"],
    [200, '["a"]', "not the API's envelope"],
    [200, '{"status":"up"}', "not the API's envelope"],
    [200, '{"resources":["a"', "not the API's envelope"],
    [200, '{"errors":"plain words"}', "plain words"],
    [400, '{"errors":[null,{"code":7}]}', '{"code":7}'],
  ])("with %i and the body %j is an ApiError", async ([status, body, words]) => {
    const client = await playing(body, { status, headers: { "x-cs-traceid": "from-header" } });
    const error = await rejection(client.users.queryUserV1());
    expect(error).toMatchObject({ name: "ApiError", status, traceId: "from-header" });
    expect(error.message).toContain(words);
  });

  test("has a short message on one line, and the whole text in errors", async () => {
    const words = `a\n\u001b[31m${"b".repeat(50_000)}`;
    const error = await rejection(stubClient(() => failure(400, words)).client.users.queryUserV1());
    expect(error.message).toMatch(/^queryUserV1 failed with HTTP 400 \(trace ID trace-1\): a \[31mb{400,500}\.\.\.$/);
    expect(error.errors[0].message).toBe(words);
  });

  test.for([
    [(client) => client.images.AggregateImageCount(), "svc-container-image:read (Falcon Container Image: Read)"],
    [(client) => client.images.DeleteBaseImages({ ids: "b" }), "svc-container-image:write"],
    [(client) => client.users.DeleteUser({ user_uuid: "u" }), "User management: Write"],
    [(client) => client.users.retrieveUsersGETV1({ body: { ids: "u" } }), "User management: Read"],
    [(client) => client.alerts.ReadContainerAlertsCount(), "Falcon Container Image: Read"],
    [(client) => client.compliance.extAggregateRulesByStatus(), "for compliance, whose name is not published"],
  ])("with 403 names the scope, and gets no new token (%#)", async ([call, scope]) => {
    const { client, calls } = stubClient(() => failure(403));
    await expect(call(client)).rejects.toThrow(`It needs the scope ${scope}`);
    expect(calls).toHaveLength(1);
  });
});

describe("the size limit", () => {
  test("refuses a declared size without reading it", async () => {
    const { client, calls } = await serverClient(
      (_request, response) => void response.writeHead(200, { "content-length": 2 ** 30 }).write("{"),
    );
    await expect(client.users.queryUserV1()).rejects.toThrow("larger than maxResponseBytes, 268435456");
    expect(calls).toHaveLength(1);
  });

  test("stops an endless body", async () => {
    let sent = 0;
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000).fill(++sent)) });
    const { client } = stubClient(() => new Response(endless), { maxResponseBytes: 5000 });
    await expect(client.users.queryUserV1()).rejects.toThrow(ApiError);
    expect(sent).toBeLessThan(10);
  });

  test("allows a body of exactly that size", async () => {
    const resources = ["x".repeat(100)];
    const { client } = stubClient(() => ok(resources), {
      maxResponseBytes: JSON.stringify({ meta: {}, resources }).length,
    });
    expect((await client.users.queryUserV1()).resources).toEqual(resources);
  });
});

describe.for([
  ["a stream that is not async iterable", (response) => ({ body: { getReader: () => response.body.getReader() } })],
  ["a Node stream", (response) => ({ body: Readable.fromWeb(response.body) })],
  ["only text()", (response) => ({ text: () => response.text() })],
  ["only arrayBuffer()", (response) => ({ arrayBuffer: () => response.arrayBuffer() })],
])("a fetch whose response has %s", ([, bodyOf]) => {
  const like = (response) => ({
    status: response.status,
    ok: response.ok,
    headers: response.headers,
    ...bodyOf(response),
  });
  const clientWith = (options) =>
    stubClient(() => like(ok(["Zoë".repeat(100)])), { login: () => like(issueToken(1)), ...options }).client;

  test("is read", async () => {
    expect((await clientWith().users.queryUserV1()).resources).toEqual(["Zoë".repeat(100)]);
    expect((await clientWith().raw.GET("/users/queries/emails-by-cid/v1")).data.resources).toHaveLength(1);
  });

  test("is held to the size limit", async () => {
    await expect(clientWith({ maxResponseBytes: 400 }).users.queryUserV1()).rejects.toThrow("maxResponseBytes");
  });
});

// client.request, for endpoints that the spec lacks.
import { ApiError, fql, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { failure, inTurn, ok, rejection, runClock, stubClient, useFakeTimers } from "../../support/stub.js";

test("a GET has the login, the query and the envelope of a method", async () => {
  const { client, calls } = stubClient(() => Response.json({ meta: { trace_id: "t" }, resources: null }));
  const query = { ids: ["a&b", "c"], limit: 5, filter: fql.eq("name", "O'Neil"), unset: undefined, "a=b": true };
  expect(await client.request("GET", "/mssp/queries/children/v1", { query })).toEqual({
    meta: { trace_id: "t" },
    resources: [],
  });
  expect(calls).toMatchObject([{ method: "GET", headers: { authorization: "Bearer token-number-1" } }]);
  expect(calls[0].url.pathname).toBe("/mssp/queries/children/v1");
  expect([...calls[0].url.searchParams]).toEqual([
    ["ids", "a&b"],
    ["ids", "c"],
    ["limit", "5"],
    ["filter", "name:'O\\'Neil'"],
    ["a=b", "true"],
  ]);
});

test.for([
  [204, {}],
  [202, {}],
  [200, { "content-type": "application/json" }],
])("a body goes as JSON, and an empty %i with %j is a success for a write only", async ([status, headers]) => {
  const { client, calls } = stubClient(() => new Response(null, { status, headers }), { maxRetries: 0 });
  const body = { ids: ["a"], at: new Date(0), filter: fql.eq("a", 1), unset: undefined, none: null };
  expect(await client.request("PUT", "/things/v1", { body })).toEqual({ meta: {}, resources: [] });
  expect(calls).toMatchObject([
    {
      method: "PUT",
      body: '{"ids":["a"],"at":"1970-01-01T00:00:00.000Z","filter":"a:1","none":null}',
      headers: { "content-type": "application/json" },
    },
  ]);
  await expect(client.request("GET", "/things/v1")).rejects.toThrow(ApiError);
});

test.for([[[]], [[{ onResponse: ({ response }) => response.clone() }]]])(
  "a file comes as a Response with its very bytes, and a failure still throws (%#)",
  async ([middleware]) => {
    const bytes = Uint8Array.from([0x7b, 0xff, 0, 0xfe]);
    const file = () => new Response(bytes, { headers: { "content-type": "text/csv" } });
    const { client, calls } = stubClient(
      inTurn(file, () => failure(404)),
      { middleware },
    );
    const download = () => client.request("GET", "/exports/v1", { query: { id: "a" }, parseAs: "response" });
    const response = await download();
    expect([response.headers.get("content-type"), new Uint8Array(await response.arrayBuffer())]).toEqual([
      "text/csv",
      bytes,
    ]);
    expect([calls[0].url.search, calls[0].headers.accept]).toEqual(["?id=a", "*/*"]);
    await expect(download()).rejects.toMatchObject({ name: "ApiError", status: 404 });
  },
);

test("a GET is retried, and anything else is a write whose outcome is unknown", async () => {
  useFakeTimers();
  const flaky = () =>
    stubClient(
      inTurn(
        () => failure(502),
        () => ok(["a"]),
      ),
    ).client;
  expect(await runClock(flaky().request("GET", "/things/v1"))).toMatchObject({ resources: ["a"] });
  for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
    expect(await rejection(runClock(flaky().request(method, "/things/v1")))).toMatchObject({
      status: 502,
      outcomeUnknown: true,
    });
  }
});

test("errors in a 200 throw", async () => {
  const { client } = stubClient(() => failure(200, "partly"));
  await expect(client.request("GET", "/things/v1")).rejects.toThrow(ApiError);
});

test.for([
  ["GET", "https://other.example.com/a"],
  ["GET", "//other.example.com/a"],
  ["GET", "@other.example.com/a"],
  ["GET", ".other.example.com/a"],
  ["GET", "/\\other.example.com"],
  ["GET", "/a/../../b"],
  ["GET", "/a/%2E%2e/b"],
  ["GET", "/a#b"],
  ["GET", "/a?b=1", { query: { c: 1 } }],
  ["GET", "/a", { body: {} }],
  ["GET", "/a", { params: {} }],
  ["GET", "/a", { query: { a: {} } }],
  ["DELETE", "/a", { query: { ids: [] } }],
  ["POST", "/a", { body: new Map() }],
  ["POST", "/a", { body: { ids: new Set(["a"]) } }],
  ["POST", "/a", { body: [{ limit: NaN }] }],
  ["POST", "/a", { body: { ids: [undefined] } }],
  ["POST", "/a", { body: { at: new Date(NaN) } }],
  ["POST", "/a", { body: { filter: (f) => f.eq("a", 1) } }],
  ["DELETE", "/a", { query: { ids: undefined } }],
  ["DELETE", "/a", { query: { ids: null, force: true } }],
  ["PATCH", "/a", { query: { ids: [""] } }],
  ["GET", "/a", { query: { filter: " " } }],
  ["GET", "/a", { parseAs: "text" }],
  ["TRACE", "/a"],
])("%j %j %j is refused before anything is sent", async (input) => {
  const { client, calls, logins } = stubClient();
  expect(await rejection(client.request(...input))).toBeInstanceOf(ValidationError);
  expect([...calls, ...logins]).toEqual([]);
});

test("middleware is given the names that the call's events have", async () => {
  const [seen, events] = [[], []];
  const note = ({ operationId, callId }) => void seen.push([operationId, callId]);
  const { client } = stubClient(undefined, {
    accessToken: "a-token",
    middleware: [{ onRequest: note, onResponse: note }],
    onEvent: ({ operationId, callId }) => events.push([operationId, callId]),
  });
  await client.users.queryUserV1();
  await client.request("GET", "/things/v1");
  await client.raw.GET("/user-management/queries/roles/v1");
  expect(seen).toEqual(events);
  expect([...new Map(seen).keys()]).toEqual(["queryUserV1", "request", "queriesRolesV1"]);
  expect(new Set(seen.map(([, callId]) => callId)).size).toBe(3);
});

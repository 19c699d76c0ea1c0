// client.request, for endpoints that the spec lacks.
import { ApiError, fql, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { failure, inTurn, ok, rejection, runClock, stubClient, useFakeTimers } from "./support/stub.js";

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

test("a body goes as JSON, and an empty success is an empty result", async () => {
  const { client, calls } = stubClient(() => new Response(null, { status: 204 }));
  expect(await client.request("PUT", "/things/v1", { body: { ids: ["a"] } })).toMatchObject({ resources: [] });
  expect(calls).toMatchObject([
    { method: "PUT", body: '{"ids":["a"]}', headers: { "content-type": "application/json" } },
  ]);
});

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
    expect(await runClock(flaky().request(method, "/things/v1"))).toMatchObject({ status: 502, outcomeUnknown: true });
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

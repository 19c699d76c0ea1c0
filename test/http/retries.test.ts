import { ConnectionError, TimeoutError } from "container-security-client";
import { describe, expect, test, vi } from "vitest";
import * as stub from "../support/stub.js";

const { cutOff, failure, inTurn, issueToken, ok, rejection, reset, serverClient, stall, stallInBody, stubClient } =
  stub;

// These tests are about which calls are repeated. waits.test.ts checks the real delays on a fake clock.
vi.mock("../../src/http/retry.js", async (original) => ({ ...(await original()), backoffMs: () => 1 }));

const STATUSES = [408, 500, 502, 503, 504].map((status) => [status, () => failure(status), "ApiError"]);
const FAULTS = [...STATUSES, ["a reset", reset, "ConnectionError"], ["a body cut off", cutOff, "ConnectionError"]];
const STALLS = [
  ["a stall", stall],
  ["a stall in the body", stallInBody],
];

const resetPassword = (client, options) =>
  client.users.userActionV1({ body: { action: { action_name: "reset_password" }, ids: "u" } }, options);

describe.for(FAULTS)("after %s", ([, fault, errorName]) => {
  test("reads are repeated, the two reading POSTs too", async () => {
    const { client } = await serverClient((request, response) =>
      request.number % 2 ? fault(request, response) : ok(["a"]),
    );
    expect((await client.users.queryUserV1()).resources).toEqual(["a"]);
    expect((await client.users.retrieveUsersGETV1({ body: { ids: "a" } })).resources).toEqual(["a"]);
    expect((await client.users.aggregateUsersV1({ body: [{}] })).resources).toEqual(["a"]);
  });

  test("the token call is repeated, even for a write", async () => {
    const { client, calls, logins } = await serverClient(() => ok(), { login: inTurn(fault, () => issueToken(2)) });
    await resetPassword(client);
    expect([logins.length, calls.length]).toEqual([2, 1]);
  });

  test("a write is not repeated, and its error says why", async () => {
    const { client, calls } = await serverClient(fault);
    const error = await rejection(resetPassword(client));
    expect(error).toMatchObject({ name: errorName, operationId: "userActionV1", outcomeUnknown: true });
    expect(error.message).toContain("may or may not have been applied");
    expect(calls).toHaveLength(1);
  });

  test("a read gives up after maxRetries", async () => {
    const { client, calls } = await serverClient(fault);
    await expect(client.users.queryUserV1()).rejects.toMatchObject({ name: errorName, outcomeUnknown: false });
    expect(calls).toHaveLength(4);
    await rejection(client.users.queryUserV1({}, { maxRetries: 0 }));
    expect(calls).toHaveLength(5);
  });
});

test.for(STALLS)("%s times out: a read is repeated and a write is not", async ([, fault]) => {
  const { client, calls } = await serverClient(
    inTurn(
      () => ok(),
      fault,
      () => ok(["a"]),
      fault,
    ),
  );
  await client.users.queryUserV1();
  expect((await client.users.queryUserV1({}, { timeoutMs: 300 })).resources).toEqual(["a"]);

  const error = await rejection(resetPassword(client, { timeoutMs: 300 }));
  expect(error).toBeInstanceOf(TimeoutError);
  expect(error).toMatchObject({ outcomeUnknown: true, cause: { name: "TimeoutError" } });
  expect(calls.filter(({ method }) => method === "POST")).toHaveLength(1);
});

test.for([400, 403, 404, 409, 501])("a %i is final", async (status) => {
  const { client, calls } = stubClient(() => failure(status));
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status });
  expect(calls).toHaveLength(1);
});

test("a write is repeated after a 429", async () => {
  const { client, calls } = await serverClient(
    inTurn(
      () => failure(429),
      () => ok(),
    ),
  );
  await resetPassword(client);
  expect(calls.map(({ body }) => body)).toEqual(
    Array(2).fill('{"action":{"action_name":"reset_password"},"ids":["u"]}'),
  );
});

test("a write whose login fails was certainly not sent", async () => {
  const { client } = await serverClient(() => ok(), { login: reset });
  await expect(resetPassword(client)).rejects.toMatchObject({
    operationId: "oauth2AccessToken",
    outcomeUnknown: false,
  });
});

test("a write that is answered with a login page has an unknown outcome", async () => {
  const { client } = stubClient(() => new Response("<html>"));
  await expect(resetPassword(client)).rejects.toMatchObject({ status: 200, outcomeUnknown: true });
});

test("a connection error keeps its cause, and says it", async () => {
  const cause = new TypeError("fetch failed", { cause: new Error("self-signed certificate") });
  const error = await rejection(stubClient(() => Promise.reject(cause)).client.users.queryUserV1());
  expect(error).toBeInstanceOf(ConnectionError);
  expect(error.cause).toBe(cause);
  expect(error.message).toBe(
    "queryUserV1 got no complete reply: TypeError: fetch failed: Error: self-signed certificate.",
  );
});

test("onEvent sees each step, and its own faults change nothing", async () => {
  const events = [];
  const onEvent = (event) => {
    if (events.push(event) % 2) throw new Error("at once");
    return Promise.reject(new Error("later"));
  };
  const script = inTurn(
    () => Promise.reject(new Error("lost")),
    () => failure(503, "", { "x-cs-traceid": "t" }),
    () => ok(["a"]),
  );
  const { client } = stubClient(script, { accessToken: "my-token", onEvent });
  expect((await client.users.queryUserV1({ limit: 1 })).resources).toEqual(["a"]);
  expect(events).toMatchObject([
    {
      type: "request",
      attempt: 1,
      operationId: "queryUserV1",
      method: "GET",
      url: expect.stringMatching(/v1\?limit=1$/),
    },
    { type: "retry", attempt: 1, reason: "ConnectionError", delayMs: 1 },
    { type: "request", attempt: 2 },
    { type: "response", attempt: 2, status: 503, traceId: "t", durationMs: expect.any(Number) },
    { type: "retry", attempt: 2, reason: 503 },
    { type: "request", attempt: 3 },
    { type: "response", attempt: 3, status: 200 },
  ]);
});

import { ConnectionError, createClient, TimeoutError, ValidationError } from "container-security-client";
import { once } from "node:events";
import { createServer } from "node:net";
import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, test, vi } from "vitest";
import * as backoff from "../../../src/client/http/backoff.js";
import * as stub from "../../support/stub.js";

const { cutOff, failure, inTurn, issueToken, ok, rejection, reset, serverClient, stall, stallInBody, stubClient } =
  stub;

// These tests are about which calls are repeated. waits.test.ts checks the real delays on a fake clock.
beforeEach(() => void vi.spyOn(backoff, "backoffMs").mockReturnValue(1));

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
  expect(error.message).toContain(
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

test("events tie a call's attempts together, and show the rate limit", async () => {
  const events = [];
  const pool = { "x-ratelimit-limit": "6000", "x-ratelimit-remaining": "41" };
  const { client } = stubClient(
    inTurn(
      () => failure(503, "", pool),
      () => ok(),
    ),
    { onEvent: (event) => events.push(event) },
  );
  await client.users.queryUserV1();
  await client.raw.GET("/users/queries/emails-by-cid/v1");
  const groups = [...new Set(events.map(({ callId }) => callId))].map((id) =>
    events.filter(({ callId }) => callId === id),
  );
  expect(groups.map((group) => `${group[0].operationId} ${group.length}`)).toEqual([
    "oauth2AccessToken 2",
    "queryUserV1 5",
    "RetrieveEmailsByCID 2",
  ]);
  expect(groups[1].filter(({ type }) => type === "response").map(({ rateLimit }) => rateLimit)).toEqual([
    { limit: 6000, remaining: 41 },
    undefined,
  ]);
});

test("429s and other faults draw on one budget in a lone call", async () => {
  const { client, calls } = stubClient(({ number }) => failure(number % 2 ? 429 : 503));
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 503 });
  expect(calls).toHaveLength(4);
});

describe("a body that is cut short", () => {
  const json = JSON.stringify({ meta: {}, resources: Array.from({ length: 500 }, (_, index) => `id-${index}`) });
  const gzip = gzipSync(json);
  const sending = (body, headers) => (_request, response) =>
    void response.writeHead(200, { "content-type": "application/json", ...headers }).end(body);

  test.for([
    ["before a clean close", sending(json.slice(0, 900))],
    ["before its first byte", sending(undefined)],
    ["within gzip", sending(gzip.subarray(0, gzip.length / 2), { "content-encoding": "gzip" })],
    ["within gzip's header", sending(gzip.subarray(0, 12), { "content-encoding": "gzip" })],
    [
      "by junk in gzip",
      sending(Buffer.concat([gzip.subarray(0, 40), Buffer.alloc(99, 255)]), { "content-encoding": "gzip" }),
    ],
  ])("%s is read again, and a write is not repeated", async ([, fault]) => {
    const { client, calls } = await serverClient(
      (request, response) => (request.number % 2 ? fault(request, response) : ok(["a"])),
      { timeoutMs: 2000 },
    );
    expect((await client.users.queryUserV1()).resources).toEqual(["a"]);
    expect((await client.raw.GET("/users/queries/emails-by-cid/v1")).data.resources).toEqual(["a"]);
    await expect(resetPassword(client)).rejects.toMatchObject({ outcomeUnknown: true });
    expect(calls).toHaveLength(5);
  });

  test("is not what a login page is", async () => {
    const { client, calls } = stubClient(() => new Response("<html>"));
    await expect(client.users.queryUserV1()).rejects.toThrow("not the API's envelope");
    expect(calls).toHaveLength(1);
  });
});

describe("the outcome of a failed write", () => {
  const carrying =
    (status, ...codes) =>
    () =>
      Response.json({ errors: codes.map((code) => ({ code, message: "m" })) }, { status });
  const redirect = (status) => () => new Response(null, { status, headers: { location: "/next" } });
  const failingWith = (cause) => () => Promise.reject(new TypeError("fetch failed", { cause }));
  const coded = (code, more) => Object.assign(new Error("failed"), { code, ...more });

  test.for([
    ["a 303", redirect(303), true],
    ["a 302", redirect(302), true],
    ["a 307", redirect(307), false],
    ["a 200 that carries a 500", carrying(200, 404, 500), true],
    ["a 200 that carries an error without a code", carrying(200, undefined), true],
    ["a 200 that carries a 404", carrying(200, 404), false],
    ["a 400 that carries a 500", carrying(400, 500), true],
    ["a 409", carrying(409, 409), false],
    ["a reset", failingWith(coded("ECONNRESET")), true],
    ["an unknown host", failingWith(coded("ENOTFOUND")), false],
    ["a bad certificate", failingWith(coded("DEPTH_ZERO_SELF_SIGNED_CERT")), false],
    [
      "every address failing",
      failingWith(new AggregateError([coded("ECONNREFUSED"), coded("ENETUNREACH", { syscall: "connect" })])),
      false,
    ],
    ["a damaged TLS record", failingWith(coded("ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC")), true],
    ["plain text in a TLS tunnel", failingWith(coded("ERR_SSL_WRONG_VERSION_NUMBER")), true],
    ["an overlong TLS record", failingWith(coded("ERR_SSL_PACKET_LENGTH_TOO_LONG")), true],
    ["a TLS alert about a certificate", failingWith(coded("ERR_SSL_SSLV3_ALERT_BAD_CERTIFICATE")), true],
    ["a refusal in mid-request", failingWith(coded("ECONNREFUSED", { syscall: "read" })), true],
    ["a route lost in mid-request", failingWith(coded("EHOSTUNREACH", { syscall: "read" })), true],
  ])("after %s", async ([, script, outcomeUnknown]) => {
    const { client, calls } = stubClient(script);
    const error = await rejection(resetPassword(client));
    const wasNeverSent = error instanceof ConnectionError && !outcomeUnknown;
    expect([error.outcomeUnknown, calls.length]).toEqual([outcomeUnknown, wasNeverSent ? 4 : 1]);
  });

  test("is known when Node reports a refused connection", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const baseUrl = `http://127.0.0.1:${server.address().port}`;
    await once(server.close(), "close");
    const error = await rejection(resetPassword(createClient({ baseUrl, accessToken: "my-token" })));
    expect(error).toMatchObject({ name: "ConnectionError", outcomeUnknown: false });
    expect(error.message).toMatch(/connection was refused.*need a proxy.*docs\/authentication\.md/);
  });

  test("can be read on any of our errors", () => {
    expect(new ValidationError("bad").outcomeUnknown).toBe(false);
  });

  test.for([
    ["ENOTFOUND", "DNS"],
    ["SELF_SIGNED_CERT_IN_CHAIN", "certificate is not trusted"],
  ])("%s is named", async ([code, words]) => {
    await expect(stubClient(failingWith(coded(code))).client.users.queryUserV1()).rejects.toThrow(words);
  });
});

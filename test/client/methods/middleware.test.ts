import { ApiError, ValidationError } from "container-security-client";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { failure, inTurn, ok, rejection, settle, stubClient } from "../../support/stub.js";

const ROLES = "/user-roles/queries/user-role-ids-by-cid/v1";

function tracer() {
  const spans = new Map();
  const middleware = {
    onRequest({ id, schemaPath, request }) {
      spans.set(id, schemaPath);
      request.headers.set("traceparent", "00-abc");
    },
    onResponse: ({ id, response }) =>
      void spans.set(id, `${spans.get(id)} ${response.status} ${response.headers.get("x-note")}`),
    onError: ({ id, error }) => void spans.set(id, `${spans.get(id)} ${error.name ?? error}`),
  };
  return { middleware: [middleware], spans: () => [...spans.values()] };
}

test("it runs once around each call of a method, a paginator or raw, and not around token calls", async () => {
  const { middleware, spans } = tracer();
  const noted = () =>
    Response.json({ resources: ["a"], meta: { pagination: { total: 1 } } }, { headers: { "x-note": "hello" } });
  const { client, calls, logins } = stubClient(
    inTurn(() => failure(503, "", { "retry-after": "0.001" }), noted),
    { middleware },
  );
  await client.roles.GetAvailableRoleIds();
  await client.users.queryUserV1.paginate().toArray();
  await client.raw.GET(ROLES);
  await client.revokeToken();
  expect(spans()).toEqual([`${ROLES} 200 hello`, "/user-management/queries/users/v1 200 hello", `${ROLES} 200 hello`]);
  expect([...logins, ...calls].map(({ headers }) => headers.traceparent)).toEqual([
    undefined,
    ...Array(4).fill("00-abc"),
    undefined,
  ]);
});

test.for([
  ["a failed reply", () => failure(400), {}, "400 null"],
  ["a lost connection", () => Promise.reject(new Error("lost")), {}, "ConnectionError"],
  ["a timeout", () => new Promise(() => {}), { timeoutMs: 5 }, "TimeoutError"],
  ["a refused login", ok, { login: () => failure(403) }, "AuthError"],
  ["an abort", ok, {}, "stop", AbortSignal.abort("stop")],
])("a span closes after %s", async ([, script, options, ending, signal]) => {
  const { middleware, spans } = tracer();
  const { client } = stubClient(script, { middleware, maxRetries: 0, ...options });
  await rejection(client.roles.GetAvailableRoleIds({}, { signal }));
  expect(spans()).toEqual([`${ROLES} ${ending}`]);
});

test("it gets a real Request and Response, and no token in either", async () => {
  const seen = [];
  const onResponse = async (context) => {
    const { request, response } = context;
    seen.push([request instanceof Request, response instanceof Response, request.headers.has("authorization")]);
    expect(inspect([context, await response.clone().text()], { depth: null })).not.toContain("token-number");
  };
  const { client } = stubClient(({ headers }) => failure(400, headers.authorization), { middleware: [{ onResponse }] });
  await expect(client.roles.GetAvailableRoleIds()).rejects.toThrow("HTTP 400 (trace ID trace-1): Bearer [redacted]");
  expect(seen).toEqual([[true, true, false]]);
});

test("the user's fetch still gets a string URL, plain headers and a string body", async () => {
  const seen = [];
  const fetch = async (...args) => (seen.push(args), ok());
  const middleware = [{ onRequest: ({ request }) => new Request(request, { body: '{"ids":["changed"]}' }) }];
  await stubClient(undefined, { accessToken: "my-token", fetch, middleware }).client.users.retrieveUsersGETV1({
    body: { ids: "a" },
  });
  const [[url, { headers, body }]] = seen;
  expect([typeof url, Object.getPrototypeOf(headers), body]).toEqual([
    "string",
    Object.prototype,
    '{"ids":["changed"]}',
  ]);
});

test.for(["onRequest", "onResponse", "onError"])("a Response from %s becomes the result or the error", async (hook) => {
  const script = hook === "onError" ? () => Promise.reject(new Error("lost")) : () => ok(["real"]);
  const answering = (response) => stubClient(script, { maxRetries: 0, middleware: [{ [hook]: response }] }).client;
  expect((await answering(() => ok(["mine"])).users.queryUserV1()).resources).toEqual(["mine"]);
  const error = await rejection(answering(() => failure(418, "a teapot")).users.queryUserV1());
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ status: 418, errors: [{ message: "a teapot" }] });
});

test("it can give a call a signal of its own", async () => {
  const middleware = [{ onRequest: ({ request }) => new Request(request, { signal: AbortSignal.abort("mine") }) }];
  await expect(stubClient(undefined, { middleware }).client.users.queryUserV1()).rejects.toBe("mine");
});

test("it cannot send the token to another host", async () => {
  const middleware = [{ onRequest: ({ request }) => new Request("https://other.example.com/", request) }];
  const { client, calls } = stubClient(undefined, { middleware });
  await expect(client.users.queryUserV1()).rejects.toThrow(ValidationError);
  expect(calls).toEqual([]);
});

test.for(["onRequest", "onResponse"])("a signal ends the wait for %s, and nothing is sent afterwards", async (hook) => {
  let release;
  const controller = new AbortController();
  const slow = () => (controller.abort("stop"), new Promise((resolve) => (release = resolve)));
  const { client, calls } = stubClient(undefined, { middleware: [{ [hook]: slow }] });
  expect(await rejection(client.users.deleteUserV1({ user_uuid: "u" }, { signal: controller.signal }))).toBe("stop");
  release();
  await settle();
  expect(calls).toHaveLength(hook === "onRequest" ? 0 : 1);
});

test("middleware that uses up the body is told so, and the write was certainly not sent", async () => {
  const { client, calls } = stubClient(undefined, {
    middleware: [{ onRequest: async ({ request }) => void (await request.text()) }],
  });
  const error = await rejection(client.users.createUserV1({ body: { uid: "a" } }));
  expect([error.name, error.outcomeUnknown, calls]).toEqual(["ValidationError", false, []]);
  expect(error.message).toContain("request.clone()");
});

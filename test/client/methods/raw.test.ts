import { ValidationError } from "container-security-client";
import { getEventListeners } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { delay, failure, inTurn, ok, rejection, serverClient, stubClient } from "../../support/stub.js";

const USERS = "/users/entities/users/v1";
const ROLES = "/user-roles/queries/user-role-ids-by-cid/v1";

test("it logs in, and replays a body after a 401", async () => {
  const { client, calls } = stubClient(
    inTurn(
      () => failure(401),
      () => ok(["made"]),
    ),
  );
  const { data } = await client.raw.POST(USERS, { body: { uid: "a@example.com" } });
  expect(data.resources).toEqual(["made"]);
  expect(calls.map(({ headers, body }) => [headers.authorization, body])).toEqual([
    ["Bearer token-number-1", '{"uid":"a@example.com"}'],
    ["Bearer token-number-2", '{"uid":"a@example.com"}'],
  ]);
});

test.for([
  ["GET", ROLES, 2],
  ["POST", "/user-management/entities/users/GET/v1", 2],
  ["POST", USERS, 1],
  ["POST", "/not/in/the/spec", 1],
])("it returns the failure of %s %s after %i attempts", async ([method, path, attempts]) => {
  const { client, calls } = stubClient(() => failure(503, "busy", { "retry-after": "0.001" }), { maxRetries: 1 });
  const { error, response } = await client.raw[method](path);
  expect([response.status, error.errors[0].message, calls.length]).toEqual([503, "busy", attempts]);
});

test.for(["https://other.example.com", "https://api.example.com.other.example.com", "http://api.example.com"])(
  "the token does not follow a base URL of %s",
  async (baseUrl) => {
    const { client, calls, logins } = stubClient();
    await expect(client.raw.GET(ROLES, { baseUrl })).rejects.toThrow(ValidationError);
    expect([calls, logins]).toEqual([[], []]);
  },
);

test("it runs middleware, and passes a reply without a body", async () => {
  const { client, calls } = stubClient(() => new Response(null, { status: 204 }));
  client.raw.use({ onRequest: ({ request }) => void request.headers.set("x-job", "nightly") });
  expect((await client.raw.GET(ROLES)).response.status).toBe(204);
  expect(calls[0].headers["x-job"]).toBe("nightly");
});

test("it obeys a signal and leaves no listener on it", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const { client } = stubClient(({ number }) => (number <= 100 ? ok() : new Promise(() => controller.abort("stop"))));
  await Promise.all(Array.from({ length: 100 }, () => client.raw.GET(ROLES, { signal })));
  expect(getEventListeners(signal, "abort")).toEqual([]);
  await expect(client.raw.GET(ROLES, { signal })).rejects.toBe("stop");
});

test("middleware may return the request, or a new one", async () => {
  const { client, calls } = stubClient();
  client.raw.use(
    { onRequest: ({ request }) => request },
    { onRequest: ({ request }) => new Request(request, { method: "PUT" }) },
  );
  await client.raw.POST(USERS, { body: { uid: "a" } });
  expect(calls).toMatchObject([{ method: "PUT", body: '{"uid":"a"}' }]);
});

test("a call's own fetch gets a Request with the token, on each attempt", async () => {
  const { client, calls } = stubClient();
  const seen = [];
  const fetch = async (request) => {
    seen.push([request.headers.get("authorization"), request.redirect, await request.text()]);
    return seen.length === 1 ? failure(401) : ok(["mine"]);
  };
  expect((await client.raw.POST(USERS, { body: { uid: "a" }, fetch })).data.resources).toEqual(["mine"]);
  expect(seen).toEqual([1, 2].map((number) => [`Bearer token-number-${number}`, "manual", '{"uid":"a"}']));
  expect(calls).toEqual([]);
});

test("binary bodies keep their bytes, both ways", async () => {
  const bytes = Uint8Array.of(0xef, 0xbb, 0xbf, 0, 0xff, 0xfe, 0x80);
  const { client } = stubClient(({ body }) => new Response(body));
  for (const body of [bytes, bytes.slice(0, 4)]) {
    const { data } = await client.raw.POST("/upload", {
      body,
      bodySerializer: (given) => given,
      parseAs: "arrayBuffer",
    });
    expect(new Uint8Array(data)).toEqual(body);
  }
});

test("the response has its URL, and fetch gets the call's settings and no others", async () => {
  const fetch = vi.fn(async () => ok());
  const { client } = stubClient(undefined, { accessToken: "my-token", fetch });
  const settings = { cache: "no-store", credentials: "include", next: { revalidate: 5 } };
  const { response } = await client.raw.GET(ROLES, { ...settings, redirect: "follow" });
  await client.raw.GET(ROLES);
  expect(response.url).toBe(`https://api.example.com${ROLES}`);
  expect(fetch.mock.calls[0][1]).toMatchObject({ ...settings, redirect: "manual" });
  expect(Object.keys(fetch.mock.calls[1][1]).sort()).toEqual([
    "body",
    "cache",
    "headers",
    "method",
    "redirect",
    "signal",
  ]);
});

test("a path cannot climb out of the base URL", async () => {
  const { client, calls } = stubClient(undefined, { baseUrl: "https://gateway.example.com/falcon" });
  await expect(client.raw.GET("/%2e%2e/other")).rejects.toThrow(ValidationError);
  expect(calls).toEqual([]);
});

describe("a stream", () => {
  async function openStream(options, init) {
    let server;
    const answer = (_request, response) => {
      server = response;
      response.writeHead(200).write("first");
    };
    const { client, calls } = await serverClient(
      inTurn(() => failure(503, "", { "retry-after": "0.001" }), answer),
      options,
    );
    const { data } = await client.raw.GET(ROLES, { parseAs: "stream", ...init });
    const reader = data.pipeThrough(new TextDecoderStream()).getReader();
    expect([(await reader.read()).value, calls.length]).toEqual(["first", 2]);
    return { reader, server };
  }

  test("comes as it is sent, and outlives timeoutMs", async () => {
    const { signal } = new AbortController();
    const { reader, server } = await openStream({ timeoutMs: 300 }, { signal });
    await delay(350);
    server.end("second");
    expect([(await reader.read()).value, (await reader.read()).done]).toEqual(["second", true]);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("fails at the size limit", async () => {
    const { reader, server } = await openStream({ maxResponseBytes: 200 });
    server.write("x".repeat(200));
    await expect(reader.read()).rejects.toThrow("larger than maxResponseBytes");
  });

  test("ends with its signal, and the socket closes", async () => {
    const controller = new AbortController();
    const { reader, server } = await openStream({}, { signal: controller.signal });
    const closed = new Promise((resolve) => server.on("close", resolve));
    controller.abort("stop");
    expect(await rejection(reader.read())).toBe("stop");
    await closed;
  });

  test("is not what a failure comes as: that is read and redacted", async () => {
    const { client } = stubClient(({ headers }) => failure(400, headers.authorization));
    expect((await client.raw.GET(ROLES, { parseAs: "stream" })).error.errors[0].message).toBe("Bearer [redacted]");
  });
});

test("a write whose reply is cut off has an unknown outcome", async () => {
  const { client } = stubClient(() => new Response('{"resources":[{"uid":"kim'));
  const error = await rejection(client.raw.POST("/users/entities/users/v1", { body: { uid: "kim" } }));
  expect(error).toMatchObject({ name: "ApiError", outcomeUnknown: true, message: expect.not.stringContaining("kim") });
});

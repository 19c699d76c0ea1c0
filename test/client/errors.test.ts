// What an error tells the person who has to debug it.
import { once } from "node:events";
import { createServer } from "node:net";
import { ContainerSecurityError, createClient, fql } from "container-security-client";
import { ProxyAgent, fetch as proxyFetch } from "undici";
import { describe, expect, onTestFinished, test } from "vitest";
import { failure, ok, rejection, reset, serverClient, stall, stubClient } from "../support/stub.js";

const write = (client) => client.users.deleteUserV1({ user_uuid: "a" });

async function listen(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

describe.for([
  ["a disconnect", reset, {}],
  ["a timeout", stall, { timeoutMs: 50 }],
  ["a refused login", ok, { login: () => failure(403) }],
  ["a refusal", () => failure(403), {}],
  ["a list that ignores its offset", () => ok([...Array(100).keys()].map(String), { pagination: { total: 500 } }), {}],
])("after %s, the stack shows", ([name, answer, options]) => {
  const callers = {
    async callsOnce({ users }) {
      await users.queryUserV1();
    },
    async loopsOverRecords({ users }) {
      for await (const id of users.queryUserV1.paginate()) void id;
    },
    async loopsOverPages({ users }) {
      for await (const page of users.queryUserV1.paginate().pages()) void page;
    },
    async takesAnArray({ users }) {
      await users.queryUserV1.paginate().toArray();
    },
  };
  test.for(Object.keys(callers).slice(name.includes("list") ? 1 : 0))("%s", async (caller) => {
    const { client } = await serverClient(answer, { maxRetries: 0, ...options });
    const error = await rejection(callers[caller](client));
    expect(error).toBeInstanceOf(ContainerSecurityError);
    expect(error.stack).toContain(caller);
  });
});

test("JSON has the message and the headers, and no secret", async () => {
  const headers = { "x-echo": "Bearer token-number-1", "set-cookie": "session=abc", "x-cs-region": "us-1" };
  const { client } = stubClient(() => failure(403, "not for token-number-1", headers));
  const line = JSON.stringify(await rejection(client.users.queryUserV1()));
  expect(JSON.parse(line)).toMatchObject({
    name: "ApiError",
    message: expect.stringContaining("not for"),
    operationId: "queryUserV1",
    status: 403,
    traceId: "trace-1",
    headers: { "x-cs-region": "us-1" },
  });
  expect(line).not.toMatch(/token-number-1|session=abc/);
});

test.for([
  ["limit", ({ users }) => users.queryUserV1({ limit: -1 })],
  ["filter", ({ users }) => users.queryUserV1({ filter: (f) => f.eq("nope", "a") })],
  ["timeoutMs", ({ users }) => users.queryUserV1({}, { timeoutMs: "1" })],
  ["user_uuid", ({ users }) => users.deleteUserV1({})],
])("a ValidationError names %s as its parameter", async ([parameter, call]) => {
  expect(JSON.parse(JSON.stringify(await rejection(call(stubClient().client))))).toMatchObject({ parameter });
});

describe("the true cause", () => {
  test("of a URL that is too long", async () => {
    const { client } = await serverClient(() => ok(), { maxRetries: 0 });
    const digests = Array.from({ length: 400 }, (_, index) => String(index).padStart(64, "0"));
    const error = await rejection(client.images.GetCombinedImages({ filter: (f) => f.in("image_digest", digests) }));
    expect(error.message).toMatch(/URL.* \d\d,?\d{3} .*batches/);
  });

  test("of a proxy that wants a login", async () => {
    const proxy = await listen((socket) => socket.once("data", () => socket.end("HTTP/1.1 407 Login\r\n\r\n")));
    const dispatcher = new ProxyAgent(`http://${proxy}`);
    const fetch = (url, init) => proxyFetch(url, { ...init, dispatcher });
    const error = await rejection(
      write(createClient({ baseUrl: `https://${proxy}`, accessToken: "a-token", fetch, maxRetries: 0 })),
    );
    expect(error).toMatchObject({ outcomeUnknown: false, message: expect.stringContaining("The proxy wants a login") });
    expect(error.message).not.toContain("ignores");
  });

  test("of a close during the TLS handshake", async () => {
    const host = await listen((socket) => socket.once("data", () => socket.end()));
    const error = await rejection(
      write(createClient({ baseUrl: `https://${host}`, accessToken: "a-token", maxRetries: 0 })),
    );
    expect(error).toMatchObject({ outcomeUnknown: false, message: expect.stringContaining("TLS handshake failed") });
  });
});

describe("input that is very deep or large", () => {
  test("a filter nested 5,000 deep is sent", async () => {
    let filter = fql.eq("uid", "a");
    for (let depth = 0; depth < 5000; depth++) filter = fql[depth % 2 ? "and" : "or"](filter, fql.eq("uid", "b"));
    const { client, calls } = stubClient();
    await client.users.queryUserV1({ filter });
    expect(calls[0].query.filter.match(/uid:/g)).toHaveLength(5001);
  });

  test.for(["a", "a',uid:'"])("raw FQL of 10 MB is kept (%#)", (part) => {
    const text = `uid:'${part.repeat(1e7 / part.length)}'`;
    expect(String(fql.and(fql.raw(text), fql.eq("uid", "c"))).includes(text)).toBe(true);
  });

  test("a record nested 10,000 deep gets an error that names the limit", async () => {
    const body = `{"meta":{"pagination":{"total":1}},"resources":[{"a":${"[".repeat(1e4)}${"]".repeat(1e4)}}]}`;
    const { client } = stubClient(() => new Response(body));
    const error = await rejection(client.alerts.SearchAndReadContainerAlerts.paginate().toArray());
    expect(error).toBeInstanceOf(ContainerSecurityError);
    expect(error.message).toMatch(/1,?000/);
  });
});

// A token that outlives its process. Each new client stands for a new process.
import { expect, test, vi } from "vitest";
import {
  CREDENTIALS,
  failure,
  inTurn,
  issueToken,
  ok,
  runClock,
  stubClient,
  useFakeTimers,
} from "../../support/stub.js";

const read = (client) => client.roles.GetUserRoleIds({ user_uuid: "a" });
const tokensOf = (calls) => calls.map(({ headers }) => headers.authorization.slice("Bearer ".length));
const laterLogin = ({ number }) => issueToken(100 + number);

function jsonStore() {
  const entries = new Map();
  const tokenStore = {
    get: async (key) => JSON.parse(entries.get(key) ?? "null"),
    set: async (key, token) => void entries.set(key, JSON.stringify(token)),
  };
  return { entries, tokenStore };
}

async function filledStore() {
  const store = jsonStore();
  await read(stubClient(undefined, { tokenStore: store.tokenStore }).client);
  return store;
}

test("the next process needs no login", async () => {
  const { tokenStore } = await filledStore();
  const { client, calls, logins } = stubClient(undefined, { tokenStore });
  await Promise.all([read(client), read(client)]);
  expect([logins, tokensOf(calls)]).toEqual([[], ["token-number-1", "token-number-1"]]);
});

test("the key and the entry keep their format, since users store them", async () => {
  useFakeTimers();
  vi.setSystemTime(1_800_000_000_000);
  const { entries } = await filledStore();
  expect([...entries.keys()]).toMatchInlineSnapshot(`
    [
      "container-security-client.WqVVTVr8",
    ]
  `);
  expect(JSON.parse([...entries.values()][0])).toEqual({
    version: 1,
    key: "container-security-client.WqVVTVr8",
    accessToken: "token-number-1",
    issuedAt: 1_800_000_000_000,
    expiresAt: 1_800_001_799_000,
    baseUrl: "https://api.example.com",
  });
});

test("keys tell hosts, API clients and children apart, and nothing stored holds a credential", async () => {
  const { entries, tokenStore } = jsonStore();
  for (const options of [{}, { baseUrl: "https://other.example.com" }, { clientId: "other" }, { memberCid: "a" }]) {
    await read(stubClient(undefined, { tokenStore, ...options }).client);
  }
  const { client, logins } = stubClient(undefined, { tokenStore });
  await read(client.forCustomer("a"));
  expect([entries.size, logins]).toEqual([4, []]);
  for (const credential of Object.values(CREDENTIALS)) expect(JSON.stringify([...entries])).not.toContain(credential);
});

test.for([
  { expiresAt: 1 },
  { version: 2 },
  { accessToken: "" },
  { accessToken: "a\r\nb: c" },
  { accessToken: 5 },
  { expiresAt: "soon" },
  { baseUrl: null },
])("an entry with %j leads to a login", async (damage) => {
  const { entries, tokenStore } = await filledStore();
  for (const [key, entry] of entries) entries.set(key, JSON.stringify({ ...JSON.parse(entry), ...damage }));
  const { client, calls } = stubClient(undefined, { tokenStore, login: laterLogin });
  await read(client);
  expect(tokensOf(calls)).toEqual(["token-number-101"]);
});

test("a store with one slot never gives one child another's token", async () => {
  let slot;
  const { client, calls } = stubClient(undefined, {
    tokenStore: { get: () => slot, set: (_key, entry) => (slot = entry) },
  });
  for (const customer of [client, client.forCustomer("a"), client.forCustomer("b")]) await read(customer);
  expect(tokensOf(calls)).toEqual(["token-number-1", "token-number-2", "token-number-3"]);
});

test.for([
  ["is down", () => failure(503), "token-number-1"],
  ["works", laterLogin, "token-number-101"],
])("a cold start with 49 s of its token left, while the login %s, succeeds", async ([, login, token]) => {
  useFakeTimers();
  const { tokenStore } = await filledStore();
  vi.advanceTimersByTime(1_750_000);
  const { client, calls } = stubClient(undefined, { tokenStore, login });
  await runClock(read(client));
  expect(tokensOf(calls)).toEqual([token]);
});

test("an entry cannot send the token to another host", async () => {
  const { entries, tokenStore } = await filledStore();
  for (const [key, entry] of entries) entries.set(key, entry.replace("api.example.com", "other.example.com"));
  const { client, calls } = stubClient(undefined, { tokenStore });
  await read(client);
  expect(calls.map(({ url }) => url.host)).toEqual(["api.example.com"]);
});

test("a rejected token is replaced, in the store too", async () => {
  const { entries, tokenStore } = await filledStore();
  const { client, calls } = stubClient(
    inTurn(
      () => failure(401),
      () => ok(),
    ),
    { tokenStore, login: laterLogin },
  );
  await read(client);
  expect(tokensOf(calls)).toEqual(["token-number-1", "token-number-101"]);
  expect([...entries.values()][0]).toContain("token-number-101");
});

test.for([
  ["throws", () => JSON.parse("{")],
  ["rejects", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => {})],
])("a store that %s fails no call", async ([, use]) => {
  useFakeTimers();
  const { client } = stubClient(() => ok(["a"]), { tokenStore: { get: use, set: use } });
  expect(await runClock(read(client))).toMatchObject({ resources: ["a"] });
});

test("a revoked token is not used again, here or in the next process", async () => {
  const { tokenStore } = await filledStore();
  const revoker = stubClient(undefined, { tokenStore });
  await revoker.client.revokeToken();
  expect(revoker.calls.map(({ url, body }) => [url.pathname, body])).toEqual([
    ["/oauth2/revoke", expect.stringContaining("token=token-number-1")],
  ]);
  const { client, calls } = stubClient(undefined, { tokenStore, login: laterLogin });
  await read(client);
  expect(tokensOf(calls)).toEqual(["token-number-101"]);
});

test("a revoked token is not used again when the store cannot be written", async () => {
  const { tokenStore } = await filledStore();
  const { client, calls } = stubClient(undefined, { tokenStore: { ...tokenStore, set() {} }, login: laterLogin });
  await read(client);
  await client.revokeToken();
  await read(client);
  expect(tokensOf([calls.at(-1)])).toEqual(["token-number-101"]);
});

test("an accessToken function that caches is told which token was rejected", async () => {
  let cached = "dead-token";
  const accessToken = vi.fn(({ rejectedToken }) => (cached = rejectedToken === cached ? "live-token" : cached));
  const { client, calls } = stubClient(
    inTurn(
      () => failure(401),
      () => ok(),
    ),
    { accessToken },
  );
  await read(client);
  expect(tokensOf(calls)).toEqual(["dead-token", "live-token"]);
  expect(accessToken.mock.calls.map(([{ rejectedToken }]) => rejectedToken)).toEqual([undefined, "dead-token"]);
});

test("a token that is refused on its replay is not kept", async () => {
  const { client, calls } = stubClient(({ number }) => (number <= 2 ? failure(401) : ok()));
  await expect(read(client)).rejects.toMatchObject({ status: 401 });
  await read(client);
  expect(tokensOf(calls)).toEqual(["token-number-1", "token-number-2", "token-number-3"]);
});

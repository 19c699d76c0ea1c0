// What happens when a token dies, or a new one cannot be had.
import { AuthError } from "container-security-client";
import { describe, expect, test, vi } from "vitest";
import {
  delay,
  failure,
  inTurn,
  issueToken,
  ok,
  rejection,
  runClock,
  settle,
  stubClient,
  useFakeTimers,
} from "../../support/stub.js";

const read = (client, options) => client.roles.GetAvailableRoleIds({}, options);
const tokensOf = (calls) => calls.map(({ headers }) => Number(headers.authorization.at(-1)));
const many = (count, call) => Promise.all(Array.from({ length: count }, call));
const pool = (limit) => ({ "x-ratelimit-limit": String(limit), "x-ratelimit-remaining": "0", "retry-after": "40" });
const never = () => new Promise(() => {});

describe("a 429 from a small pool", () => {
  async function timed(work) {
    const start = Date.now();
    return { outcome: await runClock(work), ms: Date.now() - start };
  }

  test("gets one new token for all calls, without a wait", async () => {
    useFakeTimers();
    const { client, logins } = stubClient(({ headers }) =>
      headers.authorization.endsWith("-1") ? failure(429, "", pool(15)) : ok(),
    );
    const { outcome, ms } = await timed(many(200, () => read(client)));
    expect([outcome.length, logins.length, ms]).toEqual([200, 2, 0]);
  });

  test("is real if the new token meets it too", async () => {
    useFakeTimers();
    const { client, calls } = stubClient(() => failure(429, "", pool(15)));
    const { outcome, ms } = await timed(rejection(read(client)));
    expect([outcome.status, tokensOf(calls), ms]).toEqual([429, [1, 2, 2, 2, 2], 120_000]);
  });

  test.for([
    ["a success has shown that limit", 15, { "x-ratelimit-limit": "15" }, {}],
    ["the limit is above 15", 16, {}, {}],
    ["maxRetries is 0", 15, {}, { maxRetries: 0 }],
  ])("gets no new token if %s", async ([, limit, headers, options]) => {
    useFakeTimers();
    const script = inTurn(
      () => Response.json({ meta: {} }, { headers }),
      () => failure(429, "", pool(limit)),
      () => ok(),
    );
    const { client, logins } = stubClient(script, options);
    await read(client);
    const [{ status }] = await runClock(Promise.allSettled([read(client)]));
    expect([status, logins.length]).toEqual([options.maxRetries === 0 ? "rejected" : "fulfilled", 1]);
  });
});

test.for([
  ["is refused", () => failure(403), 1],
  ["keeps failing", () => failure(503), 4],
  ["hangs", never, 1],
])("when an early renewal %s, calls go on with the old token until it expires", async ([, fault, attempts]) => {
  useFakeTimers();
  let isBroken = true;
  const login = ({ number }) => (number === 1 ? issueToken(1) : isBroken ? fault() : issueToken(2));
  const { client, calls, logins } = stubClient(undefined, { login });
  await read(client);
  vi.advanceTimersByTime(1_745_000);
  await runClock(many(100, () => read(client)));
  for (let call = 0; call < 20; call++) await read(client);
  expect([new Set(tokensOf(calls)), calls.length, logins.length]).toEqual([new Set([1]), 121, 1 + attempts]);

  isBroken = false;
  vi.advanceTimersByTime(25_000);
  await read(client);
  expect(tokensOf(calls).at(-1)).toBe(2);
});

test("a late 401 for an old token leaves the new one alone", async () => {
  useFakeTimers();
  const script = ({ number, headers }) =>
    delay(number * 100).then(() => (headers.authorization.endsWith("-1") ? failure(401) : ok()));
  const { client, calls, logins } = stubClient(script);
  await runClock(many(3, () => read(client)));
  expect([tokensOf(calls), logins.length]).toEqual([[1, 1, 1, 2, 2, 2], 2]);
});

test("a call takes its token after its wait", async () => {
  useFakeTimers();
  const script = inTurn(
    () => failure(429, "", { "retry-after": "60" }),
    () => ok(),
  );
  const { client, calls } = stubClient(script, { login: ({ number }) => issueToken(number, 50), maxConcurrency: 1 });
  await runClock(many(3, () => read(client)));
  expect(tokensOf(calls)).toEqual([1, 2, 2, 2]);
});

test.for([
  ["at the start", 1],
  ["in mid-job", 2],
])("a login that is refused %s fails the whole queue with one token call", async ([, refused]) => {
  useFakeTimers();
  const login = ({ number }) => delay(50).then(() => (number === refused ? failure(403) : issueToken(number)));
  const script = ({ number, headers }) =>
    delay(number % 170).then(() => (number > 100 && headers.authorization.endsWith("-1") ? failure(401) : ok()));
  const { client, logins } = stubClient(script, { login });
  const outcomes = await runClock(many(1000, () => read(client).catch((error) => error)));
  expect(outcomes.filter((outcome) => outcome instanceof AuthError)).toHaveLength(refused === 1 ? 1000 : 900);
  expect(logins).toHaveLength(refused);
  expect(await runClock(read(client))).toMatchObject({ resources: [] });
});

describe("a login that ends with the call that started it", () => {
  test.for([
    ["never settles", never],
    ["fails", () => delay(500).then(() => Promise.reject(new Error("cancelled")))],
  ])("and %s is replaced by the calls that joined it", async ([, fate]) => {
    useFakeTimers();
    const { client, logins } = stubClient(undefined, { login: inTurn(fate, () => issueToken(2)), maxRetries: 0 });
    const controller = new AbortController();
    const starter = rejection(read(client, { signal: controller.signal }));
    const others = many(5, () => read(client));
    await settle();
    controller.abort();
    await starter;
    expect(await runClock(others)).toHaveLength(5);
    expect([logins.length, vi.getTimerCount()]).toEqual([2, 0]);
  });

  test("is replaced even if that call's timers were dropped with it", async () => {
    useFakeTimers();
    const { client } = stubClient(undefined, { login: inTurn(never, () => issueToken(2)) });
    void read(client);
    await settle();
    vi.clearAllTimers();
    expect(await runClock(read(client))).toMatchObject({ resources: [] });
  });

  test("is not what a slow login is, whose starter has only been aborted", async () => {
    useFakeTimers();
    const { client, logins } = stubClient(undefined, { login: () => delay(20_000).then(() => issueToken(1)) });
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 100);
    await runClock(Promise.all([rejection(read(client, { signal: controller.signal })), read(client)]));
    expect([logins.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test("is not what a slow login is", async () => {
    useFakeTimers();
    const { client, logins } = stubClient(undefined, { login: () => delay(20_000).then(() => issueToken(1)) });
    await runClock(many(5, () => read(client)));
    expect(logins).toHaveLength(1);
  });
});

test("an OAuth server's refusal is reported in its own words", async () => {
  const login = () => Response.json({ error: "invalid_client", error_description: "Unknown client" }, { status: 401 });
  const error = await rejection(read(stubClient(undefined, { login }).client));
  expect(error).toMatchObject({ name: "AuthError", errors: [{ message: "invalid_client: Unknown client" }] });
});

test("revoking accepts an empty 200, and not a login page", async () => {
  const { client, logins } = stubClient(
    inTurn(
      () => ok(),
      () => new Response("<html>"),
      () => new Response(""),
      () => ok(),
    ),
  );
  await read(client);
  await expect(client.revokeToken()).rejects.toThrow("not the API's envelope");
  await client.revokeToken();
  await read(client);
  expect(logins).toHaveLength(2);
});

// Whole jobs against stubs that limit their rate, with 50 ms of latency, on a fake clock.
import { describe, expect, test, vi } from "vitest";
import { fixedWindow, refillingBucket } from "../../../scripts/lib/rate-limiters.js";
import {
  delay,
  failure,
  inTurn,
  ok,
  rejection,
  runClock,
  settle,
  stubClient,
  useFakeTimers,
  useJobClock,
} from "../../support/stub.js";

const read = (client, name, options) => client.roles.GetUserRoleIds({ user_uuid: String(name) }, options);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const job = (client, count, options) =>
  Promise.all(upTo(count).map((index) => read(client, index, options).catch((error) => error)));
const failed = (outcomes) => outcomes.filter((outcome) => outcome instanceof Error);
const slowly = (answer) => async (request) => (await delay(50), answer(request));

function limitedClient(makeLimiter, { hasHeaders = true, answer = () => ok(), before = () => {}, ...options } = {}) {
  useJobClock();
  vi.setSystemTime(1_800_000_000_400);
  const start = Date.now();
  const limiter = makeLimiter();
  const stats = { refused: 0, seconds: () => (Date.now() - start) / 1000 };
  const script = async (request) => {
    await delay(25);
    before(limiter);
    const { isAllowed, headers } = limiter();
    await delay(25);
    if (!isAllowed) stats.refused++;
    const response = isAllowed ? answer(request) : failure(429);
    if (hasHeaders) for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  };
  return { stats, ...stubClient(script, options) };
}

const listOf =
  (count) =>
  ({ query }) =>
    ok(
      upTo(count)
        .map(String)
        .slice(+query.offset, +query.offset + +query.limit),
      { pagination: { total: count } },
    );

describe("2,000 calls at 100 in 3 s all finish", () => {
  test.for([
    ["fixed windows", fixedWindow],
    ["a bucket that refills", refillingBucket],
  ])("under %s, near the allowed rate and with few refusals", async ([, limiter]) => {
    const { client, calls, stats } = limitedClient(() => limiter(100, 3000));
    expect(failed(await runClock(job(client, 2000)))).toEqual([]);
    expect(stats.seconds()).toBeLessThan(60 / 0.9);
    expect(stats.refused / calls.length).toBeLessThan(0.05);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.for([fixedWindow, refillingBucket])("with no headers (%#)", async (limiter) => {
    const { client } = limitedClient(() => limiter(100, 3000), { hasHeaders: false });
    expect(failed(await runClock(job(client, 2000)))).toEqual([]);
  });

  test("while another program takes half of the pool, and at times all of it", async () => {
    const before = (limiter) => upTo(Math.floor(Date.now() / 15_000) % 3 === 1 ? 100 : 1).forEach(limiter);
    const { client } = limitedClient(() => fixedWindow(100, 3000), { before });
    expect(failed(await runClock(job(client, 2000)))).toEqual([]);
  });
});

test("five paginators at 5 requests a second finish, with about one refusal in each window", async () => {
  const { client, stats } = limitedClient(() => fixedWindow(5, 1000), { answer: listOf(300) });
  const lists = await runClock(
    Promise.all(upTo(5).map(() => client.users.queryUserV1.paginate({ limit: 10 }).toArray())),
  );
  expect(lists.map((list) => list.length)).toEqual(Array(5).fill(300));
  expect(stats.refused).toBeLessThan(stats.seconds() * 1.2);
});

test("a job outlasts a window of a minute that has no headers", async () => {
  const { client } = limitedClient(() => fixedWindow(100, 60_000), { hasHeaders: false });
  expect(failed(await runClock(job(client, 301)))).toEqual([]);
});

describe("maxConcurrency", () => {
  test.for([
    [undefined, 64],
    [3, 3],
  ])("of %s keeps %i requests in flight, and waiting uses up no timeout", async ([maxConcurrency, most]) => {
    useFakeTimers();
    let [open, peak] = [0, 0];
    const script = async () => {
      peak = Math.max(peak, ++open);
      await delay(50);
      open--;
      return ok();
    };
    const { client, calls } = stubClient(script, { maxConcurrency, timeoutMs: 60 });
    expect(failed(await runClock(job(client, 300)))).toEqual([]);
    expect(peak).toBe(most);
    expect(calls.map(({ query }) => +query.user_uuid)).toEqual(upTo(300));
  });

  test("of 1 keeps a write ahead of the read behind it, even after a 429", async () => {
    useFakeTimers();
    const { client, calls } = stubClient(
      inTurn(
        () => failure(429),
        () => ok(),
      ),
      { maxConcurrency: 1 },
    );
    await runClock(
      Promise.all([client.roles.GrantUserRoleIds({ user_uuid: "u", body: { roleIds: "r" } }), read(client, "u")]),
    );
    expect(calls.map(({ method }) => method)).toEqual(["POST", "POST", "GET"]);
  });

  test("does not hold up a token call", async () => {
    const { client, calls } = stubClient(({ number }) => (number === 1 ? new Promise(() => {}) : ok()), {
      maxConcurrency: 1,
    });
    const controller = new AbortController();
    const stuck = rejection(read(client, 0, { signal: controller.signal }));
    await vi.waitUntil(() => calls.length === 1);
    await client.revokeToken();
    controller.abort();
    await stuck;
    expect(calls[1].url.pathname).toBe("/oauth2/revoke");
  });

  test("is not lost for good to a request that was abandoned", async () => {
    useFakeTimers();
    const { client } = stubClient(({ number }) => (number === 1 ? new Promise(() => {}) : ok()), { maxConcurrency: 1 });
    void read(client, 0);
    await settle();
    vi.clearAllTimers();
    vi.advanceTimersByTime(600_000);
    expect(await read(client, 1)).toMatchObject({ resources: [] });
  });
});

test("a signal takes a call out of the queue at once, and the rest go on", async () => {
  useFakeTimers();
  const { client, calls } = stubClient(
    slowly(() => ok()),
    { maxConcurrency: 1 },
  );
  const controller = new AbortController();
  const [first, second, third] = [
    read(client, 1),
    rejection(read(client, 2, { signal: controller.signal })),
    read(client, 3),
  ];
  await settle();
  controller.abort("stop");
  expect(await second).toBe("stop");
  await runClock(Promise.all([first, third]));
  expect(calls.map(({ query }) => query.user_uuid)).toEqual(["1", "3"]);
});

describe("a service that always answers 429", () => {
  test.for([
    [{ "retry-after": "2" }, {}, 6200],
    [{}, {}, 2000],
    [{}, { maxConcurrency: 1 }, 2000],
    [{}, { maxRetries: 0 }, 50],
    [{ "retry-after": "600" }, {}, 100],
  ])(
    "with %j and %j fails the whole queue within %i ms, and later calls start afresh",
    async ([headers, options, ms]) => {
      useFakeTimers();
      const { client, calls } = stubClient(
        slowly(() => failure(429, "slow down", headers)),
        options,
      );
      const start = Date.now();
      const outcomes = await runClock(job(client, 500));
      expect(new Set(outcomes.map(({ name, status }) => `${name} ${status}`))).toEqual(new Set(["ApiError 429"]));
      expect(Date.now() - start).toBeLessThanOrEqual(ms);
      expect([calls.length <= 64 + 3, vi.getTimerCount()]).toEqual([true, 0]);

      const before = calls.length;
      await runClock(rejection(read(client, "later")));
      expect(calls.length - before).toBe(options.maxRetries === 0 || headers["retry-after"] === "600" ? 1 : 4);
    },
  );

  test("after a success is tried for 65 s", async () => {
    useFakeTimers();
    const { client } = stubClient(slowly(({ number }) => (number <= 10 ? ok() : failure(429))));
    const start = Date.now();
    expect(failed(await runClock(job(client, 200)))).toHaveLength(190);
    expect(Date.now() - start).toSatisfy((ms) => ms >= 65_000 && ms < 75_000);
  });

  test("does not show one call's password to the others", async () => {
    useFakeTimers();
    const { client } = stubClient(
      slowly(({ body }) => failure(429, body, { "retry-after": "600" })),
      { maxConcurrency: 1 },
    );
    const create = (password) => rejection(client.users.CreateUser({ body: { uid: "a", password } }));
    const errors = await runClock(Promise.all(["first-password", "second-password", "third-password"].map(create)));
    expect(errors.map(({ errors: [{ message }] }) => JSON.parse(message).password)).toEqual(
      Array(3).fill("[redacted]"),
    );
  });
});

test.for([
  [{}, {}],
  [{}, { maxConcurrency: 1 }],
  [{}, { maxConcurrency: 1, maxRetries: 0 }],
  [{ "retry-after": "1" }, { maxConcurrency: 4, maxRetries: 1 }],
  [{ "retry-after": "600" }, { maxConcurrency: 1 }],
])("one call that is always refused, with %j and %j, fails alone", async ([headers, options]) => {
  useFakeTimers();
  const { client } = stubClient(
    slowly(({ query }) => (query.user_uuid === "0" ? failure(429, "", headers) : ok())),
    options,
  );
  const outcomes = await runClock(job(client, 100));
  expect(failed(outcomes)).toEqual([outcomes[0]]);
});

test("a 429 in a working job leaves a call all its retries for other faults", async () => {
  useFakeTimers();
  const statuses = [429, 429, 503, 503, 503];
  const { client } = stubClient(
    slowly(({ query }) => (query.user_uuid === "0" && statuses.length > 0 ? failure(statuses.shift()) : ok())),
  );
  expect(failed(await runClock(job(client, 5)))).toEqual([]);
});

test("a reply that was overtaken does not raise the allowance", async () => {
  const replies = [];
  const { client, calls } = stubClient(() => new Promise((resolve) => replies.push(resolve)), {
    accessToken: "a-token",
  });
  const answer = (index, remaining) =>
    replies[index](Response.json({ meta: {}, resources: [] }, { headers: { "x-ratelimit-remaining": remaining } }));
  const [early, late] = [read(client, "early"), read(client, "late")];
  await vi.waitUntil(() => replies.length === 2);
  answer(1, "1");
  await late;
  answer(0, "50");
  await early;

  const stop = new AbortController();
  const rest = job(client, 10, { signal: stop.signal });
  await delay(20);
  expect(calls).toHaveLength(3);
  stop.abort();
  await rest;
});

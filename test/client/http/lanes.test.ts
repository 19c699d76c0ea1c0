// One customer's trouble stays its own. Replies take 50 ms, on a fake clock.
import { describe, expect, test } from "vitest";
import { fixedWindow, refillingBucket } from "../../../scripts/lib/rate-limiters.js";
import { upTo } from "../../support/listing.js";
import { delay, failure, ok, runClock, stubClient, useJobClock } from "../../support/stub.js";

const never = () => new Promise(() => {});
const isBad = (customer) => customer.startsWith("bad");
const failed = (outcomes) => outcomes.flat().filter((outcome) => outcome instanceof Error);

/** Each script is given the customer. It can answer, or leave that to a healthy service. */
function family({ answer = () => {}, login = () => {}, limiter, ...options }) {
  useJobClock();
  const start = Date.now();
  const stats = { refusals: 0, open: 0, peak: 0, seconds: () => (Date.now() - start) / 1000 };
  async function reply({ headers }) {
    stats.peak = Math.max(stats.peak, ++stats.open);
    await delay(50);
    const customer = headers.authorization.slice("Bearer token-of-".length);
    const own = await answer(customer);
    stats.open--;
    const { isAllowed = true, headers: limits } = (!own && limiter?.(customer)) || {};
    if (!isAllowed) stats.refusals++;
    return own || (isAllowed ? Response.json({ resources: [] }, { headers: limits }) : failure(429, "busy", limits));
  }
  async function logIn({ body }) {
    const customer = new URLSearchParams(body).get("member_cid") ?? "parent";
    return (await login(customer)) || Response.json({ access_token: `token-of-${customer}` });
  }
  const { client } = stubClient(reply, { login: logIn, ...options });
  const job = (name, count, signal) => {
    const customer = name === "parent" ? client : client.forCustomer(name);
    return Promise.all(upTo(count).map(() => customer.users.queryUserV1({}, { signal }).catch((error) => error)));
  };
  return { job, stats };
}

/** Starts the bad children's calls first, and gives the outcomes of the good ones. */
async function beside({ job }, badNames, badCalls, startGood) {
  const stop = new AbortController();
  const bad = badNames.map((name) => job(name, badCalls, stop.signal));
  const outcomes = await runClock(startGood());
  stop.abort();
  await Promise.all(bad);
  return outcomes;
}

const names = (prefix, count) => upTo(count).map((index) => `${prefix}-${index}`);

describe.for([1, 4])("beside %i children that are always refused", (count) => {
  const nineGood = (world) => () => Promise.all(names("good", 9).map((name) => world.job(name, 100)));

  test.for([
    {},
    { "retry-after": "60" },
    { "retry-after": "600" },
    { "retry-after": "60", "x-ratelimit-remaining": "0" },
  ])("with %j, the others neither fail nor wait", async (headers) => {
    const world = family({ answer: (customer) => isBad(customer) && failure(429, "", headers) });
    expect(failed(await beside(world, names("bad", count), 100, nineGood(world)))).toEqual([]);
    expect(world.stats.seconds()).toBeLessThan(2);
  });

  test.for([fixedWindow, refillingBucket])("the others get the rate of a busy pool (%#)", async (makeLimiter) => {
    const answer = (customer) => isBad(customer) && failure(429, "", { "retry-after": "5" });
    let limiter;
    const world = family({ answer, limiter: () => (limiter ??= makeLimiter(100, 3000))() });
    expect(failed(await beside(world, names("bad", count), 100, nineGood(world)))).toEqual([]);
    expect(world.stats.seconds()).toBeLessThan(27 * 1.3);
  });

  test("at their login, the others log in", async () => {
    const world = family({ login: (customer) => isBad(customer) && failure(429, "", { "retry-after": "60" }) });
    const later = () => delay(100).then(nineGood(world));
    expect(failed(await beside(world, names("bad", count), 5, later))).toEqual([]);
    expect(world.stats.seconds()).toBeLessThan(6);
  });
});

describe.for(["answer", "login"])("beside children whose %s hangs", (part) => {
  const hanging = { [part]: (customer) => isBad(customer) && never() };

  test.for([
    [1, 1],
    [4, 3],
    [8, 11],
  ])("%i of them, 200 calls take under %i s", async ([count, seconds]) => {
    const world = family(hanging);
    expect(failed(await beside(world, names("bad", count), 300, () => world.job("good", 200)))).toEqual([]);
    expect(world.stats.seconds()).toBeLessThan(seconds);
    expect(world.stats.peak).toBeLessThanOrEqual(64);
  });

  test("their requests do not use up what is left of a busy pool", async () => {
    let limiter;
    const world = family({ ...hanging, limiter: () => (limiter ??= fixedWindow(50, 3000))() });
    expect(failed(await beside(world, names("bad", 3), 300, () => world.job("good", 200)))).toEqual([]);
    expect(world.stats.seconds()).toBeLessThan(20);
  });
});

test("a parent whose replies hang leaves room for its child", async () => {
  const world = family({ answer: (customer) => customer === "parent" && never() });
  await runClock(world.job("good", 1));
  expect(failed(await beside(world, ["parent"], 300, () => world.job("good", 200)))).toEqual([]);
  expect(world.stats.seconds()).toBeLessThan(1);
});

test.for([
  ["answer", {}, 1],
  ["answer", { "retry-after": "60" }, 5],
  // A call holds its turn while it logs in, so these go 64 at a time.
  ["login", { "retry-after": "60" }, 13],
])(
  "a service that refuses the %s of all 200 children, with %j, ends the job in %i minutes",
  async ([part, headers, minutes]) => {
    const refuse = (customer) => Response.json({ meta: { trace_id: customer } }, { status: 429, headers });
    const { job, stats } = family({ [part]: refuse });
    const outcomes = await runClock(Promise.all(names("child", 200).map((name) => job(name, 5))));
    expect(
      failed(outcomes).filter(({ status, traceId, memberCid }) => status === 429 && traceId === memberCid),
    ).toHaveLength(1000);
    expect(stats.seconds()).toBeLessThan(minutes * 60);
  },
);

test("a child that has spent a rate limit of its own delays no other", async () => {
  const limiters = {};
  const world = family({ limiter: (customer) => (limiters[customer] ??= fixedWindow(100, 60_000))() });
  const later = () => delay(1000).then(() => world.job("good", 1));
  expect(failed(await beside(world, ["busy"], 300, later))).toEqual([]);
  expect([world.stats.refusals > 0, world.stats.seconds() < 2]).toEqual([true, true]);
});

test("in each window of a pool that children share, only a few of them are refused", async () => {
  let limiter;
  const { job, stats } = family({ limiter: () => (limiter ??= fixedWindow(40, 3000))() });
  expect(failed(await runClock(Promise.all(names("child", 10).map((name) => job(name, 120)))))).toEqual([]);
  expect(stats.refusals).toBeLessThan(200);
});

test("children whose pool has no headers outlast its window of a minute", async () => {
  let limiter;
  const { job } = family({ limiter: () => ({ isAllowed: (limiter ??= fixedWindow(20, 60_000))().isAllowed }) });
  expect(failed(await runClock(Promise.all(names("child", 30).map((name) => job(name, 1)))))).toEqual([]);
});

test("1,000 queued writes ride out 100 ms of refused connections, and each runs once", async () => {
  useJobClock();
  const start = Date.now();
  const applied = [];
  const { client } = stubClient(async ({ query }) => {
    const elapsed = Date.now() - start;
    if (elapsed >= 200 && elapsed < 300) {
      throw new TypeError("fetch failed", { cause: Object.assign(new Error("refused"), { code: "ECONNREFUSED" }) });
    }
    applied.push(Number(query.user_uuid));
    return delay(50).then(() => ok());
  });
  await runClock(Promise.all(upTo(1000).map((index) => client.users.deleteUserV1({ user_uuid: String(index) }))));
  expect(applied.sort((a, b) => a - b)).toEqual(upTo(1000));
});

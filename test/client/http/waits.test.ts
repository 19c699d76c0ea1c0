import { getEventListeners } from "node:events";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { bundleOf, runCommand } from "../../support/process.js";
import {
  delay,
  failure,
  inTurn,
  ok,
  rejection,
  runClock,
  serverClient,
  settle,
  stallInBody,
  stubClient,
  useFakeTimers,
} from "../../support/stub.js";

// The server's clock is years from ours.
const SERVER_DATE = "Mon, 01 Jan 2001 00:00:00 GMT";
const SERVER_SECONDS = 978_307_200;

/** When each request was sent, in milliseconds on a fake clock. */
function timedClient(script, options) {
  useFakeTimers();
  const start = Date.now();
  const times = [];
  return { times, ...stubClient((request) => (times.push(Date.now() - start), script(request)), options) };
}

const limited = (headers) =>
  inTurn(
    () => failure(429, "slow down", { date: SERVER_DATE, ...headers }),
    () => ok(),
  );

test("backoff doubles up to a cap, with jitter", async () => {
  const { client, times } = timedClient(() => failure(503), { maxRetries: 12 });
  await runClock(rejection(client.users.queryUserV1()));
  const waits = times.slice(1).map((time, index) => time - times[index]);
  const ceilings = [250, 500, 1000, 2000, 4000, ...Array(7).fill(8000)];
  expect(waits.map((wait, index) => wait >= ceilings[index] / 2 && wait <= ceilings[index])).toEqual(
    Array(12).fill(true),
  );
  expect(new Set(waits.slice(5)).size).toBeGreaterThan(1);
});

describe("a 429", () => {
  test.for([
    [{ "x-ratelimit-retryafter": `${SERVER_SECONDS + 2}` }, 2000],
    [{ "x-ratelimit-retryafter": `${SERVER_SECONDS + 61}` }, 61_000],
    [{ "retry-after": "7" }, 7000],
    [{ "retry-after": "Mon, 01 Jan 2001 00:00:09 GMT" }, 9000],
    [{ "x-ratelimit-retryafter": "soon", "retry-after": "3" }, 3000],
  ])("with %j waits %i ms", async ([headers, wait]) => {
    const { client, times } = timedClient(limited(headers));
    await runClock(client.users.queryUserV1());
    expect(times).toEqual([0, wait]);
  });

  test.for([
    {},
    { "x-ratelimit-retryafter": `${SERVER_SECONDS - 5}` },
    { "x-ratelimit-retryafter": `${SERVER_SECONDS * 1000}` },
    { "x-ratelimit-retryafter": "" },
    { "retry-after": "0" },
    { "retry-after": "-3" },
    { "retry-after": "in 2099" },
  ])("with %j falls back to backoff", async (headers) => {
    const { client, times } = timedClient(limited(headers));
    await runClock(client.users.queryUserV1());
    expect(times[1]).toBeGreaterThanOrEqual(125);
    expect(times[1]).toBeLessThanOrEqual(250);
  });

  test("pauses that client's other calls, and no other client's", async () => {
    const { client, times } = timedClient(limited({ "retry-after": "5" }));
    const first = client.users.queryUserV1();
    await vi.waitUntil(() => vi.getTimerCount() === 1 && times.length === 1, { interval: 0 });
    await settle();
    await stubClient().client.users.queryUserV1();
    await runClock(
      Promise.all([first, client.images.AggregateImageCount(), client.raw.GET("/users/queries/emails-by-cid/v1")]),
    );
    expect(times.map((time) => time - times[0])).toEqual([0, 5000, 5000, 5000]);
  });

  test("with a short wait does not shorten a longer pause", async () => {
    const waits = inTurn(
      () => failure(429, "", { "retry-after": "9" }),
      () => failure(429, "", { "retry-after": "1" }),
      () => ok(),
    );
    const { client, times } = timedClient(waits);
    await runClock(Promise.all([client.users.queryUserV1(), client.users.queryUserV1()]));
    expect(times).toEqual([0, 0, 9000, 9000]);
  });

  test("that asks for over a minute throws at once with the time, and pauses nothing", async () => {
    const { client, times } = timedClient(limited({ "retry-after": "600" }));
    const error = await runClock(rejection(client.users.queryUserV1()));
    expect(error).toMatchObject({ status: 429, retryAfterMs: 600_000 });
    expect(error.message).toContain(`Try again in 600 s, at ${new Date(Date.now() + 600_000).toISOString()}.`);
    await runClock(client.users.queryUserV1());
    expect(times).toEqual([0, 0]);
  });
});

test("a 503 that asks for a wait pauses only its own call", async () => {
  const { client, times } = timedClient(
    inTurn(
      () => failure(503, "", { "retry-after": "5" }),
      () => ok(),
    ),
  );
  const first = client.users.queryUserV1();
  await settle();
  await runClock(Promise.all([first, client.images.AggregateImageCount()]));
  expect(times).toEqual([0, 0, 5000]);
});

test("a timeout too long for a timer does not fire at once", async () => {
  const { client } = stubClient(() => delay(20).then(() => ok(["a"])), { timeoutMs: 2 ** 31, maxRetries: 0 });
  expect((await client.users.queryUserV1()).resources).toEqual(["a"]);
});

describe("a signal", () => {
  test("ends a retry's wait and a pause, and leaves no timer", async () => {
    const { client, calls } = await serverClient(limited({ "retry-after": "50" }), {
      onEvent: (event) => onEvent(event),
    });
    const controller = new AbortController();
    const call = () => rejection(client.users.queryUserV1({}, { signal: controller.signal }));
    let onEvent;
    const isWaiting = new Promise((resolve) => (onEvent = ({ type }) => type === "retry" && resolve()));
    useFakeTimers();
    const waiting = call();
    await isWaiting;
    const paused = call();
    await settle();
    const timers = vi.getTimerCount();
    controller.abort("stop");
    expect([await waiting, await paused, calls.length]).toEqual(["stop", "stop", 1]);
    expect(vi.getTimerCount()).toBe(timers - 2);
  });

  test("ends a stalled body with its own reason, and the socket closes", async () => {
    const controller = new AbortController();
    const reason = new Error("my reason");
    let closed;
    const { client, calls } = await serverClient((request, response) => {
      closed = new Promise((resolve) => response.on("close", resolve));
      stallInBody(request, response);
      setTimeout(() => controller.abort(reason), 20);
    });
    expect(await rejection(client.users.queryUserV1({}, { signal: controller.signal }))).toBe(reason);
    await closed;
    expect(calls).toHaveLength(1);
  });

  test("that is already aborted sends nothing", async () => {
    const { client, logins } = stubClient();
    await expect(client.users.queryUserV1({}, { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(logins).toEqual([]);
  });

  test("that thousands of calls share has one listener at most, and then none", async () => {
    const { signal } = new AbortController();
    const counts = new Set();
    const { client } = stubClient(() => (counts.add(getEventListeners(signal, "abort").length), ok()));
    await Promise.all(Array.from({ length: 3000 }, () => client.users.queryUserV1({}, { signal })));
    expect(Math.max(...counts)).toBe(1);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

test("the timeout is 30 s, even for a fetch that ignores its signal", async () => {
  const { client } = timedClient(() => new Promise(() => {}), { maxRetries: 0 });
  const start = Date.now();
  expect((await runClock(rejection(client.users.queryUserV1()))).message).toBe(
    "queryUserV1 got no complete reply within 30000 ms.",
  );
  expect([Date.now() - start, vi.getTimerCount()]).toEqual([30_000, 0]);
});

test("a finished script exits by itself, though its timeouts were an hour", async () => {
  const rows = (offset) => Array.from({ length: 100 }, (_, index) => `id-${Number(offset) + index}`);
  const { baseUrl } = await serverClient(({ query }) =>
    query.offset > 200 ? undefined : ok(rows(query.offset), { pagination: { total: 5000 } }),
  );
  const script = `
    import { createClient } from "${pathToFileURL(bundleOf("src/index.ts"))}";
    const client = createClient({ baseUrl: "${baseUrl}", clientId: "a", clientSecret: "b", timeoutMs: 3_600_000 });
    for await (const id of client.users.queryUserV1.paginate({ limit: 100 })) if (id === "id-105") break;
    console.log("done");`;
  expect(await runCommand(process.execPath, ["--input-type=module", "--eval", script])).toEqual({
    status: 0,
    stdout: "done\n",
    stderr: "",
  });
});

import { createSandbox } from "container-security-client/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";
import { AVERY, bareCaller, NOW, openSandbox, records } from "../support/sandbox.js";

const EMAILS = "/users/queries/emails-by-cid/v1";

test("failNext fails that many calls of that operation, without running them", async () => {
  const { sandbox, client } = openSandbox();
  sandbox.failNext("DeleteUser", { status: 503, times: 2 });
  sandbox.failNext("DeleteUser", { status: 418 });
  for (const status of [503, 503, 418]) {
    await expect(client.users.DeleteUser({ user_uuid: AVERY })).rejects.toMatchObject({ status });
    expect(await records(client.users.RetrieveUser({ ids: AVERY }))).toHaveLength(1);
  }
  expect((await client.users.DeleteUser({ user_uuid: AVERY })).meta.writes.resources_affected).toBe(1);
});

describe.for(["in process", "over HTTP"])("%s", (way) => {
  async function open() {
    const { sandbox, connect } = openSandbox();
    if (way === "in process") return { sandbox, client: connect() };
    const { url, close } = await sandbox.listen();
    onTestFinished(close);
    return { sandbox, client: connect({ baseUrl: url, fetch: undefined }) };
  }

  test.for([
    [{ kind: "disconnect" }, { name: "ConnectionError", outcomeUnknown: true }, 0],
    [{ kind: "hang" }, { name: "TimeoutError", outcomeUnknown: true }, 0],
    [{ status: 502 }, { status: 502, outcomeUnknown: true }, 502],
    [{ kind: "partial" }, { name: "ApiError", status: 200, errors: [{ code: 500 }] }, 200],
  ])("%j fails a write, which happens only with afterApply", async ([fault, error, logged]) => {
    const { sandbox, client } = await open();
    // The login must not use up the short timeout.
    await client.users.queryUserV1();
    for (const afterApply of [false, true]) {
      sandbox.failNext("deleteUserV1", { ...fault, afterApply });
      await expect(client.users.deleteUserV1({ user_uuid: AVERY }, { timeoutMs: 500 })).rejects.toMatchObject(error);
      expect(sandbox.requests.at(-1)).toMatchObject({ operationId: "deleteUserV1", status: logged });
      expect((await records(client.users.queryUserV1())).includes(AVERY)).toBe(!afterApply);
    }
  });

  test("skip fails the third page", async () => {
    const { sandbox, client } = await open();
    sandbox.failNext("GetCombinedImages", { status: 400, skip: 2 });
    const outcomes = [];
    for (const offset of [0, 10, 20, 30]) {
      outcomes.push(
        await client.images.GetCombinedImages({ offset, limit: 10 }).then(
          () => 200,
          (error) => error.status,
        ),
      );
    }
    expect(outcomes).toEqual([200, 200, 400, 200]);
  });

  test("an empty page keeps its total, and a partial one half of its records", async () => {
    const { sandbox, client } = await open();
    const read = () => client.images.GetCombinedImages({ limit: 10 });
    sandbox.failNext("GetCombinedImages", { kind: "empty-page" });
    sandbox.failNext("GetCombinedImages", { kind: "partial", status: 404 });
    expect(await read()).toMatchObject({ resources: [], meta: { pagination: { total: 120 } } });
    const error = await read().catch((thrown) => thrown);
    expect(error).toMatchObject({ status: 200, errors: [{ code: 404 }] });
    expect(error.resources).toEqual((await records(read())).slice(0, 5));
  });
});

test("a rate limit has the real headers, on the sandbox's clock", async () => {
  const { sandbox, clock } = openSandbox({ rateLimit: { limit: 2, windowMs: 30_000 } });
  const call = await bareCaller(sandbox.clientOptions);
  const next = async () => {
    const { status, headers } = await call(EMAILS);
    return [status, ...["limit", "remaining", "retryafter"].map((name) => headers.get(`x-ratelimit-${name}`))];
  };
  expect([await next(), await next(), await next()]).toEqual([
    [200, "2", "1", null],
    [200, "2", "0", null],
    [429, "2", "0", String(NOW / 1000 + 30)],
  ]);
  clock.now += 30_000;
  expect(await next()).toEqual([200, "2", "1", null]);
  sandbox.setRateLimit(undefined);
  expect(await next()).toEqual([200, "6000", "5999", null]);
});

test("the client reads the sandbox's rate limit as a wait", async () => {
  const { client } = openSandbox({ rateLimit: { limit: 0 } });
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 429, retryAfterMs: 60_000 });
});

test("latency holds a reply back until the caller gives up", async () => {
  const { sandbox, client } = openSandbox({ latencyMs: 1 });
  await client.users.queryUserV1();
  sandbox.setLatency(600_000);
  const deleting = client.users.DeleteUser({ user_uuid: AVERY }, { timeoutMs: 200 });
  await expect(deleting).rejects.toMatchObject({ name: "TimeoutError", outcomeUnknown: true });
  expect(sandbox.requests.at(-1)).toMatchObject({ operationId: "DeleteUser", status: 200 });
  const signal = AbortSignal.timeout(5);
  await expect(sandbox.clientOptions.fetch(`http://sandbox${EMAILS}`, { signal })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test.for([
  [() => createSandbox({ image: 5 }), 'Unknown option "image"'],
  [() => createSandbox({ images: -1 }), "images must be a whole number from 0 to 1000000"],
  [() => createSandbox({ now: 5 }), "now must be a function"],
  [() => createSandbox({ rateLimit: { limit: 1.5 } }), "limit must be a whole number"],
  [() => createSandbox().failNext("queryUsers", { status: 500 }), 'Unknown operation "queryUsers"'],
  [() => createSandbox().failNext("queryUserV1", { status: 200 }), "status must be a whole number from 400 to 599"],
  [() => createSandbox().failNext("queryUserV1", { kind: "slow" }), "kind must be one of disconnect, hang"],
  [() => createSandbox().failNext("queryUserV1", { kind: "hang", status: 500 }), "has no status"],
  [() => createSandbox().failNext("deleteUserV1", { kind: "empty-page" }), "does not apply to deleteUserV1"],
  [() => createSandbox().addCredentials({ cid: "other" }), "cid must be that of one of sandbox.customers"],
])("%s is refused", ([misuse, message]) => {
  expect(misuse).toThrow(message);
});

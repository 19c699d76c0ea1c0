import { Agent, fetch } from "undici";
import { expect, test } from "vitest";
import { Random } from "../../../src/sandbox/world/random.js";
import { cutOff, failure, ok, reset, serverClient } from "../../support/stub.js";

const CALLS = 2000;

// Vitest itself fails the run on an unhandled rejection.
test("2,000 concurrent reads and writes, one request in ten failing, and a token that expires midway", async () => {
  const applied = new Map();
  const attempts = new Map();
  let faults = 0;
  // The calls share 100 sockets, since 2,000 would exceed some systems' limits.
  const dispatcher = new Agent({ connections: 100 });

  const { client, logins } = await serverClient(
    (request, response) => {
      if (request.number > CALLS / 2 && request.headers.authorization.endsWith("-1")) return failure(401, "expired");
      const key = request.query.user_uuid;
      attempts.set(key, (attempts.get(key) ?? 0) + 1);
      // Seeded by call and attempt, so that the order of arrival does not matter.
      const random = new Random(attempts.get(key), key);
      const apply = () => request.method === "POST" && applied.set(key, (applied.get(key) ?? 0) + 1);
      if (!random.chance(0.1)) return (apply(), ok([key]));

      faults++;
      if (random.chance(0.2)) return failure(429, "slow down", { "retry-after": "0.01" });
      if (random.chance(0.5)) apply();
      return random.pick([reset, cutOff, () => failure(500), () => failure(503)])(request, response);
    },
    { maxRetries: 6, fetch: (url, init) => fetch(url, { ...init, dispatcher }) },
  );

  const { signal } = new AbortController();
  const outcomes = await Promise.all(
    Array.from({ length: CALLS }, async (_, index) => {
      const user_uuid = `call-${index}`;
      const isWrite = index % 2 === 0;
      const call = isWrite
        ? client.roles.GrantUserRoleIds({ user_uuid, body: { roleIds: "r" } }, { signal })
        : client.roles.GetUserRoleIds({ user_uuid }, { signal });
      return { user_uuid, isWrite, ...(await call.catch((error) => ({ error }))) };
    }),
  );

  for (const { user_uuid, isWrite, resources, error } of outcomes) {
    if (error) expect([isWrite, error.outcomeUnknown]).toEqual([true, true]);
    else expect([resources, applied.get(user_uuid)]).toEqual([[user_uuid], isWrite ? 1 : undefined]);
  }
  expect(Math.max(...applied.values())).toBe(1);
  expect(outcomes.some(({ user_uuid, error }) => error && applied.has(user_uuid))).toBe(true);
  expect(faults).toBeGreaterThan(CALLS * 0.08);
  expect(logins).toHaveLength(2);
});

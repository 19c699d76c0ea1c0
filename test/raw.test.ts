import { getEventListeners } from "node:events";
import { ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { failure, inTurn, ok, stubClient } from "./support/stub.js";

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

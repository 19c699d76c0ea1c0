import { ApiError, AuthError, TimeoutError, ValidationError } from "container-security-client";
import { fetch as undiciFetch } from "undici";
import { describe, expect, test, vi } from "vitest";
import {
  failure,
  inTurn,
  issueToken,
  ok,
  rejection,
  serverClient,
  settle,
  stubClient,
  useFakeTimers,
} from "../../support/stub.js";

const read = (client, options) => client.roles.GetAvailableRoleIds({}, options);
const tokensOf = (calls) => calls.map(({ headers }) => headers.authorization.replace("Bearer ", ""));
const many = (count, call) => Promise.all(Array.from({ length: count }, call));

function heldLogin() {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  return { release, login: ({ number }) => held.then(() => issueToken(number)) };
}

describe("client credentials", () => {
  test("log in on first use, with a form, and keep the token", async () => {
    const { client, calls, logins } = stubClient();
    expect(logins).toHaveLength(0);
    await read(client);
    await read(client);
    expect(logins).toMatchObject([
      {
        method: "POST",
        headers: { "content-type": "application/x-www-form-urlencoded" },
        body: "client_id=the-client-id&client_secret=the-client-secret&grant_type=client_credentials",
      },
    ]);
    expect(logins[0].url.href).toBe("https://api.example.com/oauth2/token");
    expect(tokensOf(calls)).toEqual(["token-number-1", "token-number-1"]);
  });

  test("renew early, once for 50 calls, and with member_cid again", async () => {
    useFakeTimers();
    const { client, calls, logins } = stubClient(undefined, { memberCid: "ABCDEF0123456789ABCDEF0123456789-1A" });
    await read(client);
    vi.advanceTimersByTime(1_700_000);
    await read(client);
    expect(logins).toHaveLength(1);

    vi.advanceTimersByTime(50_000);
    await many(50, () => read(client));
    const sent = logins.map(({ body }) => new URLSearchParams(body).get("member_cid"));
    expect(sent).toEqual(["abcdef0123456789abcdef0123456789", "abcdef0123456789abcdef0123456789"]);
    expect(new Set(tokensOf(calls.slice(2)))).toEqual(new Set(["token-number-2"]));
  });

  test.for([30, null])("a token with the lifetime %s is used more than once", async (lifetime) => {
    const { client, logins } = stubClient(undefined, { login: () => issueToken(1, lifetime) });
    await read(client);
    await read(client);
    expect(logins).toHaveLength(1);
  });

  test("50 calls that meet a 401 share one login", async () => {
    const { client, logins } = stubClient(({ headers }) =>
      headers.authorization.endsWith("-1") ? failure(401) : ok(["a"]),
    );
    expect(await many(50, async () => (await read(client)).resources)).toEqual(Array(50).fill(["a"]));
    expect(logins).toHaveLength(2);
  });

  test("a 401 on a write is replayed once with the same body, even without retries", async () => {
    const { client, calls } = await serverClient(() => failure(401), { maxRetries: 0 });
    const error = await rejection(client.users.CreateUser({ body: { uid: "a@example.com" } }));
    expect(error).toBeInstanceOf(ApiError);
    expect(tokensOf(calls)).toEqual(["token-number-1", "token-number-2"]);
    expect(calls.map(({ body }) => body)).toEqual(Array(2).fill('{"uid":"a@example.com"}'));
  });

  test.for([400, 401, 403])("a refusal with %i fails at once, and the next call tries again", async (status) => {
    const login = inTurn(
      () => failure(status, "no such client"),
      () => issueToken(2),
    );
    const { client, calls, logins } = await serverClient(() => ok(), { login });
    const error = await rejection(read(client));
    expect(error).toBeInstanceOf(AuthError);
    expect(error).toMatchObject({ name: "AuthError", status, traceId: "trace-1", operationId: "oauth2AccessToken" });
    expect(error.message).toContain("no such client");
    expect([logins.length, calls.length]).toEqual([1, 0]);
    await read(client);
    expect(tokensOf(calls)).toEqual(["token-number-2"]);
  });

  test.for(["{}", "<html>", '{"access_token":"two\\nlines"}'])("the token reply %s is an AuthError", async (body) => {
    const { client } = stubClient(undefined, { login: () => new Response(body, { status: 201 }) });
    await expect(read(client)).rejects.toThrow(AuthError);
  });

  test("one caller's abort or timeout does not fail the others' login", async () => {
    const { login, release } = heldLogin();
    const { client, logins } = stubClient(() => ok(["a"]), { login });
    const controller = new AbortController();
    const aborted = rejection(read(client, { signal: controller.signal }));
    const timedOut = rejection(read(client, { timeoutMs: 1 }));
    const patient = read(client);
    await settle();
    controller.abort("enough");
    expect(await aborted).toBe("enough");
    expect(await timedOut).toBeInstanceOf(TimeoutError);
    release();
    expect((await patient).resources).toEqual(["a"]);
    expect(logins).toHaveLength(1);
  });

  test("a login that nobody waits for is cancelled, and the next call starts another", async () => {
    const { client, logins } = stubClient(undefined, { login: inTurn(heldLogin().login, () => issueToken(2)) });
    await rejection(read(client, { signal: AbortSignal.timeout(5) }));
    await read(client);
    expect(logins.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  });

  test("tokenUrl moves only the token call", async () => {
    const { client, calls, logins } = stubClient(undefined, { tokenUrl: "https://login.example.com/my/token" });
    await read(client);
    expect([logins[0].url.href, calls[0].url.origin]).toEqual([
      "https://login.example.com/my/token",
      "https://api.example.com",
    ]);
  });

  test("undici's fetch makes every request, the token call too", async () => {
    const fetch = vi.fn(undiciFetch);
    const { client, baseUrl } = await serverClient(() => ok(["a"]), { fetch });
    expect((await client.users.retrieveUsersGETV1({ body: { ids: "a" } })).resources).toEqual(["a"]);
    expect((await client.raw.GET("/users/queries/emails-by-cid/v1")).data.resources).toEqual(["a"]);
    expect(fetch.mock.calls.map(([url]) => url.replace(baseUrl, ""))).toEqual([
      "/oauth2/token",
      "/user-management/entities/users/GET/v1",
      "/users/queries/emails-by-cid/v1",
    ]);
  });
});

describe("a supplied token", () => {
  test("as a string is sent as it is, and not replayed", async () => {
    const { client, calls, logins } = stubClient(() => failure(401), { accessToken: " my-token\n" });
    await expect(read(client)).rejects.toMatchObject({ status: 401 });
    expect([tokensOf(calls), logins]).toEqual([["my-token"], []]);
  });

  test("as a function is asked for again after a 401", async () => {
    const tokens = ["stale-token", "fresh-token"];
    const { client, calls } = stubClient(
      inTurn(
        () => failure(401),
        () => ok(),
      ),
      { accessToken: async () => tokens.shift() },
    );
    await read(client);
    expect(tokensOf(calls)).toEqual(["stale-token", "fresh-token"]);
  });

  test("that is missing or never comes is an error", async () => {
    await expect(read(stubClient(undefined, { accessToken: () => undefined }).client)).rejects.toThrow(ValidationError);
    const { client } = stubClient(undefined, { accessToken: () => new Promise(() => {}), timeoutMs: 5 });
    await expect(read(client)).rejects.toThrow(TimeoutError);
  });
});

describe("revokeToken", () => {
  test("sends the token with Basic credentials, and the next call logs in", async () => {
    const { client, calls } = stubClient(() => Response.json({ meta: {} }));
    await client.revokeToken();
    expect(calls).toEqual([]);

    await read(client);
    await client.revokeToken();
    await read(client);
    expect(calls[1].url.pathname).toBe("/oauth2/revoke");
    expect(calls[1]).toMatchObject({
      method: "POST",
      body: "token=token-number-1",
      headers: { authorization: "Basic dGhlLWNsaWVudC1pZDp0aGUtY2xpZW50LXNlY3JldA==" },
    });
    expect(calls[2].headers.authorization).toBe("Bearer token-number-2");
  });

  test("can be tried again after a failure", async () => {
    const { client, calls } = stubClient(
      inTurn(
        () => ok(),
        () => failure(400),
        () => ok(),
      ),
    );
    await read(client);
    await expect(client.revokeToken()).rejects.toThrow(ApiError);
    await client.revokeToken();
    expect(calls[2].body).toBe("token=token-number-1");
  });

  test("waits for a login in flight", async () => {
    const { login, release } = heldLogin();
    const { client, calls } = stubClient(undefined, { login });
    const both = Promise.all([read(client), client.revokeToken()]);
    release();
    await both;
    expect(calls.map(({ body }) => body)).toContain("token=token-number-1");
  });

  test("says that it cannot revoke a supplied token", async () => {
    await expect(stubClient(undefined, { accessToken: "t" }).client.revokeToken()).rejects.toThrow(
      /clientSecret must be given to revoke/,
    );
  });
});

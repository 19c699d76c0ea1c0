// These name real hosts, so they run on an in-memory fetch, or on loopback.
import { expect, test } from "vitest";
import { issueToken, ok, rejection, serverClient, stubClient } from "../../support/stub.js";

const US1 = "api.crowdstrike.com";
const US2 = "api.us-2.crowdstrike.com";

const redirect = (location, status = 308) => new Response(null, { status, headers: { location } });
const onlyInUs2 = (answer) => (request) =>
  request.url.host === US2 ? answer() : redirect(request.url.href.replace(US1, US2));
const hosts = (requests) => requests.map(({ url }) => url.host);

test("a 308 on the token call moves every later call", async () => {
  const { client, calls, logins } = stubClient(undefined, { region: "us-1", login: onlyInUs2(() => issueToken(1)) });
  await client.users.queryUserV1();
  await client.raw.GET("/users/queries/emails-by-cid/v1");
  await client.revokeToken();
  await client.users.queryUserV1();
  expect(hosts(logins)).toEqual([US1, US2, US2]);
  expect(logins[1].body).toBe(logins[0].body);
  expect(hosts(calls)).toEqual([US2, US2, US2, US2]);
});

test("a 308 on a write resends it, without spending a retry", async () => {
  const { client, calls } = stubClient(onlyInUs2(ok), { region: "us-1", maxRetries: 0 });
  await client.users.UpdateUser({ user_uuid: "u", body: { firstName: "A" } });
  await client.users.queryUserV1();
  expect(hosts(calls)).toEqual([US1, US2, US2]);
  expect(calls[1]).toMatchObject({ method: "PATCH", query: { user_uuid: "u" }, body: '{"firstName":"A"}' });
});

test("a redirect cannot choose the path", async () => {
  const login = ({ url }) => (url.host === US2 ? issueToken(1) : redirect(`https://${US2}/elsewhere`));
  const { client, logins } = stubClient(undefined, { region: "us-1", login });
  await client.users.queryUserV1();
  expect(logins[1].url.href).toBe(`https://${US2}/oauth2/token`);
});

test.for([
  [308, "https://other.example.com/token"],
  [308, `http://${US2}/oauth2/token`],
  [308, `https://${US2}.example.com/`],
  [308, `https://${US2}@other.example.com/`],
  [308, `https://${US2}:8443/`],
  [308, "/relative"],
  [308, "https://api.laggar.gcw.crowdstrike.com/oauth2/token"],
  [301, `https://${US2}/oauth2/token`],
  [302, `https://${US2}/oauth2/token`],
  [307, `https://${US2}/oauth2/token`],
])("a %i to %s is an error that names it", async ([status, location]) => {
  const answer = () => redirect(location, status);
  for (const login of [answer, () => issueToken(1)]) {
    const { client, calls, logins } = stubClient(answer, { region: "us-1", login });
    const error = await rejection(client.users.queryUserV1());
    expect(error).toMatchObject({ name: "ApiError", status });
    expect(error.message).toContain(`redirect to ${location} was not followed`);
    expect(new Set(hosts([...logins, ...calls]))).toEqual(new Set([US1]));
  }
});

test("two regions that point at each other end in an error", async () => {
  const { client, calls } = stubClient(({ url }) => redirect(`https://${url.host === US1 ? US2 : US1}/`), {
    region: "us-1",
  });
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 308 });
  expect(calls).toHaveLength(4);
});

test("the real fetch does not follow a redirect by itself", async () => {
  const other = await serverClient(() => ok());
  const { client } = await serverClient(() => redirect(other.baseUrl));
  await expect(client.users.queryUserV1()).rejects.toThrow(other.baseUrl);
  expect((await client.raw.GET("/users/queries/emails-by-cid/v1")).response.status).toBe(308);
  expect(other.calls).toEqual([]);
});

test("a 308 on a data call leaves tokenUrl in force", async () => {
  const tokenUrl = "https://login.example.com/token";
  const moved = stubClient(onlyInUs2(ok), { region: "us-1", tokenUrl });
  await moved.client.users.queryUserV1();
  await moved.client.revokeToken();
  await moved.client.users.queryUserV1();
  expect(hosts(moved.logins)).toEqual(["login.example.com", "login.example.com"]);
});

test.for([
  [{ baseUrl: "https://gateway.example.com" }, "ApiError"],
  [{ region: "us-gov-1" }, "ApiError"],
  [{ region: "us-1", tokenUrl: "https://login.example.com/token" }, "ApiError"],
  [{ baseUrl: `https://${US1}` }, "moved"],
  [{ region: "us-1", tokenUrl: `https://${US1}/oauth2/token` }, "moved"],
])("with %j, a 308 of the login to a commercial region gives %s", async ([options, outcome]) => {
  const login = ({ url }) => (url.host === US2 ? issueToken(1) : redirect(`https://${US2}/oauth2/token`));
  const { client, logins } = stubClient(undefined, { ...options, login });
  const result = await client.users.queryUserV1().then(
    () => "moved",
    ({ name }) => name,
  );
  expect([result, hosts(logins).includes(US2)]).toEqual([outcome, outcome === "moved"]);
});

test.for([{ baseUrl: "https://gateway.example.com" }, { region: "us-gov-2" }])(
  "with %j, a token does not follow a 308",
  async (options) => {
    const { client, calls } = stubClient(() => redirect(`https://${US2}/`), options);
    await expect(client.users.queryUserV1()).rejects.toMatchObject({ name: "ApiError", status: 308 });
    expect(calls).toHaveLength(1);
  },
);

test.for([
  [{ region: "autodiscover" }, "us-2", US2],
  [{ region: "eu-1" }, "US-2", US2],
  [{ region: "us-1" }, "us-gov-1", US1],
  [{ region: "us-1" }, "other.example.com", US1],
  [{ region: "us-gov-2" }, "us-1", "api.us-gov-2.crowdstrike.mil"],
  [{ baseUrl: `https://${US1}` }, "us-2", US2],
  [{ baseUrl: "https://gateway.example.com" }, "us-2", "gateway.example.com"],
])("with %j, a token reply that names %s leads to %s", async ([options, named, host]) => {
  const login = () => Response.json({ access_token: "the-token" }, { status: 201, headers: { "x-cs-region": named } });
  const { client, calls } = stubClient(undefined, { ...options, login });
  await client.users.queryUserV1();
  expect(hosts(calls)).toEqual([host]);
});

test("a redirect that a browser hides is explained", async () => {
  const { client, calls } = stubClient(() => Response.error());
  const error = await rejection(client.users.DeleteUser({ user_uuid: "u" }));
  expect(error).toMatchObject({ name: "ApiError", status: 0, outcomeUnknown: true });
  expect(error.message).toMatch(/^DeleteUser was redirected, and a browser does not reveal where to/);
  expect((await client.raw.GET("/users/queries/emails-by-cid/v1")).response.status).toBe(0);
  expect(calls).toHaveLength(2);
});

// The control routes, over real HTTP and without our client.
import { expect, onTestFinished, test } from "vitest";
import { AVERY, CHILD, openSandbox, PARENT, records, SSO_CHILD } from "../support/sandbox.js";

const ORIGIN = "http://localhost:5173";

async function open(options, listenOptions) {
  const opened = openSandbox({ images: 0, users: 1, ...options });
  const { url, close } = await opened.sandbox.listen(listenOptions);
  onTestFinished(close);
  async function send(route, init) {
    const response = await fetch(`${url}/_sandbox/${route}`, init);
    return { status: response.status, body: await response.json() };
  }
  const post = (route, body, headers) =>
    send(route, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  return { ...opened, url, send, post };
}

test("added records are returned, show in the API, and go with a reset", async () => {
  const { client, post } = await open();
  const role = await post("roles", { name: "Auditor", id: "auditor" });
  const user = await post("users", { uid: "kim@example.com", roles: ["auditor"], last_name: null });
  const image = await post("images", { repository: "team/app" });
  const alert = await post("alerts", { name: "Shell", severity: "High", last_seen: "2026-05-01T00:00:00Z" });
  expect([role, user, image, alert]).toMatchObject([
    { status: 201, body: { id: "auditor", display_name: "Auditor" } },
    { status: 201, body: { uid: "kim@example.com", cid: PARENT } },
    { status: 201, body: { repository: "team/app" } },
    { status: 201, body: { detection_name: "Shell", last_seen_timestamp: "2026-05-01T00:00:00Z" } },
  ]);
  expect(await records(client.roles.combinedUserRolesV1({ user_uuid: user.body.uuid }))).toMatchObject([
    { role_name: "Auditor" },
  ]);
  expect(await records(client.images.GetCombinedImages())).toEqual([image.body]);
  expect(await records(client.alerts.SearchAndReadContainerAlerts())).toEqual([alert.body]);

  expect(await post("reset")).toEqual({ status: 200, body: {} });
  expect(await records(client.images.GetCombinedImages())).toEqual([]);
  expect(await records(client.roles.queriesRolesV1())).not.toContain("auditor");
});

test("credentials have the customer and the scopes that were asked for", async () => {
  const { connect, post } = await open();
  await post("images", { repository: "of/parent" });
  const client = connect((await post("credentials", { cid: CHILD, scopes: ["svc-container-image:read"] })).body);
  expect(await records(client.images.GetCombinedImages())).toEqual([]);
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 403 });
});

test("the outbox, the requests and the customers are arrays", async () => {
  const { client, send } = await open();
  await client.users.createUserV1({ body: { uid: "kim@example.com" } });
  expect((await send("outbox")).body).toMatchObject([{ kind: "activation", to: "kim@example.com" }]);
  expect((await send("requests")).body).toMatchObject([{ status: 201 }, { operationId: "createUserV1" }]);
  expect((await send("customers")).body).toMatchObject([{ cid: PARENT }, { cid: CHILD }, { cid: SSO_CHILD }]);
});

test("faults, latency, the rate limit, quirks and revoking all take effect", async () => {
  const { sandbox, client, post } = await open();
  await post("faults", { operationId: "queryUserV1", status: 503, skip: 1 });
  await post("latency", { latencyMs: 3 });
  expect(await client.users.queryUserV1()).toMatchObject({ resources: [AVERY], meta: { query_time: 0.003 } });
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 503 });

  await post("quirks", { strictWindow: true });
  await expect(client.images.GetCombinedImages({ offset: 9_900, limit: 100 })).rejects.toThrow("at most 9999");

  await post("revoke-tokens");
  await client.users.queryUserV1();
  expect(sandbox.requests.slice(-3).map(({ status }) => status)).toEqual([401, 201, 200]);

  await post("rate-limit", { limit: 0, windowMs: 1 });
  await expect(client.users.queryUserV1()).rejects.toMatchObject({ status: 429 });
  await post("rate-limit", {});
  expect(await records(client.users.queryUserV1())).toEqual([AVERY]);
});

test.for([
  ["images", "{", "not valid JSON"],
  ["images", [], "body must be object"],
  ["images", { repository: "a", tags: "b" }, 'unknown field "tags"'],
  ["images", { repository: "a", base_image: { repository: "none" } }, "base_image names no image"],
  ["images", { repository: "a", packages: [{ name: "p", version: "1" }], failed_rules: ["9.9"] }, "failed_rules.0"],
  ["users", { uid: "kim@example.com", roles: ["emperor"] }, 'Unknown role "emperor"'],
  ["users", { uid: "avery.stone@example.com" }, "already"],
  ["alerts", { name: "a", severity: "Grave" }, "severity must be equal to one of"],
  ["alerts", { name: "a", severity: "Low", last_seen: "soon" }, "last_seen must be a valid Date or an ISO time"],
  ["roles", { name: "a", id: "read_only" }, "already exists"],
  ["credentials", { scopes: ["everything"] }, "everything"],
  ["faults", { operationId: "queryUsers", status: 500 }, 'Unknown operation "queryUsers"'],
  ["faults", { operationId: "queryUserV1" }, "status must be"],
  ["latency", { latencyMs: "5" }, "latencyMs must be integer"],
  ["rate-limit", { windowMs: 5 }, "limit must be"],
  ["quirks", { slow: true }, 'unknown field "slow"'],
])("%s refuses %j, and changes nothing", async ([route, body, message]) => {
  const { client, post } = await open();
  const everything = () =>
    Promise.all([
      records(client.users.queryUserV1()),
      records(client.roles.queriesRolesV1()),
      records(client.images.GetCombinedImages()),
      records(client.packages.ReadPackagesCombined()),
      records(client.alerts.SearchAndReadContainerAlerts()),
    ]);
  const before = await everything();
  expect(await post(route, body)).toEqual({
    status: 400,
    body: { errors: [{ code: 400, message: expect.stringContaining(message) }] },
  });
  expect(await everything()).toEqual(before);
});

test("a wrong route, method or content type is refused", async () => {
  const { send, post } = await open();
  const replies = [
    await send("nothing"),
    await send("reset"),
    await post("reset", "{}", { "content-type": "text/plain" }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 405, 415]);
});

test.for([{ origin: "http://localhost:5174" }, { origin: "null" }, { "sec-fetch-site": "cross-site" }])(
  "a page that sends %j may use the API, but not the control routes",
  async (headers) => {
    const { url, connect, send, post } = await open({}, { cors: ORIGIN });
    expect((await post("images", { repository: "a" }, headers)).status).toBe(403);
    expect((await send("requests", { headers })).status).toBe(403);
    expect(await records(connect({ baseUrl: url, fetch: undefined, headers }).images.GetCombinedImages())).toEqual([]);
    expect((await fetch(url, { method: "OPTIONS", headers })).headers.has("access-control-allow-origin")).toBe(false);
  },
);

test("an allowed origin gets a preflight and may use the control routes", async () => {
  const { url, post } = await open({}, { cors: [`${ORIGIN}/`] });
  const { status, headers } = await fetch(`${url}/users/entities/users/v1`, {
    method: "OPTIONS",
    headers: { origin: ORIGIN },
  });
  expect([status, headers.get("access-control-allow-origin")]).toEqual([204, ORIGIN]);
  expect((await post("reset", {}, { origin: ORIGIN })).status).toBe(200);
});

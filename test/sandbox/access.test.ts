import { describe, expect, test } from "vitest";
import { logIn, tour } from "../../scripts/lib/tour.js";
import { AVERY, bareCaller, CHILD, openSandbox, PARENT, records, SSO_CHILD } from "../support/sandbox.js";
import { parameter } from "../support/spec.js";

const EMAILS = "/users/queries/emails-by-cid/v1";

describe("a child customer", () => {
  const { sandbox, client: parent, connect } = openSandbox();
  const children = {
    member_cid: connect({ memberCid: CHILD }),
    "its own credentials": connect(sandbox.addCredentials({ cid: CHILD })),
  };

  test.for(Object.entries(children))("logged in with %s sees only what is its own", async ([, child]) => {
    const lists = tour.filter(
      ({ method, query }) => method === "GET" && !query.user_uuid && !query.ids && !query.uid && !query.cid,
    );
    for (const { group, id } of lists) {
      const own = await records(child[group][id]());
      expect(JSON.stringify(own)).not.toMatch(
        new RegExp(`${PARENT}|${SSO_CHILD}|core-|labs-|${AVERY}|avery.stone@|e5d8a3b0`),
      );
      // Where the parent can filter by customer, it gets the same answer. A child is not its own child, though.
      if (parameter(id, "filter")?.["x-fql-fields"].cid && id !== "queryChildren") {
        expect([id, own]).toEqual([id, await records(parent[group][id]({ filter: `cid:'${CHILD}'` }))]);
      }
    }
  });

  test.for([PARENT, SSO_CHILD, "f".repeat(32)])("cannot select the customer %s", async (cid) => {
    const child = children.member_cid;
    const [user_uuid] = await records(child.users.queryUserV1());
    const attempts = [
      child.users.createUserV1({ body: { uid: "a@example.com", cid } }),
      child.roles.combinedUserRolesV1({ user_uuid, cid }),
      child.roles.queriesRolesV1({ cid }),
      child.roles.entitiesRolesV1({ ids: "read_only", cid }),
      child.roles.userRolesActionV1({ body: { action: "grant", cid, uuid: user_uuid, role_ids: "read_only" } }),
      child.images.CombinedImageIssuesSummary({ cid, image_digest: "d".repeat(64) }),
      child.images.CombinedImageVulnerabilitySummary({ cid, image_digest: "d".repeat(64) }),
      connect({ ...sandbox.addCredentials({ cid: CHILD }), memberCid: cid }).users.queryUserV1(),
    ];
    expect((await Promise.allSettled(attempts)).map(({ reason }) => reason?.status)).toEqual(Array(8).fill(403));
  });

  test("cannot reach its parent's records by ID", async () => {
    const child = children.member_cid;
    const stops = tour.filter(({ query, body }) => /7c1e4b52|e5d8a3b0|avery/.test(JSON.stringify([query, body])));
    for (const { group, id, query, body } of stops.filter(({ id }) => id !== "retrieveUsersGETV1")) {
      const parameters = {
        ...query,
        ...(query.cid && { cid: "" }),
        ...(body && { body: body.cid ? { ...body, cid: CHILD } : body }),
      };
      await expect(child[group][id](parameters)).rejects.toThrow(/there is no (user|base image)|invalid user uuid/);
    }
    expect(await records(child.users.retrieveUsersGETV1({ body: { ids: AVERY } }))).toEqual([]);
  });

  test("is reached by the parent through the V1 operations only", async () => {
    const [user_uuid] = await records(children.member_cid.users.queryUserV1());
    await expect(parent.users.UpdateUser({ user_uuid, body: { firstName: "A" } })).rejects.toMatchObject({
      status: 404,
    });
    expect(await records(parent.users.updateUserV1({ user_uuid, body: { firstName: "A" } }))).toMatchObject([
      { cid: CHILD },
    ]);
  });
});

describe("scopes", () => {
  test.for([
    [["svc-container-image:read"], ["packages", "compliance", "alerts", "images GET"]],
    [["Falcon Container Image: Write"], ["compliance", "images POST", "images DELETE"]],
    [[], ["compliance"]],
  ])("%j allow %j", async ([scopes, allowed]) => {
    const { sandbox, connect } = openSandbox();
    const client = connect(sandbox.addCredentials({ scopes }));
    for (const { group, id, method, query, body } of tour) {
      const status = await client[group][id]({ ...query, ...(body && { body }) }).then(
        () => "allowed",
        (error) => error.status,
      );
      // Packages and alerts have no OAuth name for their scope, but share the console's name with images.
      expect([id, status]).toEqual([
        id,
        allowed.includes(group) || allowed.includes(`${group} ${method}`) ? "allowed" : 403,
      ]);
    }
  });

  test("reading users does not allow writing them", async () => {
    const { sandbox, connect } = openSandbox();
    const { users } = connect(sandbox.addCredentials({ scopes: ["User management: Read"] }));
    expect(await users.listUsers().toArray()).toHaveLength(40);
    await expect(users.deleteUserV1({ user_uuid: AVERY })).rejects.toMatchObject({ status: 403 });
    expect(() => sandbox.addCredentials({ scopes: ["everything"] })).toThrow("Allowed: User management: Read");
  });
});

describe("tokens", () => {
  test("expire on the sandbox's clock, and the client logs in again", async () => {
    const { sandbox, clock, client } = openSandbox();
    const call = await bareCaller(sandbox.clientOptions);
    await client.users.queryUserV1();
    clock.now += 1_798_000;
    expect((await call(EMAILS)).status).toBe(200);
    clock.now += 1000;
    expect((await call(EMAILS)).status).toBe(401);
    await client.users.queryUserV1();
    sandbox.revokeTokens();
    await client.users.queryUserV1();
    expect(sandbox.requests.slice(-6).map(({ status }) => status)).toEqual([401, 201, 200, 401, 201, 200]);
  });

  test("cannot be revoked by another API client", async () => {
    const { sandbox } = openSandbox();
    const { fetch, baseUrl } = sandbox.clientOptions;
    const token = await logIn(sandbox.clientOptions);
    const other = sandbox.addCredentials();
    const headers = { authorization: `Basic ${btoa(`${other.clientId}:${other.clientSecret}`)}` };
    await fetch(`${baseUrl}/oauth2/revoke`, { method: "POST", headers, body: new URLSearchParams({ token }) });
    expect((await fetch(baseUrl + EMAILS, { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);
  });

  test("are issued and revoked with HTTP Basic", async () => {
    const { fetch, baseUrl, clientId, clientSecret } = openSandbox().sandbox.clientOptions;
    const post = (path, form, secret = clientSecret) =>
      fetch(baseUrl + path, {
        method: "POST",
        body: new URLSearchParams(form),
        headers: { authorization: `Basic ${btoa(`${clientId}:${secret}`)}` },
      });
    const issued = await post("/oauth2/token", { grant_type: "client_credentials" });
    const { access_token: token, ...rest } = await issued.json();
    const use = async () => (await fetch(baseUrl + EMAILS, { headers: { authorization: `Bearer ${token}` } })).status;
    expect([issued.status, rest]).toEqual([201, { expires_in: 1799, token_type: "bearer" }]);

    expect([(await post("/oauth2/revoke", { token }, "wrong")).status, await use()]).toEqual([401, 200]);
    expect([Object.keys(await (await post("/oauth2/revoke", { token })).json()), await use()]).toEqual([["meta"], 401]);
    expect((await post("/oauth2/token", { grant_type: "password" })).status).toBe(400);
  });

  test.for([
    [{ clientId: "unknown" }, 400],
    [{ clientSecret: "wrong" }, 403],
  ])("are refused for %j", async ([credentials, status]) => {
    await expect(openSandbox().connect(credentials).users.queryUserV1()).rejects.toMatchObject({
      name: "AuthError",
      status,
    });
  });
});

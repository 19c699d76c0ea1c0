// The planners and applyPlan, as an app calls them.
import {
  AmbiguousUserError,
  applyPlan,
  IncompletePlanError,
  IncompleteReviewError,
  listGrants,
  planGrant,
  planRevocation,
  planSync,
  reviewAccess,
  UnknownUserError,
  UnlistedChildrenError,
  UnsafeChangeError,
} from "container-security-client/jobs";
import { describe, expect, test } from "vitest";
import { CHILD, openSandbox, PARENT, SSO_CHILD } from "../support/sandbox.js";
import { failure, ok, rejection, stubClient, useFakeTimers } from "../support/stub.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const KIM = "kim@example.com";
const USER_SCOPES = ["User management: Read", "User management: Write"];
const timeIn = (ms) => new Date(Date.now() + ms).toISOString().replace(/\.\d+/, "");

function withKim(more, scopes) {
  const { sandbox, connect, client: admin } = openSandbox({ images: 0, users: 0, now: Date.now });
  const kim = sandbox.addUser({ uid: KIM, first_name: "Kim", roles: ["read_only"], ...more });
  return {
    sandbox,
    kim,
    client: connect(sandbox.addCredentials({ scopes })),
    writes: () => sandbox.requests.filter(({ operationId }) => /^(create|update|delete|userRoles)/.test(operationId)),
    held: async (user = KIM) =>
      (await listGrants(admin, user)).map(({ cid, role_id }) => `${cid[0]} ${role_id}`).sort(),
  };
}

test("a plan is plain data with the before and the after, and planning writes nothing", async () => {
  const [old, expires] = [timeIn(2 * DAY), timeIn(3 * DAY)];
  const { client, kim, writes } = withKim({ grants: [{ role_id: "image_admin", expires_at: old }] });
  const { changes } = await planGrant(client, {
    user: "KIM@example.com",
    roles: ["image admin"],
    expires: new Date(expires),
  });
  const [reader, admin] = [
    { id: "read_only", name: "Read Only", expires: null },
    { id: "image_admin", name: "Image Admin" },
  ];
  const names = { firstName: "Kim", lastName: "" };
  expect([JSON.parse(JSON.stringify(changes)), writes()]).toEqual([
    [
      {
        kind: "grant",
        email: KIM,
        uuid: kim.uuid,
        cid: PARENT,
        roles: [{ ...admin, expires }],
        before: { ...names, roles: expect.arrayContaining([reader, { ...admin, expires: old }]) },
        after: { ...names, roles: [reader, { ...admin, expires }] },
      },
    ],
    [],
  ]);
});

test("a grant never shortens one, and the refusal gives the present expiry", async () => {
  const expires_at = timeIn(26 * DAY);
  const { client } = withKim({ grants: [{ role_id: "image_admin", expires_at }] });
  for (const [role, present] of [
    ["image_admin", expires_at],
    ["read_only", "for good"],
  ]) {
    const error = await rejection(planGrant(client, { user: KIM, roles: [role], durationMs: 8 * HOUR }));
    expect([error instanceof UnsafeChangeError, error.message]).toEqual([true, expect.stringContaining(present)]);
  }
});

test("a duration stays between an hour and seven days while the request travels", async () => {
  useFakeTimers();
  const { client } = withKim();
  const aheadOf = async (durationMs) =>
    Date.parse(
      (await planGrant(client, { user: KIM, roles: ["image_admin"], durationMs })).changes[0].roles[0].expires,
    ) - Date.now();
  expect(await aheadOf(HOUR)).toSatisfy((ms) => ms > HOUR + 10_000 && ms < HOUR + 60_000);
  expect(await aheadOf(7 * DAY)).toSatisfy((ms) => ms < 7 * DAY - 10_000 && ms > 7 * DAY - 60_000);
});

test("a leaver loses every direct grant, and what a group gives is in the error", async () => {
  const grants = [
    { role_id: "account_admin", cid: CHILD, expires_at: timeIn(DAY) },
    { role_id: "image_admin", cid: SSO_CHILD, grant_type: "inherited" },
  ];
  const { client, held } = withKim({ grants });
  const error = await rejection(applyPlan(client, await planRevocation(client, { user: KIM, all: true })));
  expect(error).toBeInstanceOf(IncompletePlanError);
  expect([error, await held()]).toMatchObject([
    { made: [{ cid: PARENT }, { cid: CHILD }], failed: [], remaining: [{ cid: SSO_CHILD, role_id: "image_admin" }] },
    ["2 image_admin"],
  ]);
});

test("the grant that remains is the one in the other customer", async () => {
  const { client } = withKim({ grants: [{ role_id: "read_only", cid: CHILD }] });
  for (const [customer, other] of [
    [PARENT, CHILD],
    [CHILD, PARENT],
  ]) {
    const plan = await planRevocation(client, { user: KIM, roles: ["read_only"], customer });
    expect(plan).toMatchObject({ changes: [{ cid: customer }], remaining: [{ cid: other }] });
  }
});

test.for([
  [true, undefined, []],
  [false, IncompletePlanError, ["0 read_only"]],
])(
  "a revoke whose reply is lost, and which ran (%s), is read back and sent once",
  async ([afterApply, thrown, left]) => {
    const { sandbox, client, writes, held } = withKim();
    sandbox.failNext("userRolesActionV1", { status: 502, afterApply });
    const error = await applyPlan(client, await planRevocation(client, { user: KIM, roles: ["read_only"] })).catch(
      (e) => e,
    );
    expect([error?.constructor, await held(), writes().length]).toEqual([thrown, left, 1]);
  },
);

test.for([
  ["userRolesActionV1", "CombinedUserRolesV2", (client) => planRevocation(client, { user: KIM, roles: ["read_only"] })],
  ["deleteUserV1", "queryUserV1", (client) => planSync(client, { people: [], maxDeletes: 1 })],
])("an outage that loses %s and empties %s confirms nothing", async ([write, read, planner]) => {
  const { sandbox, client } = withKim({ roles: ["read_only", "image_admin"] });
  const plan = await planner(client);
  sandbox.failNext(write, { status: 502 });
  sandbox.failNext(read, { kind: "empty-page", times: 9 });
  await expect(applyPlan(client, plan)).rejects.toBeInstanceOf(Error);
});

describe("a key that may not list the children", () => {
  const ADMIN_OF_CHILD = { grants: [{ role_id: "read_only", cid: CHILD }] };

  test("does what it can, and fails with both ways on", async () => {
    const { client, held } = withKim(ADMIN_OF_CHILD, USER_SCOPES);
    const errors = [
      await rejection(listGrants(client, KIM)),
      await rejection(reviewAccess(client)),
      await rejection(applyPlan(client, await planRevocation(client, { user: KIM, all: true }))),
    ];
    expect(errors.map((error) => error.constructor)).toEqual([
      UnlistedChildrenError,
      IncompleteReviewError,
      IncompletePlanError,
    ]);
    for (const { message } of errors) expect(message).toMatch(/Flight Control: Read.*children: \[\]/);
    expect(errors[1].rows.map(({ username }) => username)).toEqual(["NOT REVIEWED", KIM]);
    expect([JSON.stringify(errors[1]).includes(KIM), await held()]).toEqual([false, ["1 read_only"]]);
  });

  test("works if it is told of them", async () => {
    const { client, held } = withKim(ADMIN_OF_CHILD, USER_SCOPES);
    expect(await listGrants(client, KIM, { children: [] })).toHaveLength(1);
    await applyPlan(
      client,
      await planRevocation(client, { user: KIM, all: true, children: [`${CHILD.toUpperCase()}-1A`] }),
    );
    expect(await held()).toEqual([]);
  });

  test("needs neither in a child", async () => {
    const { client, held } = withKim({ cid: CHILD }, USER_SCOPES);
    expect(await reviewAccess(client.forCustomer(CHILD))).toMatchObject([{ username: KIM, cid: CHILD }]);
    await applyPlan(client, await planRevocation(client, { user: KIM, roles: ["read_only"], customer: CHILD }));
    expect(await held()).toEqual([]);
  });

  test("does not take the parent for a child when that is named", async () => {
    const { client } = withKim(ADMIN_OF_CHILD, USER_SCOPES);
    const plan = await planRevocation(client, { user: KIM, roles: ["read_only"], customer: PARENT });
    expect(plan.hasUnlistedChildren).toBe(true);
  });
});

test("a child's user is not taken for one whose creation got no reply", async () => {
  const { sandbox, client, held } = withKim();
  sandbox.addUser({ uid: "lee@example.com", cid: CHILD, roles: ["read_only"] });
  sandbox.failNext("createUserV1", { status: 502 });
  const plan = await planSync(client, {
    people: [{ email: "lee@example.com", roles: ["account_admin"] }],
    addOnly: true,
  });
  expect([await rejection(applyPlan(client, plan)), await held("lee@example.com")]).toMatchObject([
    { made: [], failed: [{ change: { kind: "create" } }], skipped: [{ kind: "grant" }] },
    ["1 read_only"],
  ]);
});

test("the last admin keeps the role if her successor, who is listed after her, cannot be created", async () => {
  const { sandbox, client, held } = withKim({ roles: ["account_admin"] });
  sandbox.failNext("createUserV1", { status: 400 });
  const people = [
    { email: KIM, roles: ["read_only"] },
    { email: "new@example.com", roles: ["account_admin"] },
  ];
  await rejection(applyPlan(client, await planSync(client, { people })));
  expect(await held()).toEqual(["0 account_admin", "0 read_only"]);
});

test("a sync past maxDeletes can be shown, and is not applied", async () => {
  const { client, writes } = withKim();
  const plan = await planSync(client, { people: [{ email: "new@example.com", roles: [] }] });
  const error = await rejection(applyPlan(client, plan));
  expect([plan.changes.length, error.constructor, writes()]).toEqual([2, UnsafeChangeError, []]);
  expect(error.message).toMatch(/addOnly.*maxDeletes/);
});

test("the review says who has a second factor", async () => {
  const { sandbox, client } = withKim({ factors: ["TOTP"] });
  sandbox.addUser({ uid: "lee@example.com" });
  expect((await reviewAccess(client)).map((row) => [row.role, Object.entries(row).at(-1)])).toEqual([
    ["Read Only", ["mfa", true]],
    [null, ["mfa", false]],
  ]);
});

test("an unknown user is an error of its own", async () => {
  const { client } = withKim();
  const user = "im@example.com";
  for (const job of [
    () => listGrants(client, user),
    () => planRevocation(client, { user, all: true, customer: CHILD }),
  ])
    await expect(job()).rejects.toBeInstanceOf(UnknownUserError);
});

test("a signal stops each job with its own reason", async () => {
  const { client, writes } = withKim();
  const signal = AbortSignal.abort("stop");
  const plan = await planGrant(client, { user: KIM, roles: ["image_admin"] });
  const outcomes = await Promise.allSettled([
    planGrant(client, { user: KIM, roles: ["image_admin"], signal }),
    planRevocation(client, { user: KIM, all: true, signal }),
    planSync(client, { people: [], signal }),
    reviewAccess(client, { signal }),
    applyPlan(client, plan, { signal }),
  ]);
  expect([outcomes.map(({ reason }) => reason), writes()]).toEqual([Array(5).fill("stop"), []]);
});

test.for([
  [planGrant, { user: "", roles: ["read_only"] }, "user must be text, and must not be blank"],
  [listGrants, "", "must not be blank"],
  [planGrant, { user: KIM, roles: ["read_only"], expires: null }, "a Date in the future"],
  [planGrant, { user: KIM, roles: ["read_only"], expires: new Date(0) }, "a Date in the future"],
  [planGrant, { user: KIM, roles: ["read_only"], expires_at: new Date(9e12) }, '"expires_at" is unknown'],
  [planGrant, { user: KIM, roles: ["read_only"], durationMs: NaN }, "durationMs must be"],
  [planRevocation, { user: KIM }, "roles must be"],
  [planRevocation, { user: KIM, roles: [] }, "roles must be"],
  [planRevocation, { user: KIM, all: "false" }, "true or false"],
  [planRevocation, { user: KIM, all: true, roles: ["read_only"] }, "left out"],
  [planRevocation, { user: KIM, all: true, customer: "" }, "must not be blank"],
  [planRevocation, { user: KIM, all: true, children: ["abc"] }, "32 hex digits"],
  [planSync, { people: [{ email: KIM }] }, "people[0].roles must be an array"],
  [planSync, { people: [{ email: KIM, roles: [], first_name: "K" }] }, '"first_name" is unknown'],
  [planSync, { people: [], maxDeletes: "5" }, "maxDeletes must be"],
  [applyPlan, Promise.resolve(), "plan must be"],
])("bad input is refused (%#)", async ([job, input, message]) => {
  expect(await rejection(job(withKim().client, input))).toMatchObject({
    name: "ValidationError",
    message: expect.stringContaining(message),
  });
});

describe("on a plain stub", () => {
  const listOf = (...rows) => ok(rows, { pagination: { total: rows.length } });

  /** Its filters heed letter case, and only a login to the child sees the child's users. */
  function directory(users) {
    return stubClient(({ method, url: { pathname }, query, headers }) => {
      const seen = users.filter(({ cid }) => (cid === CHILD) === (headers.authorization !== "Bearer token-number-1"));
      if (pathname.includes("queries/users"))
        return listOf(...seen.filter(({ uid }) => query.filter?.includes(uid) ?? true).map(({ uuid }) => uuid));
      if (pathname.includes("users/GET")) return ok(seen);
      if (pathname.includes("queries/roles")) return ok(["a", "b"]);
      if (pathname.includes("roles/GET")) return ok([{ id: "a" }, { id: "b" }]);
      if (pathname.includes("combined/user-roles")) return listOf({ role_id: "a", cid: query.cid ?? PARENT });
      return method === "GET" ? failure(404) : ok([{ uuid: "new", cid: PARENT }]);
    });
  }
  const writesIn = (calls) =>
    calls
      .filter(({ method, url }) => method !== "GET" && !url.pathname.includes("/GET/"))
      .map(({ method, url, body }) => [method, url.pathname + url.search, body && JSON.parse(body)]);

  test("two users with one address are refused by every planner", async () => {
    const { client } = directory([KIM, "Kim@example.com"].map((uid, at) => ({ uuid: `u${at}`, uid, cid: PARENT })));
    for (const job of [
      () => planGrant(client, { user: KIM, roles: ["b"] }),
      () => planRevocation(client, { user: KIM, all: true }),
      () => planSync(client, { people: [{ email: KIM, roles: ["b"] }], addOnly: true }),
    ]) {
      const error = await rejection(job());
      expect([error.constructor, error.uuids]).toEqual([AmbiguousUserError, ["u0", "u1"]]);
    }
  });

  test("a sync sends these writes, in this order", async () => {
    const { client, calls } = directory(
      [KIM, "old@example.com"].map((uid, at) => ({ uuid: `u${at}`, uid, cid: PARENT })),
    );
    const people = [
      { email: KIM, lastName: "Lee", roles: ["b"] },
      { email: "New@example.com", firstName: "N", roles: ["a"] },
    ];
    await applyPlan(client, await planSync(client, { people, maxDeletes: 1 }));
    const [USERS, ROLES] = ["/user-management/entities/users/v1", "/user-management/entities/user-role-actions/v1"];
    expect(writesIn(calls)).toEqual([
      ["PATCH", `${USERS}?user_uuid=u0`, { first_name: "", last_name: "Lee" }],
      ["POST", ROLES, { action: "grant", cid: PARENT, uuid: "u0", role_ids: ["b"] }],
      ["POST", USERS, { uid: "New@example.com", cid: PARENT, first_name: "N" }],
      ["POST", ROLES, { action: "grant", cid: PARENT, uuid: "new", role_ids: ["a"] }],
      ["POST", ROLES, { action: "revoke", cid: PARENT, uuid: "u0", role_ids: ["a"] }],
      ["DELETE", `${USERS}?user_uuid=u1`, undefined],
    ]);
  });

  test("a user whom only the child can see is changed through the child's login", async () => {
    const { client, calls } = directory([{ uuid: "u0", uid: KIM, cid: CHILD }]);
    await applyPlan(client, await planGrant(client, { user: KIM, roles: ["b"], customer: CHILD }));
    expect([writesIn(calls).length, calls.at(-1).headers.authorization]).toEqual([1, "Bearer token-number-2"]);
  });
});

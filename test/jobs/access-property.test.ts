// Random plans on random parents and children, where one write fails or loses its reply.
import { createClient } from "container-security-client";
import { applyPlan, planGrant, planRevocation, planSync } from "container-security-client/jobs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf } from "../support/wide.js";

const CIDS = ["0", "1", "2"].map((digit) => digit.repeat(32));
const [PARENT] = CIDS;
const ROLES = ["admin", "reader"];
const [SOON, LATER, LATEST] = [2997, 2998, 2999].map((year) => `${year}-01-01T00:00:00Z`);

const [cid, role] = [fc.constantFrom(...CIDS), fc.constantFrom(...ROLES)];
const address = fc.constantFrom("ann@example.com", "bob@example.com", "cy@example.com");
const grant = fc.record({
  cid,
  role_id: role,
  grant_type: fc.constantFrom("direct", "direct", "inherited"),
  expires_at: fc.constantFrom(undefined, undefined, SOON, LATEST),
});
const user = fc.record({
  uid: fc.oneof({ arbitrary: address, weight: 9 }, { arbitrary: fc.constant("Ann@example.com"), weight: 1 }),
  cid: fc.constantFrom(PARENT, PARENT, ...CIDS),
  grants: fc.uniqueArray(grant, {
    maxLength: 6,
    size: "max",
    selector: (each) => each.cid + each.role_id + each.grant_type,
  }),
});
const tenants = fc
  .uniqueArray(user, { minLength: 1, maxLength: 4, selector: ({ uid, cid }) => uid + cid })
  .map((users) =>
    users.map((each, at) => ({
      ...each,
      uuid: `user-${at}`,
      first_name: "Old",
      // Only a parent's user holds roles elsewhere, and nobody inherits one at home.
      grants: each.grants.filter((held) =>
        held.cid === each.cid ? held.grant_type === "direct" : each.cid === PARENT,
      ),
    })),
  );

const target = { user: address, customer: fc.constantFrom(undefined, undefined, ...CIDS) };
const someRoles = fc.subarray(ROLES, { minLength: 1 });
const person = fc.record({ email: address, firstName: fc.constantFrom("", "New"), roles: fc.subarray(ROLES) });
const tasks = fc.oneof(
  fc.tuple(
    fc.constant(planGrant),
    fc.record({ ...target, roles: someRoles, expires: fc.constantFrom(undefined, new Date(LATER)) }),
  ),
  fc.tuple(fc.constant(planRevocation), fc.record({ ...target, roles: someRoles })),
  fc.tuple(fc.constant(planRevocation), fc.record({ ...target, all: fc.constant(true) })),
  fc.tuple(
    fc.constant(planSync),
    fc.record({
      people: fc.uniqueArray(person, { selector: ({ email }) => email }),
      addOnly: fc.boolean(),
      maxDeletes: fc.constant(9),
    }),
  ),
);
const faults = fc.record({
  at: fc.constantFrom(0, 0, 1, 2, 3, 9),
  kind: fc.constantFrom("is refused", "is lost before it runs", "is lost after it runs"),
  mayListChildren: fc.constantFrom(true, true, true, false),
});

/** Knows nothing of the sandbox. It changes `users` in place, and notes each write. */
function serve(users, fault, writes) {
  const list = (resources) => Response.json({ resources, meta: { pagination: { total: resources.length } } });
  const refuse = (status) => Response.json({ errors: [{ code: status, message: "No." }] }, { status });
  const find = (id) => users.find(({ uuid }) => uuid === id);

  function run(method, id, body) {
    if (method === "DELETE") return void users.splice(users.indexOf(find(id)), 1);
    if (method === "PATCH") return void Object.assign(find(id), body);
    if (body.uid) return users[users.push({ cid: PARENT, ...body, uuid: `new-${body.uid}`, grants: [] }) - 1];
    const { action, cid, uuid, role_ids, expires_at } = body;
    const isReplaced = (held) => held.cid === cid && held.grant_type === "direct" && role_ids.includes(held.role_id);
    const added =
      action === "grant" ? role_ids.map((role_id) => ({ cid, role_id, grant_type: "direct", expires_at })) : [];
    find(uuid).grants = [...find(uuid).grants.filter((held) => !isReplaced(held)), ...added];
  }

  return async (url, { method, body: text }) => {
    const { pathname: path, searchParams: query } = new URL(url);
    if (path.endsWith("/token"))
      return text.includes(`member_cid=${PARENT}`) ? refuse(403) : Response.json({ access_token: "the-token" });
    const body = text && JSON.parse(text);
    if (path.includes("children")) return fault.mayListChildren ? list(CIDS.slice(1)) : refuse(403);
    if (path.includes("queries/users")) return list(users.map(({ uuid }) => uuid));
    if (path.includes("users/GET")) return list(users);
    if (path.includes("queries/roles")) return list(ROLES);
    if (path.includes("roles/GET")) return list(ROLES.map((id) => ({ id, cid: PARENT })));
    if (path.includes("combined/user-roles")) {
      const isAsked = (held) =>
        held.cid === (query.get("cid") ?? PARENT) &&
        (query.get("direct_only") !== "true" || held.grant_type === "direct");
      return list(find(query.get("user_uuid")).grants.filter(isAsked));
    }

    const kind = writes.length === fault.at ? fault.kind : undefined;
    const hasRun = !kind || kind === "is lost after it runs";
    writes.push({ text: `${method} ${url} ${text}`, takes: method === "DELETE" || body.action === "revoke", hasRun });
    const created = hasRun && run(method, query.get("user_uuid"), body);
    return kind ? refuse(kind === "is refused" ? 400 : 502) : list(created ? [created] : []);
  };
}

const endOf = ({ expires_at }) => expires_at ?? "never";
const directIn = ({ grants }, where) => grants.filter((held) => held.cid === where && held.grant_type === "direct");
const lastingIds = (holder) =>
  directIn(holder, PARENT)
    .filter((held) => !held.expires_at)
    .map(({ role_id }) => role_id)
    .sort();

function checkSynced({ people, addOnly }, users) {
  const own = users.filter((each) => each.cid === PARENT);
  for (const { email, firstName, roles } of people) {
    const [found, ...twins] = own.filter(({ uid }) => uid.toLowerCase() === email);
    expect([lastingIds(found), twins]).toEqual([addOnly ? expect.arrayContaining(roles) : roles, []]);
    if (firstName && !addOnly) expect(found.first_name).toBe(firstName);
  }
  if (!addOnly) expect(own).toHaveLength(people.length);
}

function checkAsAsked(planner, request, users) {
  if (planner === planSync) return checkSynced(request, users);
  const [found, ...twins] = users.filter(({ uid }) => uid.toLowerCase() === request.user);
  expect(twins).toEqual([]);
  if (planner === planGrant) {
    const ends = request.roles.map((id) =>
      endOf(directIn(found, request.customer ?? found.cid).find((held) => held.role_id === id)),
    );
    return expect(ends).toEqual(request.roles.map(() => (request.expires ? LATER : "never")));
  }
  const isMeant = (held) =>
    request.all ? held.cid === (request.customer ?? held.cid) : request.roles.includes(held.role_id);
  expect(found.grants.filter(isMeant)).toEqual([]);
}

/** Each user's name and grants, but for those in the places that a change names. */
function outside(changes, users) {
  const about = (each) => changes.filter(({ uuid, email }) => (uuid ?? `new-${email}`) === each.uuid);
  const has = (each, ...kinds) => about(each).some(({ kind }) => kinds.includes(kind));
  const isPlanned = (each, held) =>
    held.grant_type === "direct" &&
    about(each).some((change) => change.cid === held.cid && change.roles.some(({ id }) => id === held.role_id));
  return users
    .filter((each) => !has(each, "create", "delete"))
    .map((each) => [
      each.uuid,
      has(each, "rename") || each.first_name,
      each.grants.filter((held) => !isPlanned(each, held)),
    ]);
}

test("a plan changes only what it shows, takes nothing after a failure, repeats no write, and succeeds only in full", async () => {
  const seen = new Set();
  const isSafe = fc.asyncProperty(tenants, tasks, faults, async (before, [planner, request], fault) => {
    const [users, writes] = [structuredClone(before), []];
    const login = { baseUrl: "https://api.example.com", clientId: "the-id", clientSecret: "the-secret" };
    const client = createClient({ ...login, fetch: serve(users, fault, writes) });
    const plan = await planner(client, request).catch((error) => {
      expect(["UnknownUserError", "AmbiguousUserError", "UnsafeChangeError", "AuthError"]).toContain(error.name);
    });
    expect(writes).toEqual([]);
    if (!plan) return;
    const error = await applyPlan(client, plan).catch((thrown) => thrown);

    expect(outside(plan.changes, users)).toEqual(outside(plan.changes, before));
    const failedAt = writes.findIndex(({ hasRun }) => !hasRun);
    if (failedAt >= 0)
      expect(
        writes.filter(({ takes }, at) => takes && at !== failedAt && (at > failedAt || !writes[failedAt].takes)),
      ).toEqual([]);
    expect(new Set(writes.map(({ text }) => text)).size).toBe(writes.length);
    if (planner === planSync)
      expect(users.filter((each) => each.cid !== PARENT)).toEqual(before.filter((each) => each.cid !== PARENT));
    if (planner === planGrant || request.addOnly) {
      for (const old of before) {
        const now = users.find(({ uuid }) => uuid === old.uuid);
        for (const held of old.grants)
          expect(
            directIn(now, held.cid)
              .concat(now.grants.filter((each) => each.grant_type !== "direct"))
              .some((each) => each.role_id === held.role_id && endOf(each) >= endOf(held)),
          ).toBe(true);
      }
    }
    if (error) expect(error.name).toBe("IncompletePlanError");
    else checkAsAsked(planner, request, users);
    // A lost reply alone is no failure.
    if (failedAt < 0 && plan.changes.every(({ kind }) => kind !== "delete")) expect(error?.failed ?? []).toEqual([]);
    seen.add(`${planner.name} ${Boolean(error)} ${writes.length > fault.at}`);
  });
  await fc.assert(isSafe, { seed: 44, numRuns: runsOf(1500) });
  // Each planner has succeeded and failed with a fault, and succeeded without one. A revocation can also fail without.
  expect(seen.size).toBe(10);
});

import type { operations } from "../../../generated/schema.js";
import type { Readers } from "../fql/matcher.js";
import { badRequest, quoted } from "../refusal.js";
import { formatTime, parseTime } from "../time.js";
import type { Grant, Role, User } from "../world/model.js";
import { rolesOf } from "../world/seed-users.js";
import { canSee } from "../world/world.js";
import { type Answer, type Context, type Handlers, type Schemas, selectCustomer, unknownRecord } from "./context.js";
import { matcherOf, paged, sorted, sortKeyOf, type SortKeys } from "./listing.js";
import { currentGrants, managedUser, ownUser } from "./user-views.js";

const MANAGING_GROUPS = {
  cid_group_id: "9d41c07be2a5486f8b3e61d7a0c5f294",
  cid_group_name: "All children",
  user_group_id: "4e8a2c60d1f74b93a5c7e09b3d6f1a82",
  user_group_name: "Managed services",
};

const grantFields: Readers<Grant> & SortKeys<Grant> = {
  cid: (grant) => grant.cid,
  expires_at: (grant) => grant.expiresAt,
  role_id: (grant) => grant.role.id,
  role_name: (grant) => grant.role.name,
  type: (grant) => grant.type,
  // A list has the grants of one user.
  user_uuid: () => "",
};

const toGrant = (user: User, { cid, role, type }: Grant): Schemas["Grant"] => ({
  uuid: user.uuid,
  cid,
  role_id: role.id,
  role_name: role.name,
  grant_type: type,
  ...(type === "inherited" && { parent_cid: user.cid, ...MANAGING_GROUPS }),
});

const toGrantV2 = (user: User, held: Grant): Schemas["GrantV2"] => ({
  ...toGrant(user, held),
  expires_at: held.expiresAt === undefined ? undefined : formatTime(held.expiresAt),
  user_type: "standard",
});

const toLegacyRole = ({ id, name, description, cid }: Role): Schemas["LegacyRole"] => ({
  id,
  display_name: name,
  description,
  cid,
});

const toRole = (role: Role): Schemas["Role"] => ({
  ...toLegacyRole(role),
  is_global: !role.cid,
  type: role.cid ? "custom" : "default",
});

function findRoles(context: Context, cid: string, ids: string[]): Role[] {
  return [...new Set(ids)].map(
    (id) => rolesOf(cid).find((role) => role.id === id) ?? unknownRecord(context, "role", id),
  );
}

const grantsIn = ({ now }: Context, user: User, cid: string): Grant[] =>
  currentGrants(user, now).filter((grant) => grant.cid === cid);

const heldRoleIds = (context: Context, user: User): string[] =>
  grantsIn(context, user, context.viewer).map((grant) => grant.role.id);

const isDirect = (grant: Grant): boolean => grant.type === "direct";

/** Gives how many grants were made. Granting a role again replaces its expiry. */
function grant(context: Context, user: User, cid: string, ids: string[], expiresAt?: number): number {
  if (!canSee(user.cid, cid)) badRequest(`a user of the customer ${user.cid} cannot hold roles in ${cid}`);
  const roles = findRoles(context, cid, ids);
  const kept = user.grants.filter((old) => !(isDirect(old) && old.cid === cid && roles.includes(old.role)));
  user.grants = [...kept, ...roles.map((role): Grant => ({ cid, role, type: "direct", expiresAt }))];
  return roles.length;
}

/** Gives how many grants were removed. A role that the user does not hold is passed over. */
function revoke(context: Context, user: User, cid: string, ids: string[]): number {
  const roles = findRoles(context, cid, ids);
  const held = grantsIn(context, user, cid).filter(({ role }) => roles.includes(role));
  const removed = held.filter(isDirect);
  const inherited = held.find(({ role }) => !removed.some((direct) => direct.role === role));
  if (inherited) badRequest(`the role ${inherited.role.id} is inherited through a group, and cannot be revoked here`);
  user.grants = user.grants.filter((old) => !removed.includes(old));
  return removed.length;
}

function readExpiry(text: string | undefined, now: number): number | undefined {
  if (!text) return undefined;
  const time = parseTime(text, now) ?? now;
  return time > now ? time : badRequest(`expires_at must be an RFC 3339 time in the future, not ${quoted(text)}`);
}

type GrantContext = Context<NonNullable<operations["combinedUserRolesV1"]["parameters"]["query"]>>;

function listGrants(context: GrantContext, render: (user: User, held: Grant) => Schemas["GrantV2"]): Answer {
  const { user_uuid, cid, direct_only } = context.query;
  const user = managedUser(context, user_uuid);
  const grants = grantsIn(context, user, selectCustomer(context, cid))
    .filter((held) => !direct_only || isDirect(held))
    .filter(matcherOf(context, grantFields));
  return paged(
    context,
    sorted(context, grants, grantFields),
    (held) => render(user, held),
    sortKeyOf(context, grantFields),
  );
}

export const roleHandlers: Handlers = {
  combinedUserRolesV1: (context) => listGrants(context, toGrant),

  CombinedUserRolesV2: (context) => listGrants(context, toGrantV2),

  queriesRolesV1(context) {
    const { user_uuid } = context.query;
    const action = context.query.action || "grant";
    if (action !== "grant" && action !== "revoke") badRequest(`action must be grant or revoke, not ${quoted(action)}`);
    const cid = selectCustomer(context, context.query.cid);
    const held = user_uuid ? grantsIn(context, managedUser(context, user_uuid), cid).filter(isDirect) : undefined;
    const roles = rolesOf(cid).filter(
      (role) => !held || held.some((old) => old.role === role) === (action === "revoke"),
    );
    return { resources: roles.map((role) => role.id) };
  },

  entitiesRolesV1: (context) => ({
    resources: findRoles(context, selectCustomer(context, context.query.cid), context.query.ids).map(toRole),
  }),

  entitiesRolesGETV2: (context) => ({
    resources: findRoles(context, selectCustomer(context, context.query.cid), context.body.ids).map(toRole),
  }),

  userRolesActionV1(context) {
    const { action, uuid, role_ids, expires_at } = context.body;
    const cid = selectCustomer(context, context.body.cid);
    const user = managedUser(context, uuid);
    if (action === "revoke") return { affected: revoke(context, user, cid, role_ids) };
    return { affected: grant(context, user, cid, role_ids, readExpiry(expires_at, context.now)) };
  },

  GetRoles: (context) => ({ resources: findRoles(context, context.viewer, context.query.ids).map(toLegacyRole) }),

  GrantUserRoleIds(context) {
    const user = ownUser(context, context.query.user_uuid);
    const affected = grant(context, user, context.viewer, context.body.roleIds);
    return { affected, resources: heldRoleIds(context, user) };
  },

  RevokeUserRoleIds(context) {
    const user = ownUser(context, context.query.user_uuid);
    const affected = revoke(context, user, context.viewer, context.query.ids);
    return { affected, resources: heldRoleIds(context, user) };
  },

  GetAvailableRoleIds: ({ viewer }) => ({ resources: rolesOf(viewer).map((role) => role.id) }),

  GetUserRoleIds: (context) => ({ resources: heldRoleIds(context, ownUser(context, context.query.user_uuid)) }),
};

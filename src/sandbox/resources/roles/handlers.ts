import type { operations } from "../../../../generated/schema.js";
import type { Readers } from "../../fql/matcher.js";
import { badRequest, quoted } from "../../refusal.js";
import { parseTime } from "../../time.js";
import { belongsTo, type Grant, type Role, type User } from "../../world/model.js";
import { canSee } from "../../world/world.js";
import { type Answer, type Context, type Handlers, type Schemas, refuseUnknown, selectCustomer } from "../context.js";
import { matcherOf, paged, sorted, sortKeyOf, type SortKeys } from "../listing.js";
import { currentGrants, findManagedUser, managedUser, ownUser } from "../users/records.js";
import { toGrant, toGrantV2, toLegacyRole, toRole } from "./records.js";

const grantFields: Readers<Grant> & SortKeys<Grant> = {
  cid: (grant) => grant.cid,
  expires_at: (grant) => grant.expiresAt,
  role_id: (grant) => grant.role.id,
  role_name: (grant) => grant.role.name,
  type: (grant) => grant.type,
  // A list has the grants of one user.
  user_uuid: () => "",
};

/** These are the service's own words, which programs match on. */
const refuseRole = (context: Context, id: string): never => refuseUnknown(context, `invalid roleID='${id}' specified`);
const refuseUser = (context: Context): never => refuseUnknown(context, "invalid user uuid");

function findRoles(context: Context, cid: string, ids: string[]): Role[] {
  return [...new Set(ids)].map(
    (id) => context.world.rolesOf(cid).find((role) => role.id === id) ?? refuseRole(context, id),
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
  const foreign = roles.find((role) => !belongsTo(role, user.cid));
  if (foreign) refuseRole(context, foreign.id);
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

function listGrants(
  context: GrantContext,
  render: (user: User, held: Grant) => Schemas["GrantV2"],
): Answer<Schemas["GrantV2"][]> {
  const { user_uuid, cid, direct_only } = context.query;
  const user = findManagedUser(context, user_uuid) ?? refuseUser(context);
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
    const user = user_uuid ? managedUser(context, user_uuid) : undefined;
    const held = user ? grantsIn(context, user, cid).filter(isDirect) : [];
    const isWanted = (role: Role): boolean => held.some((old) => old.role === role) === (action === "revoke");
    const roles = context.world.rolesOf(cid).filter((role) => !user || (belongsTo(role, user.cid) && isWanted(role)));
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

  GetAvailableRoleIds: ({ world, viewer }) => ({ resources: world.rolesOf(viewer).map((role) => role.id) }),

  GetUserRoleIds: (context) => ({ resources: heldRoleIds(context, ownUser(context, context.query.user_uuid)) }),
};

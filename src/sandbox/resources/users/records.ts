// How a stored user is found, filtered and shown.
import type { Readers } from "../../fql/matcher.js";
import { formatTime } from "../../time.js";
import type { Grant, User } from "../../world/model.js";
import { canSee } from "../../world/world.js";
import { type Context, type Schemas, unknownRecord } from "../context.js";

export const currentGrants = (user: User, now: number): Grant[] =>
  user.grants.filter((grant) => (grant.expiresAt ?? Infinity) > now);

export const fullName = (user: User): string | undefined =>
  [user.firstName, user.lastName].filter(Boolean).join(" ") || undefined;

const cidsOf = (grants: Grant[]): string[] => [...new Set(grants.map((grant) => grant.cid))];

export const temporaryCids = (user: User, now: number): string[] =>
  cidsOf(currentGrants(user, now).filter((grant) => grant.expiresAt !== undefined));

export const hasTemporaryRoles = (user: User, now: number): boolean => temporaryCids(user, now).length > 0;

export function userReaders(now: number): Readers<User> {
  const directCids = (user: User): string[] =>
    cidsOf(currentGrants(user, now).filter((grant) => grant.type === "direct"));
  return {
    assigned_cids: (user) => cidsOf(currentGrants(user, now)),
    cid: (user) => user.cid,
    direct_assigned_cid: directCids,
    direct_assigned_cids: directCids,
    factors: (user) => user.factors,
    first_name: (user) => user.firstName,
    has_temporary_roles: (user) => hasTemporaryRoles(user, now),
    last_name: (user) => user.lastName,
    name: fullName,
    non_ancestor_assigned_cids: (user) => cidsOf(currentGrants(user, now)).filter((cid) => canSee(user.cid, cid)),
    status: (user) => user.status,
    temporarily_assigned_cids: (user) => temporaryCids(user, now),
    uid: (user) => user.uid,
    uuid: (user) => user.uuid,
  };
}

/** A user of the current customer or of a child, as the V1 operations reach them. */
export function findManagedUser({ world, viewer }: Context, uuid: string): User | undefined {
  const user = world.users.get(uuid);
  return user && canSee(viewer, user.cid) ? user : undefined;
}

export const managedUser = (context: Context, uuid: string): User =>
  findManagedUser(context, uuid) ?? unknownRecord(context, "user", uuid);

/** A user of the current customer alone, as the older operations reach them. */
export function ownUser(context: Context, uuid: string): User {
  const user = managedUser(context, uuid);
  return user.cid === context.viewer ? user : unknownRecord(context, "user", uuid);
}

export const toUser = (user: User): Schemas["User"] => ({
  uuid: user.uuid,
  cid: user.cid,
  uid: user.uid,
  first_name: user.firstName,
  last_name: user.lastName,
  status: user.status,
  factors: user.factors.length > 0 ? [...user.factors] : undefined,
  created_at: formatTime(user.createdAt),
  updated_at: formatTime(user.updatedAt),
  last_login_at: user.lastLoginAt === undefined ? undefined : formatTime(user.lastLoginAt),
});

export function toLegacyUser({ uuid, cid, uid, firstName, lastName, status }: User): Schemas["LegacyUser"] {
  return { uuid, customer: cid, uid, firstName, lastName, status };
}

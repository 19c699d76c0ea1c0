// Works out what a grant or a revocation would do, before anything is changed.
import type { Client, GrantV2, Role, User } from "../index.js";
import { UnlistedChildren } from "./children.js";
import { grantsOf } from "./access/grants.js";
import { findUser, UnknownUser } from "./access/users.js";
import { directGrants, findRole, readRoles } from "./access/roles.js";

export interface RoleChange {
  /** A login that can see the user. */
  client: Client;
  user: User;
  cid: string;
  roles: Role[];
}

/** With no `childCid`, it is in the user's own customer. */
export async function findRoleChange(
  parent: Client,
  person: string,
  roleNames: string[],
  childCid?: string,
): Promise<RoleChange> {
  let client = parent;
  const user = await findUser(parent, person).catch((error: unknown) => {
    if (!childCid || !(error instanceof UnknownUser)) throw error;
    // A parent's list may not include its children's users.
    client = parent.forCustomer(childCid);
    return findUser(client, person);
  });
  const cid = childCid ?? user.cid;
  if (!cid) throw new Error(`The service does not say which customer ${person} belongs to.`);
  const available = await readRoles(client, cid);
  return { client, user, cid, roles: [...new Set(roleNames.map((name) => findRole(available, name.trim())))] };
}

export interface Revocation {
  /** The roles to take away. A new grant can take a while to show, so one that is not seen is among them. */
  roleIds: string[];
  /** The grants of these roles that would stay. */
  remaining: GrantV2[];
  /** Whether there may be more of those, in children that could not be listed. */
  isInDoubt: boolean;
}

export async function planRevocation({ client, user, cid, roles }: RoleChange): Promise<Revocation> {
  let isInDoubt = false;
  const all = await grantsOf(client, user).catch((error: unknown) => {
    if (!(error instanceof UnlistedChildren)) throw error;
    isInDoubt = true;
    return grantsOf(client, user, { children: [cid] });
  });
  const direct = await directGrants(client, user, cid);
  const remaining = all.filter((grant) => roles.some(({ id }) => id === grant.role_id));
  // The service's words for the kinds of grant are not published, so the direct ones are told by a query of their own.
  for (const { role_id, grant_type } of direct) {
    const index = remaining.findIndex(
      (grant) => grant.cid === cid && grant.role_id === role_id && grant.grant_type === grant_type,
    );
    if (index >= 0) remaining.splice(index, 1);
  }
  const isOnlyInherited = (id: string): boolean =>
    !direct.some(({ role_id }) => role_id === id) &&
    remaining.some((grant) => grant.cid === cid && grant.role_id === id);
  return { roleIds: roles.map(({ id }) => id).filter((id) => !isOnlyInherited(id)), remaining, isInDoubt };
}

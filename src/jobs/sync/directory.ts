// The users and roles of the customer that is logged in.
import type { Client, Role, User } from "../../index.js";
import { lastingRoleIds } from "../access/roles.js";

export interface Account {
  user: User;
  /** Only lasting, direct grants. */
  roleIds: string[];
}

/** No operation says who is logged in. But grants and custom roles that are asked for with no `cid` are its own. */
async function findOwnCid(client: Client, users: User[], roles: Role[]): Promise<string | undefined> {
  for (const { uuid } of users) {
    const [grant] = (await client.roles.CombinedUserRolesV2({ user_uuid: uuid, limit: 1 })).resources;
    if (grant?.cid) return grant.cid;
  }
  const owner = roles.find((role) => role.cid && !role.is_global)?.cid;
  if (owner || users.length === 0) return owner;
  throw new Error(
    "Nobody has a role here, so this customer's users cannot be told from its children's. Grant one first.",
  );
}

/** By username in lower case. A parent can also see its children's users, and those must be left alone. */
export async function readAccounts(
  client: Client,
  roles: Role[],
  onProgress?: (done: number, total: number) => void,
): Promise<Map<string, Account>> {
  const listed = await client.users.listUsers().toArray();
  const ownCid = await findOwnCid(client, listed, roles);
  const users = listed.filter((user) => user.cid === ownCid);
  let done = 0;
  const roleIds = await Promise.all(
    users.map((user) => lastingRoleIds(client, user).finally(() => onProgress?.(++done, users.length))),
  );
  return new Map(
    users.map((user, at) => [(user.uid ?? user.uuid).toLowerCase(), { user, roleIds: roleIds[at] ?? [] }]),
  );
}

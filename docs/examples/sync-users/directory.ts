// The users and roles of the customer that is logged in.
import type { Client, Role, User } from "container-security-client";

export interface Account {
  user: User;
  /** Only direct grants. An inherited one belongs to a group, and cannot be revoked here. */
  roleIds: string[];
}

export async function directRoleIds(client: Client, { uuid, cid }: User): Promise<string[]> {
  const grants = await client.roles.CombinedUserRolesV2.paginate({ user_uuid: uuid, cid, direct_only: true }).toArray();
  return [...new Set(grants.map((grant) => grant.role_id))];
}

/** By username in lower case. A parent can also see its children's users, and those must be left alone. */
export async function readAccounts(client: Client): Promise<Map<string, Account>> {
  const own = new Set((await client.users.RetrieveUserUUIDsByCID()).resources);
  const users = (await client.users.listUsers().toArray()).filter((user) => own.has(user.uuid));
  const accounts = await Promise.all(users.map(async (user) => ({ user, roleIds: await directRoleIds(client, user) })));
  return new Map(accounts.map((account) => [(account.user.uid ?? account.user.uuid).toLowerCase(), account]));
}

export async function readRoles(client: Client): Promise<Role[]> {
  const { resources: ids } = await client.roles.queriesRolesV1();
  return ids.length > 0 ? (await client.roles.entitiesRolesGETV2({ body: { ids } })).resources : [];
}

export async function findUser(client: Client, username: string): Promise<User | undefined> {
  const users = await client.users.listUsers({ filter: (f) => f.in("uid", [username]) }).toArray();
  return users.find((user) => user.uid?.toLowerCase() === username.toLowerCase());
}

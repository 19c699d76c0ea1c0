// A customer's roles, and who holds them there.
import type { Client, GrantV2, Role, User } from "../../index.js";

/** With no `cid`, those of the customer that is logged in. */
export async function readRoles(client: Client, cid?: string): Promise<Role[]> {
  const { resources: ids } = await client.roles.queriesRolesV1({ cid });
  return ids.length > 0 ? (await client.roles.entitiesRolesGETV2({ cid, body: { ids } })).resources : [];
}

export const rolesNamed = (roles: Role[], text: string): Role[] =>
  roles.filter(({ id, display_name }) => [id, display_name].some((name) => name?.toLowerCase() === text.toLowerCase()));

/** `place` begins an error's message, such as `Line 2: `. */
export function findRole(roles: Role[], idOrName: string, place = ""): Role {
  const [role, other] = rolesNamed(roles, idOrName);
  if (!role) throw new Error(`${place}There is no role "${idOrName}". Roles: ${roles.map(({ id }) => id).join(", ")}`);
  if (other) throw new Error(`${place}Several roles are called "${idOrName}". Use its ID.`);
  return role;
}

export const directGrants = (client: Client, { uuid }: User, cid: string | undefined): Promise<GrantV2[]> =>
  client.roles.CombinedUserRolesV2.paginate({ user_uuid: uuid, cid, direct_only: true }).toArray();

/** An inherited role belongs to a group, and a temporary one to whoever approved it, so neither counts. */
export async function lastingRoleIds(client: Client, user: User, cid = user.cid): Promise<string[]> {
  // A service may write "never" as the year 1.
  const lasting = (await directGrants(client, user, cid)).filter(
    ({ expires_at }) => !expires_at || Date.parse(expires_at) <= 0,
  );
  return [...new Set(lasting.map((grant) => grant.role_id))];
}

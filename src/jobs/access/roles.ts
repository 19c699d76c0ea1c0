// A customer's roles.
import { type Client, type RequestOptions, type Role, ValidationError } from "../../index.js";
import { checkNames } from "../options.js";

export interface RoleOptions extends Pick<RequestOptions, "signal"> {
  /** The customer whose roles they are. The default is the one that is logged in. */
  cid?: string | undefined;
}

/** Every role that can be granted in a customer. */
export async function listRoles(client: Client, options: RoleOptions = {}): Promise<Role[]> {
  checkNames(options, ["cid", "signal"]);
  const { cid, signal } = options;
  const { resources: ids } = await client.roles.queriesRolesV1({ cid }, { signal });
  return ids.length > 0 ? (await client.roles.entitiesRolesGETV2({ cid, body: { ids } }, { signal })).resources : [];
}

/** The roles with these IDs or names, in any letter case, and each once. */
export function pickRoles(roles: Role[], idsOrNames: string[], parameter: string): Role[] {
  function pick(text: string): Role {
    const [role, namesake] = roles.filter(({ id, display_name }) =>
      [id, display_name].some((name) => name?.toLowerCase() === text.toLowerCase()),
    );
    if (role && !namesake) return role;
    const allowed = roles.map(({ id }) => id);
    const message = role
      ? `Several roles are called "${text}". Use its ID.`
      : `There is no role "${text}". Roles: ${allowed.join(", ")}`;
    throw new ValidationError(message, { parameter, allowed });
  }
  return [...new Set(idsOrNames.map(pick))];
}

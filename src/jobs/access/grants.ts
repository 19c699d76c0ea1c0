// One user's grants in every customer. The service gives them for only one customer at a time.
import type { Client, GrantV2, User } from "../../index.js";
import { childrenToCover } from "../children.js";
import { checkNames, readTexts } from "../options.js";
import { inParallel } from "../../util/parallel.js";
import { findUser } from "./users.js";

const CUSTOMERS_AT_ONCE = 16;

export interface GrantOptions {
  /** The CIDs of all the children, for a key that may not list them. */
  children?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}

export async function grantsOf(
  client: Client,
  user: User,
  { children, signal }: GrantOptions = {},
): Promise<GrantV2[]> {
  const listUsers = (): Promise<User[]> => client.users.listUsers({}, { signal }).toArray();
  const all = children ?? (await childrenToCover(client, listUsers, { signal }));
  // A child's user holds roles only there.
  const cids = user.cid && all.includes(user.cid) ? [user.cid] : [user.cid, ...all];
  const lists = await inParallel(cids, CUSTOMERS_AT_ONCE, async (cid) => {
    const parameters = { user_uuid: user.uuid, cid, direct_only: false };
    const grants = await client.roles.CombinedUserRolesV2.paginate(parameters, { signal }).toArray();
    return grants.map((grant) => ({ ...grant, cid: grant.cid ?? cid }));
  });
  return lists.flat();
}

/**
 * Every role that a user holds, in their own customer and in each child, directly or through a group. It throws if any
 * customer cannot be read, or if there seem to be children that the key may not list.
 *
 * @param user Their address, in any letter case, or their ID.
 */
export async function listGrants(client: Client, user: string, options: GrantOptions = {}): Promise<GrantV2[]> {
  checkNames(options, ["children", "signal"]);
  const { signal } = options;
  const children = options.children && readTexts("children", options.children, (cid) => cid.slice(0, 32).toLowerCase());
  const [name = ""] = readTexts("user", [user]);
  return grantsOf(client, await findUser(client, name, { signal }), { children, signal });
}

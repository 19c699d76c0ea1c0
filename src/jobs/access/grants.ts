// One user's grants. The service gives them for only one customer at a time.
import type { Client, GrantV2, RequestOptions, User } from "../../index.js";
import { inParallel } from "../../util/parallel.js";
import { type ChildrenOption, childrenToCover, UnlistedChildrenError } from "../children.js";
import { checkNames } from "../options.js";
import { userFinder } from "./users.js";

export const CUSTOMERS_AT_ONCE = 16;

export interface GrantOptions extends ChildrenOption, Pick<RequestOptions, "signal"> {}

/** A role that a user holds directly, and not through a group. */
export interface HeldRole {
  id: string;
  name: string;
  /** When it ends, as an ISO time. It is `null` if the grant lasts. */
  expires: string | null;
}

interface Holder {
  uuid: string;
  cid: string | undefined;
}

/** Direct and inherited alike, unless `isDirect` is set. */
export async function grantsIn(
  client: Client,
  { uuid, cid }: Holder,
  options: RequestOptions,
  isDirect = false,
): Promise<GrantV2[]> {
  const list = client.roles.CombinedUserRolesV2.paginate({ user_uuid: uuid, cid, direct_only: isDirect }, options);
  return (await list.toArray()).map((grant) => ({ ...grant, cid: grant.cid ?? cid }));
}

export const toHeldRole = ({ role_id, role_name, expires_at }: GrantV2): HeldRole => ({
  id: role_id,
  name: role_name ?? role_id,
  // A service may write "never" as the year 1.
  expires: !expires_at || Date.parse(expires_at) <= 0 ? null : expires_at,
});

export const heldRoles = async (client: Client, holder: Holder, options: RequestOptions): Promise<HeldRole[]> =>
  (await grantsIn(client, holder, options, true)).map(toHeldRole);

/** Where a user can hold roles. A child's user holds them only there. */
export const customersOf = <Home extends string | undefined>(home: Home, children: string[]): (Home | string)[] =>
  home && children.includes(home) ? [home] : [home, ...children];

/**
 * Every role that a user holds, in their own customer and in each child, directly or through a group.
 *
 * @param user Their address, in any letter case, or their ID.
 * @throws UnlistedChildrenError if the key may not list the children. It also throws if any customer cannot be read.
 */
export async function listGrants(client: Client, user: string, options: GrantOptions = {}): Promise<GrantV2[]> {
  checkNames(options, ["children", "signal"]);
  const { signal } = options;
  const { uuid, cid: home }: User = await userFinder(client, { signal })(user);
  const children = await childrenToCover(client, options);
  if (!children) throw new UnlistedChildrenError();
  const lists = await inParallel(customersOf(home, children), CUSTOMERS_AT_ONCE, (cid) =>
    grantsIn(client, { uuid, cid }, { signal }),
  );
  return lists.flat();
}

// A parent's child customers.
import { ApiError, type Client, ContainerSecurityError, type RequestOptions, type User } from "../index.js";
import { inParallel } from "../util/parallel.js";

const IDS_IN_A_LOOK_UP = 100;
const LOOK_UPS_AT_ONCE = 8;

export interface ChildCustomer {
  cid: string;
  /** It is `null` if the service lists the child but does not describe it. */
  name: string | null;
}

const listCids = async (client: Client, options?: RequestOptions): Promise<string[]> =>
  (await client.children.queryChildren.paginate({}, options).toArray()).map((cid) => cid.toLowerCase());

/** Every child of the customer that is logged in, in the order of their names. It needs the scope Flight Control: Read. */
export async function listChildren(client: Client, options?: RequestOptions): Promise<ChildCustomer[]> {
  const cids = await listCids(client, options);
  const starts = [...cids.keys()].filter((index) => index % IDS_IN_A_LOOK_UP === 0);
  const replies = await inParallel(starts, LOOK_UPS_AT_ONCE, (start) =>
    client.children.getChildrenV2({ body: { ids: cids.slice(start, start + IDS_IN_A_LOOK_UP) } }, options),
  );
  const names = new Map(
    replies.flatMap(({ resources }) => resources.map(({ child_cid, name }) => [child_cid.toLowerCase(), name])),
  );
  const children = cids.map((cid) => ({ cid, name: names.get(cid) ?? null }));
  return children.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
}

/** The children could not be listed, although there seem to be some. */
export class UnlistedChildren extends ContainerSecurityError {}

/**
 * The CIDs of the children that a job must cover. A customer with none may be unable to give a key the scope to list
 * them, so a refusal counts as "none" unless its users belong to several customers.
 */
export async function childrenToCover(
  client: Client,
  listUsers: () => Promise<User[]>,
  options?: RequestOptions,
): Promise<string[]> {
  try {
    return await listCids(client, options);
  } catch (cause) {
    if (!(cause instanceof ApiError) || cause.status !== 403) throw cause;
    if (new Set((await listUsers()).flatMap((user) => user.cid ?? [])).size <= 1) return [];
    throw new UnlistedChildren(
      "The users belong to several customers, but this key may not list the children, so a child could be missed. " +
        "Give it the scope Flight Control: Read, or name every child.",
      { cause },
    );
  }
}

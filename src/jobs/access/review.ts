// Who holds which role in which customer.
import type { Client, GrantV2, User } from "../../index.js";
import { childrenToCover } from "../children.js";
import { inParallel } from "../../util/parallel.js";

const CUSTOMERS_AT_ONCE = 8;
const USERS_AT_ONCE = 32;

export interface ReviewOptions {
  /** Children to log in to, besides the customers that the listed users belong to. The default is all. */
  children?: string[] | undefined;
  /** Whether to leave out every customer that is not among `children`. */
  onlyChildren?: boolean;
  onProgress?: (usersRead: number) => void;
}

/** A user with no grant in any of the reviewed customers has one entry, with neither `cid` nor `grant`. */
export interface Access {
  user: User;
  cid?: string;
  grant?: GrantV2;
}

export interface Review {
  access: Access[];
  reviewed: string[];
  /** The children that could not be read, each with its error. */
  failed: Map<string, unknown>;
}

export async function reviewAccess(parent: Client, options: ReviewOptions): Promise<Review> {
  const listed = await parent.users.listUsers().toArray();
  const children = new Set(options.children ?? (await childrenToCover(parent, () => Promise.resolve(listed))));
  const homes = options.onlyChildren ? [] : listed.flatMap((user) => user.cid ?? []);
  const cids = [...new Set([...homes, ...children])].sort();
  const failed = new Map<string, unknown>();
  let usersRead = 0;

  async function readGrants(client: Client, cid: string, users: User[]): Promise<Access[]> {
    const lists = await inParallel(users, USERS_AT_ONCE, async (user): Promise<Access[]> => {
      const list = client.roles.CombinedUserRolesV2.paginate({ user_uuid: user.uuid, cid, direct_only: false });
      const grants = (await list.toArray()).map((grant) => ({ user, cid: grant.cid ?? cid, grant }));
      options.onProgress?.(++usersRead);
      // An account with no role is worth a reviewer's look too.
      return grants.length === 0 && (user.cid ?? cid) === cid ? [{ user }] : grants;
    });
    return lists.flat();
  }

  /** A parent's list may not include its children's users, so the child is asked for its own. */
  async function reviewChild(cid: string, known: User[]): Promise<Access[]> {
    const child = parent.forCustomer(cid);
    const knownIds = new Set(known.map(({ uuid }) => uuid));
    const own = (await child.users.listUsers().toArray()).filter(
      (user) => user.cid === cid || !knownIds.has(user.uuid),
    );
    const ownIds = new Set(own.map(({ uuid }) => uuid));
    const others = known.filter(({ uuid }) => !ownIds.has(uuid));
    return (await Promise.all([readGrants(child, cid, own), readGrants(parent, cid, others)])).flat();
  }

  const lists = await inParallel(cids, CUSTOMERS_AT_ONCE, (cid) => {
    // A child's user holds roles only there.
    const users = listed.filter((user) => user.cid === cid || !children.has(user.cid ?? ""));
    if (!children.has(cid)) return readGrants(parent, cid, users);
    return reviewChild(cid, users).catch((error: unknown) => {
      failed.set(cid, error);
      return [];
    });
  });
  const access = lists.flat().filter(({ grant }) => grant);
  const idle = new Map(lists.flat().map(({ user }) => [user.uuid, user]));
  for (const { user } of access) idle.delete(user.uuid);
  for (const user of idle.values()) access.push({ user });
  access.sort((a, b) => (a.user.uid ?? "").localeCompare(b.user.uid ?? ""));
  return { access, reviewed: cids.filter((cid) => !failed.has(cid)), failed };
}

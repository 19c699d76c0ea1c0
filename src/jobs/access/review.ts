// Who holds which role in which customer.
import { type Client, ContainerSecurityError, type GrantV2, type RequestOptions, type User } from "../../index.js";
import { distinct, groupBy } from "../../util/collections.js";
import { inParallel } from "../../util/parallel.js";
import { type ChildrenOption, childrenToCover, UNLISTED_CHILDREN } from "../children.js";
import { checkNames, readSwitch } from "../options.js";
import { grantsIn } from "./grants.js";

const CUSTOMERS_AT_ONCE = 8;
const USERS_AT_ONCE = 32;

export interface ReviewOptions extends ChildrenOption, Pick<RequestOptions, "signal"> {
  /** Leaves out every customer that is not one of the children, such as the parent. */
  onlyChildren?: boolean | undefined;
  /** Called as each user's roles in one customer have been read. */
  onProgress?: ((done: number) => void) | undefined;
}

/** One role that one user holds in one customer. A user with no role has one row, in which `cid` and the role are `null`. */
export interface AccessRow {
  username: string | null;
  first_name: string | null;
  last_name: string | null;
  status: string | null;
  last_login: string | null;
  /** The customer that the user belongs to. */
  home_cid: string | null;
  /** The customer in which they hold the role. */
  cid: string | null;
  role: string | null;
  role_id: string | null;
  /** Whether it is direct or inherited, in the service's words. */
  grant: string | null;
  expires: string | null;
  /** The CIDs that were covered, with spaces between them. Only the first row and those with no role have it. */
  reviewed_customers: string | null;
  /** Whether the user has a second factor. */
  mfa: boolean | null;
}

/** A child could not be read, or the children could not be listed. */
export class IncompleteReviewError extends ContainerSecurityError {
  override readonly name = "IncompleteReviewError";
  readonly #rows: AccessRow[];

  constructor(
    rows: AccessRow[],
    /** The children that could not be read. */
    readonly failed: { cid: string; error: ContainerSecurityError }[],
    readonly hasUnlistedChildren: boolean,
  ) {
    const reasons = failed.map(({ cid, error }) => `The customer ${cid} could not be read. ${error.message}`);
    super(hasUnlistedChildren ? UNLISTED_CHILDREN : reasons.join(" "), { cause: failed[0]?.error });
    this.#rows = rows;
  }

  /** What could be read, after a row with the username `NOT REVIEWED` for each gap. A log of the error leaves them out. */
  get rows(): AccessRow[] {
    return this.#rows;
  }
}

interface Access {
  user: User;
  grant?: GrantV2;
}

const toRow = ({ user, grant }: Access, reviewed: string | null): AccessRow => ({
  username: user.uid ?? null,
  first_name: user.first_name ?? null,
  last_name: user.last_name ?? null,
  status: user.status ?? null,
  last_login: user.last_login_at ?? null,
  home_cid: user.cid ?? null,
  cid: grant?.cid ?? null,
  role: grant?.role_name ?? null,
  role_id: grant?.role_id ?? null,
  grant: grant?.grant_type ?? null,
  expires: grant?.expires_at ?? null,
  reviewed_customers: reviewed,
  mfa: Boolean(user.factors?.length),
});

/** Rows travel without the error, so they must show their own gaps, and how far "no role" holds. */
function toRows(access: Access[], reviewed: string[], gaps: (string | null)[]): AccessRow[] {
  const granted = access.filter(({ grant }) => grant);
  const holders = new Set(granted.map(({ user }) => user.uuid));
  const idle = distinct(access, ({ user }) => user.uuid).filter(({ user }) => !holders.has(user.uuid));
  const entries = [...granted, ...idle].sort((a, b) => (a.user.uid ?? "").localeCompare(b.user.uid ?? ""));
  const scope = reviewed.join(" ");
  return [
    ...gaps.map((cid) => ({ ...toRow({ user: { uuid: "", uid: "NOT REVIEWED" } }, scope), cid, mfa: null })),
    ...entries.map((entry, index) => toRow(entry, index + gaps.length === 0 || !entry.grant ? scope : null)),
  ];
}

/**
 * Every role that every user holds, in the customer that is logged in and in each of its children, by username.
 *
 * @throws IncompleteReviewError if a child could not be read, or if the key may not list the children.
 */
export async function reviewAccess(parent: Client, options: ReviewOptions = {}): Promise<AccessRow[]> {
  checkNames(options, ["children", "onlyChildren", "onProgress", "signal"]);
  const { onProgress, signal } = options;
  const onlyChildren = readSwitch("onlyChildren", options.onlyChildren);
  const childCids = await childrenToCover(parent, options);
  const children = new Set(childCids);
  const listed = await parent.users.listUsers({}, { signal }).toArray();
  // A child's user holds roles only there, and any other may hold them anywhere.
  const byChild = groupBy(listed, ({ cid }) => (children.has(cid ?? "") ? cid : undefined));
  const roaming = byChild.get(undefined) ?? [];
  let done = 0;

  async function readGrants(client: Client, cid: string, users: User[]): Promise<Access[]> {
    const lists = await inParallel(users, USERS_AT_ONCE, async (user): Promise<Access[]> => {
      const grants = await grantsIn(client, { uuid: user.uuid, cid }, { signal });
      onProgress?.(++done);
      // An account with no role is worth a reviewer's look too.
      return grants.length === 0 && (user.cid ?? cid) === cid ? [{ user }] : grants.map((grant) => ({ user, grant }));
    });
    return lists.flat();
  }

  /** A parent's list may not include its children's users, so the child is asked for its own. */
  async function reviewChild(cid: string): Promise<Access[]> {
    const child = parent.forCustomer(cid);
    const known = [...roaming, ...(byChild.get(cid) ?? [])];
    const knownIds = new Set(known.map(({ uuid }) => uuid));
    const seen = await child.users.listUsers({}, { signal }).toArray();
    const own = seen.filter((user) => user.cid === cid || !knownIds.has(user.uuid));
    const ownIds = new Set(own.map(({ uuid }) => uuid));
    const others = known.filter(({ uuid }) => !ownIds.has(uuid));
    return (await Promise.all([readGrants(child, cid, own), readGrants(parent, cid, others)])).flat();
  }

  const homes = onlyChildren ? [] : listed.flatMap((user) => user.cid ?? []);
  const cids = [...new Set([...homes, ...children])].sort();
  const errors = new Map<string, ContainerSecurityError>();
  const lists = await inParallel(cids, CUSTOMERS_AT_ONCE, (cid) => {
    if (!children.has(cid)) return readGrants(parent, cid, roaming);
    return reviewChild(cid).catch((error: unknown) => {
      if (signal?.aborted || !(error instanceof ContainerSecurityError)) throw error;
      errors.set(cid, error);
      return [];
    });
  });

  const failed = [...errors].map(([cid, error]) => ({ cid, error })).sort((a, b) => a.cid.localeCompare(b.cid));
  const gaps = childCids ? failed.map(({ cid }) => cid) : [null];
  const rows = toRows(
    lists.flat(),
    cids.filter((cid) => !errors.has(cid)),
    gaps,
  );
  if (gaps.length > 0) throw new IncompleteReviewError(rows, failed, !childCids);
  return rows;
}

// A parent's child customers.
import { isCid, writeCid } from "../client/util/formats.js";
import { ApiError, type Client, ContainerSecurityError, type RequestOptions } from "../index.js";
import { inParallel } from "../util/parallel.js";
import { invalid, readTexts } from "./options.js";

const IDS_IN_A_LOOK_UP = 100;
const LOOK_UPS_AT_ONCE = 8;

export interface ChildCustomer {
  cid: string;
  /** It is `null` if the service lists the child but does not describe it. */
  name: string | null;
}

export interface ChildrenOption {
  /** The CIDs of all the children, for a key that may not list them. For a customer with none, it is `[]`. */
  children?: readonly string[] | undefined;
}

export const UNLISTED_CHILDREN =
  "This key may not list the children, so a child could be missed. Give it the scope Flight Control: Read, " +
  "or pass their CIDs as the option children. If there are none, pass children: [].";

/** The key may not list the children, so an answer about every customer could be short. */
export class UnlistedChildrenError extends ContainerSecurityError {
  override readonly name = "UnlistedChildrenError";

  constructor() {
    super(UNLISTED_CHILDREN);
  }
}

/** The CID of every child, without the requests for their names. It needs the scope Flight Control: Read. */
export const listChildCids = async (client: Client, options?: RequestOptions): Promise<string[]> =>
  (await client.children.queryChildren.paginate({}, options).toArray()).map(writeCid);

/** Every child of the customer that is logged in, in the order of their names. It needs the scope Flight Control: Read. */
export async function listChildren(client: Client, options?: RequestOptions): Promise<ChildCustomer[]> {
  const cids = await listChildCids(client, options);
  const starts = [...cids.keys()].filter((index) => index % IDS_IN_A_LOOK_UP === 0);
  const replies = await inParallel(starts, LOOK_UPS_AT_ONCE, (start) =>
    client.children.getChildrenV2({ body: { ids: cids.slice(start, start + IDS_IN_A_LOOK_UP) } }, options),
  );
  const names = new Map(
    replies.flatMap(({ resources }) => resources.map(({ child_cid, name }) => [writeCid(child_cid), name])),
  );
  const children = cids.map((cid) => ({ cid, name: names.get(cid) ?? null }));
  return children.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
}

/**
 * The CID of each customer, once. A customer is a CID in any form, or the whole name of exactly one child, in any letter
 * case. Only a name takes a request.
 */
export async function findCids(
  client: Client,
  customers: readonly string[],
  options?: RequestOptions,
): Promise<string[]> {
  const texts = readTexts("customers", customers);
  const children = texts.every(isCid) ? [] : await listChildren(client, options);
  const fold = (name: string | null): string | undefined => name?.trim().normalize().toLowerCase();
  function cidOf(text: string): string {
    if (isCid(text)) return writeCid(text);
    const [child, namesake] = children.filter(({ name }) => fold(name) === fold(text));
    if (namesake)
      throw invalid("A customer", `a CID where children share a name, as ${child?.cid} and ${namesake.cid} do`);
    if (!child) throw invalid("A customer", "a CID of 32 hex digits, or the whole name of a child");
    return child.cid;
  }
  return [...new Set(texts.map(cidOf))];
}

function readCid(text: string): string {
  if (isCid(text)) return writeCid(text);
  throw invalid("A CID", "32 hex digits");
}

/** The CIDs of the children that a job must cover, or `undefined` if the key may not list them. */
export async function childrenToCover(
  client: Client,
  { children, signal }: ChildrenOption & Pick<RequestOptions, "signal">,
): Promise<string[] | undefined> {
  if (Array.isArray(children) && children.length === 0) return [];
  if (children !== undefined) return readTexts("children", children, readCid);
  try {
    return await listChildCids(client, { signal });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 403) throw error;
    // A child has no children of its own. For any other login, a refusal does not say whether there are some.
    return error.memberCid ? [] : undefined;
  }
}

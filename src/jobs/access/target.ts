// Whom a grant or a revocation is for, and in which customer.
import type { Client, RequestOptions, User } from "../../index.js";
import { findCids } from "../children.js";
import { readText } from "../options.js";
import { type Subject, subjectOf, UnsafeChangeError } from "./plan.js";
import { UnknownUserError, userFinder } from "./users.js";

export interface TargetOptions extends Pick<RequestOptions, "signal"> {
  /** Their address, in any letter case, or their ID. */
  user: string;
  /** A CID, or a child's name. The default is the user's own customer. */
  customer?: string | undefined;
}

export interface Target {
  /** A login that can see the user. */
  client: Client;
  user: User;
  subject: Subject;
}

export async function findTarget(client: Client, { user: person, customer, signal }: TargetOptions): Promise<Target> {
  const [named] = customer === undefined ? [] : await findCids(client, [readText("customer", customer)], { signal });
  try {
    const user = await userFinder(client, { signal })(person);
    const cid = named ?? user.cid;
    if (!cid) throw new UnsafeChangeError(`The service does not say which customer ${person} belongs to. Name it.`);
    return { client, user, subject: subjectOf(user, cid) };
  } catch (error) {
    if (!named || !(error instanceof UnknownUserError)) throw error;
    // A parent's list may not include its children's users.
    const child = client.forCustomer(named);
    const user = await userFinder(child, { signal })(person);
    return { client: child, user, subject: { ...subjectOf(user, named), memberCid: named } };
  }
}

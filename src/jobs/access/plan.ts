// A change of access as data. The planners write it, people read it, and applyPlan makes it.
import { ContainerSecurityError, type GrantV2, type Role, type User } from "../../index.js";
import type { HeldRole } from "./grants.js";

/** A user as they stand in one customer. */
export interface Account {
  firstName: string;
  lastName: string;
  /** The roles that they hold directly there. */
  roles: HeldRole[];
}

/** One write. */
export interface Change {
  kind: "create" | "rename" | "grant" | "revoke" | "delete";
  /** The user's address. */
  email: string;
  /** The user's ID. It is `null` for one whom the plan creates. */
  uuid: string | null;
  /** The customer. It is empty only if that is the one logged in, and has no user or role that could show its CID. */
  cid: string;
  /** The child to log in to, if the client that made the plan cannot see the user. */
  memberCid?: string;
  /** The roles that it grants or revokes. */
  roles: HeldRole[];
  /** It is `null` before a user is created. */
  before: Account | null;
  /** It is `null` after a user is deleted. */
  after: Account | null;
}

/** What a planner gives. It is for use in the same run, and is not a format to store. */
export interface Plan {
  /** In the order in which they are made: all that gives comes before all that takes. */
  changes: Change[];
  /** Grants that should go and will stay, because they come through a group or are in another customer. */
  remaining: GrantV2[];
  /** Whether more may stay, in children that the key may not list. */
  hasUnlistedChildren: boolean;
  /** How many users a sync would delete, or leave with no role. */
  lockedOut: number;
  /** If `lockedOut` is more than this, the plan is refused. */
  maxDeletes: number;
}

/** A change could take away more than was meant, so it is refused. Nothing was changed. */
export class UnsafeChangeError extends ContainerSecurityError {
  override readonly name = "UnsafeChangeError";
}

export const takes = ({ kind }: Change): boolean => kind === "revoke" || kind === "delete";

/** So that a successor is in place before anyone loses a role. */
export const toPlan = (changes: Change[], rest?: Partial<Plan>): Plan => ({
  changes: changes.toSorted((a, b) => Number(takes(a)) - Number(takes(b))),
  remaining: [],
  hasUnlistedChildren: false,
  lockedOut: 0,
  maxDeletes: 0,
  ...rest,
});

/** Whom a change is about, and where. */
export type Subject = Pick<Change, "email" | "uuid" | "cid" | "memberCid">;

export const subjectOf = ({ uid, uuid }: User, cid: string): Subject => ({ email: uid ?? uuid, uuid, cid });

export const accountOf = ({ first_name, last_name }: User, roles: HeldRole[]): Account => ({
  firstName: first_name ?? "",
  lastName: last_name ?? "",
  roles,
});

export const asHeld = ({ id, display_name }: Role, expires: string | null = null): HeldRole => ({
  id,
  name: display_name ?? id,
  expires,
});

/** It gives no change for no roles. */
export function roleChanges(kind: "grant" | "revoke", subject: Subject, before: Account, roles: HeldRole[]): Change[] {
  const others = before.roles.filter((held) => !roles.some(({ id }) => id === held.id));
  const after = { ...before, roles: kind === "grant" ? [...others, ...roles] : others };
  return roles.length > 0 ? [{ kind, ...subject, roles, before, after }] : [];
}

// Makes the changes of a plan. No other code writes a role.
import { type Client, ContainerSecurityError, type GrantV2, type RequestOptions, type User } from "../../index.js";
import { UNLISTED_CHILDREN } from "../children.js";
import { checkNames, invalid } from "../options.js";
import { heldRoles } from "./grants.js";
import { type Change, type Plan, takes, UnsafeChangeError } from "./plan.js";
import { addressOf } from "./users.js";

export interface ApplyOptions extends Pick<RequestOptions, "signal"> {
  /** Called as each change has been made. It is awaited, and if it throws, no more are made. */
  onChange?: ((change: Change) => unknown) | undefined;
}

export interface FailedChange {
  change: Change;
  /** If it has `outcomeUnknown`, the change could not be seen afterwards, but may still show. */
  error: ContainerSecurityError;
}

type Outcome = Pick<IncompletePlanError, "made" | "failed" | "skipped">;

/** Not all that was asked is true now. What could safely be made has been made. */
export class IncompletePlanError extends ContainerSecurityError {
  override readonly name = "IncompletePlanError";
  readonly made: Change[];
  readonly failed: FailedChange[];
  /** The changes that were not tried, because one before them had failed. */
  readonly skipped: Change[];
  /** The grants that the plan could not take. */
  readonly remaining: GrantV2[];
  /** Whether more may remain, in children that the key may not list. */
  readonly hasUnlistedChildren: boolean;

  constructor({ changes, remaining, hasUnlistedChildren }: Plan, { made, failed, skipped }: Outcome) {
    const sentences = [
      `Changes made: ${made.length} of ${changes.length}.`,
      ...failed.map(({ change, error }) => `Failed: ${change.kind} ${change.email}. ${error.message}`),
      ...remaining.map(({ role_id, cid }) => `The role ${role_id} remains in the customer ${cid}.`),
      ...(hasUnlistedChildren ? [UNLISTED_CHILDREN] : []),
    ];
    super(sentences.join(" "), { cause: failed[0]?.error });
    this.made = made;
    this.failed = failed;
    this.skipped = skipped;
    this.remaining = remaining;
    this.hasUnlistedChildren = hasUnlistedChildren;
  }
}

/** A user, by the two things that tell them from every other. */
interface Identity {
  uuid: string;
  cid: string;
}

/** Gives the user whom it created, if any. */
async function write(
  client: Client,
  { kind, email, roles, after }: Change,
  { uuid, cid }: Identity,
  options: RequestOptions,
): Promise<User | undefined> {
  const { firstName, lastName } = after ?? {};
  if (kind === "create") {
    const body = {
      uid: email,
      cid: cid || undefined,
      first_name: firstName || undefined,
      last_name: lastName || undefined,
    };
    return (await client.users.createUserV1({ body }, options)).resources[0];
  }
  if (kind === "rename") {
    await client.users.updateUserV1({ user_uuid: uuid, body: { first_name: firstName, last_name: lastName } }, options);
  } else if (kind === "delete") {
    await client.users.deleteUserV1({ user_uuid: uuid }, options);
  } else {
    const expires_at = (kind === "grant" && roles[0]?.expires) || undefined;
    const body = { action: kind, cid, uuid, role_ids: roles.map(({ id }) => id), expires_at };
    await client.roles.userRolesActionV1({ body }, options);
  }
  return undefined;
}

/** The service may keep a time only to the second. */
const secondOf = (expires: string | null): number | null =>
  expires === null ? null : Math.floor(Date.parse(expires) / 1000);

/** Looks at what a write did, and gives `undefined` unless it can be seen. */
async function readBack(
  client: Client,
  { kind, email, roles, after }: Change,
  { uuid, cid }: Identity,
  options: RequestOptions,
): Promise<{ created?: User } | undefined> {
  const users = await client.users.listUsers({}, options).toArray();
  if (kind === "create") {
    const [created, twin] = users.filter(
      (user) => addressOf(user) === email.toLowerCase() && (!cid || user.cid === cid),
    );
    return created && !twin ? { created } : undefined;
  }
  const user = users.find((each) => each.uuid === uuid);
  // An outage can empty a list, so that a user or a role is missing proves something only if the rest is there.
  if (!user || !after) return !user && !after && users.length > 0 ? {} : undefined;
  if (kind === "rename")
    return (user.first_name ?? "") === after.firstName && (user.last_name ?? "") === after.lastName ? {} : undefined;

  const held = await heldRoles(client, { uuid, cid }, options);
  const isHeld = ({ id, expires }: Change["roles"][number]): boolean =>
    held.some((each) => each.id === id && secondOf(each.expires) === secondOf(expires));
  const isGone = kind === "grant" || !held.some((each) => roles.some(({ id }) => id === each.id));
  return isGone && after.roles.every(isHeld) ? {} : undefined;
}

async function make(client: Client, change: Change, who: Identity, options: RequestOptions): Promise<User | undefined> {
  try {
    const created = await write(client, change, who, options);
    if (created || change.kind !== "create") return created;
    throw new ContainerSecurityError("The reply has no user.", { operationId: "createUserV1", outcomeUnknown: true });
  } catch (error) {
    if (!(error instanceof ContainerSecurityError) || !error.outcomeUnknown) throw error;
    // The write is never sent again, since a read can lag behind it.
    const seen = await readBack(client, change, who, options).catch(() => options.signal?.throwIfAborted());
    if (!seen) throw error;
    return seen.created;
  }
}

/**
 * Makes a plan's changes in order, with the client that made the plan. It resolves only if all that was asked is now true.
 * After a failure, it still gives what it can, but takes nothing away.
 *
 * @throws UnsafeChangeError before any change, if the plan's `lockedOut` is more than its `maxDeletes`.
 * @throws IncompletePlanError with what was made, what failed and what remains.
 */
export async function applyPlan(client: Client, plan: Plan, options: ApplyOptions = {}): Promise<void> {
  checkNames(options, ["onChange", "signal"]);
  if (!Array.isArray(plan?.changes)) throw invalid("plan", "what planGrant, planRevocation or planSync resolved to");
  const { onChange, signal } = options;
  const { changes, lockedOut, maxDeletes } = plan;
  if (lockedOut > maxDeletes) {
    throw new UnsafeChangeError(
      `Nothing was changed. Users who would be deleted or lose their last role: ${lockedOut}. ` +
        `To only create and grant, plan with addOnly. If that number is right, pass it as maxDeletes.`,
    );
  }

  const outcome: Outcome = { made: [], failed: [], skipped: [] };
  const created = new Map<string, User>();
  for (const change of changes) {
    const joiner = created.get(change.email);
    const who = { uuid: change.uuid ?? joiner?.uuid ?? "", cid: change.cid || (joiner?.cid ?? "") };
    // If a successor could not be set up, taking the old role away might lock everyone out.
    if ((takes(change) && outcome.failed.length > 0) || (!who.uuid && change.kind !== "create")) {
      outcome.skipped.push(change);
      continue;
    }
    try {
      const user = await make(change.memberCid ? client.forCustomer(change.memberCid) : client, change, who, {
        signal,
      });
      if (user) created.set(change.email, user);
    } catch (error) {
      if (signal?.aborted || !(error instanceof ContainerSecurityError)) throw error;
      outcome.failed.push({ change, error });
      continue;
    }
    outcome.made.push(change);
    await onChange?.(change);
  }
  if (outcome.made.length < changes.length || plan.remaining.length > 0 || plan.hasUnlistedChildren)
    throw new IncompletePlanError(plan, outcome);
}

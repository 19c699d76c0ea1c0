import { writeTime } from "../../client/util/formats.js";
import { isValidDate } from "../../client/util/json.js";
import type { Client } from "../../index.js";
import { checkNames, invalid, readTexts } from "../options.js";
import { heldRoles } from "./grants.js";
import { accountOf, asHeld, type Plan, roleChanges, toPlan, UnsafeChangeError } from "./plan.js";
import { listRoles, pickRoles } from "./roles.js";
import { findTarget, type TargetOptions } from "./target.js";

const HOUR_MS = 3_600_000;
const WEEK_MS = 7 * 24 * HOUR_MS;
/** For the request to travel, and for two clocks to differ. */
const MARGIN_MS = 30_000;

export interface GrantRequest extends TargetOptions {
  /** Each by its ID or its name. */
  roles: readonly string[];
  /** When the grant ends. With neither this nor `durationMs`, it lasts. */
  expires?: Date | undefined;
  /** How long the grant lasts, in place of `expires`. */
  durationMs?: number | undefined;
}

function checkEnd({ expires, durationMs }: GrantRequest): void {
  if (expires !== undefined && !(isValidDate(expires) && expires.getTime() > Date.now()))
    throw invalid("expires", "a Date in the future");
  if (durationMs === undefined) return;
  if (expires !== undefined) throw invalid("durationMs", "left out if expires is given");
  if (typeof durationMs !== "number" || !(durationMs >= 1000 && isValidDate(new Date(Date.now() + durationMs))))
    throw invalid("durationMs", "a number from 1000 upward");
}

/** The service may take only from an hour to seven days, so a duration in that range must still be in it on arrival. */
function endOf({ expires, durationMs }: GrantRequest): string | null {
  if (durationMs === undefined) return expires ? writeTime(expires) : null;
  const isInRange = durationMs >= HOUR_MS && durationMs <= WEEK_MS;
  const end = Date.now() + (isInRange ? Math.min(durationMs + MARGIN_MS, WEEK_MS - MARGIN_MS) : durationMs);
  return writeTime(end - (end % 1000));
}

const timeOf = (expires: string | null): number => (expires === null ? Infinity : Date.parse(expires));

/**
 * Plans to give a user roles, for good or for a time. It only reads.
 *
 * @throws UnsafeChangeError if that would end a grant sooner than it ends now.
 */
export async function planGrant(parent: Client, request: GrantRequest): Promise<Plan> {
  checkNames(request, ["user", "roles", "customer", "expires", "durationMs", "signal"]);
  checkEnd(request);
  const names = readTexts("roles", request.roles);
  const { signal } = request;
  const { client, user, subject } = await findTarget(parent, request);
  const { cid } = subject;
  const roles = pickRoles(await listRoles(client, { cid, signal }), names, "roles");
  const held = await heldRoles(client, { uuid: user.uuid, cid }, { signal });

  const end = endOf(request);
  const present = held.filter((each) => roles.some(({ id }) => id === each.id));
  // An expiry that cannot be read may be the later one.
  const longer = present.filter(({ expires }) => end !== null && !(timeOf(expires) <= timeOf(end)));
  if (longer.length > 0) {
    const grants = longer.map(({ name, expires }) => `${name} ${expires ? `until ${expires}` : "for good"}`).join(", ");
    throw new UnsafeChangeError(
      `They already hold ${grants}, and this grant would cut that short. To do so, revoke it first. Nothing was changed.`,
    );
  }
  const missing = roles.filter(
    ({ id }) => !present.some((each) => each.id === id && timeOf(each.expires) === timeOf(end)),
  );
  const granted = missing.map((role) => asHeld(role, end));
  return toPlan(roleChanges("grant", subject, accountOf(user, held), granted));
}

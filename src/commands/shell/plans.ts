// Shows a plan of access, or applies it and says what became of it.
import type { Client } from "../../index.js";
import { applyPlan, type Change, IncompletePlanError, type Plan } from "../../jobs/index.js";
import { beforeAndAfter, inBrief, inFull } from "../formats/changes.js";
import { FAILED } from "./command.js";
import { UNLISTED_CHILDREN } from "./customers.js";
import { messageOf } from "./errors.js";
import type { Arguments } from "./flags.js";
import type { Shell } from "./shell.js";
import { unconfirmed } from "./write.js";

function tellWhatRemains(shell: Shell, { remaining, hasUnlistedChildren }: Plan): void {
  for (const { role_id, role_name = role_id, cid, user_group_id, cid_group_id } of remaining) {
    const how = user_group_id || cid_group_id ? "is inherited through a group" : "is also held";
    shell.tell(`${role_name} ${how} in the customer ${cid}, and that grant stays in place.`);
  }
  if (hasUnlistedChildren) shell.tell(UNLISTED_CHILDREN);
}

/** Prints each change as it is made, and gives the exit status. */
export async function applyAndTell(
  shell: Shell,
  client: Client,
  plan: Plan,
  describe: (change: Change) => string,
): Promise<number> {
  shell.caveat = "A write may have run. Wait a minute, and run it again to make the changes that are still missing.";
  try {
    await applyPlan(client, plan, { onChange: (change) => shell.printLines([describe(change)]) });
    return 0;
  } catch (error) {
    if (!(error instanceof IncompletePlanError)) throw error;
    const { failed, skipped } = error;
    for (const each of failed) shell.tell(`FAILED ${inBrief(each.change)}. ${messageOf(each.error)}`);
    for (const change of skipped) shell.tell(`FAILED ${inBrief(change)}. It was skipped after an earlier failure.`);
    if (failed.some((each) => each.error.outcomeUnknown)) shell.tell(shell.caveat);
    tellWhatRemains(shell, plan);
    return FAILED;
  }
}

/** Who a grant or a revocation is for, and the client to plan it with. Only a parent sees its own users' roles in a child. */
export async function readTarget(
  given: Arguments,
  shell: Shell,
): Promise<{ client: Client; user: string; customer: string | undefined }> {
  const { client, parent, named } = await shell.connect(given);
  return { client: named[0] ? parent : client, user: given.operands[0] ?? "", customer: named[0] };
}

/** Applies a grant or a revocation with --yes, and else shows it. */
export function showOrApply(given: Arguments, shell: Shell, client: Client, plan: Plan): Promise<number> {
  const describe = (change: Change): string => `${change.kind === "grant" ? "Granted" : "Revoked"} ${inFull(change)}`;
  if (plan.changes.length === 0) shell.tell("There is no change to make.");
  if (given.isOn("yes")) return applyAndTell(shell, client, plan, describe);

  for (const change of plan.changes) {
    for (const line of [`It would ${change.kind} ${inFull(change)}`, ...beforeAndAfter(change)]) shell.tell(line);
  }
  tellWhatRemains(shell, plan);
  if (plan.changes.length > 0) throw unconfirmed();
  return Promise.resolve(FAILED);
}

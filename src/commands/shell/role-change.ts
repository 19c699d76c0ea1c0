// What grant and revoke have in common.
import { nameOf } from "../../jobs/access/users.js";
import { findRoleChange, type RoleChange } from "../../jobs/role-change.js";
import { readCids } from "./cids.js";
import type { Arguments } from "./flags.js";
import type { Shell } from "./shell.js";
import { unconfirmed, write } from "./write.js";

export async function readRoleChange(given: Arguments, shell: Shell): Promise<RoleChange> {
  const [person = "", ...roles] = given.operands;
  const { client, parent } = await shell.connect(given);
  const [childCid] = readCids(given.has("customer") ? [given.text("customer") ?? ""] : []);
  return findRoleChange(childCid ? parent : client, person, roles, childCid);
}

export async function applyRoleChange(
  given: Arguments,
  shell: Shell,
  { client, user, cid, roles }: RoleChange,
  action: "grant" | "revoke",
  expires_at?: Date,
): Promise<void> {
  const names = roles.map(({ id, display_name }) => display_name ?? id).join(", ");
  const until = expires_at ? `, until ${expires_at.toISOString().replace(/\.\d+/, "")}` : "";
  const what = `${names} ${action === "grant" ? "to" : "from"} ${nameOf(user)} in the customer ${cid}${until}.`;
  if (!given.isOn("yes")) {
    shell.tell(`It would ${action} ${what}`);
    throw unconfirmed();
  }
  const body = { action, cid, uuid: user.uuid, role_ids: roles.map(({ id }) => id), expires_at };
  await write(shell, () => client.roles.userRolesActionV1({ body }));
  await shell.printLines([`${action === "grant" ? "Granted" : "Revoked"} ${what}`]);
}

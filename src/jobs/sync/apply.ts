// Makes the changes of a plan, and finds out what happened if a reply is lost.
import { type Client, ContainerSecurityError, type User } from "../../index.js";
import { usersWithAddress } from "../access/users.js";
import { lastingRoleIds } from "../access/roles.js";
import type { Account } from "./directory.js";
import type { Change } from "./plan.js";

/** By username. A user who is created is added, so that their roles can follow. */
type Users = Map<string, User>;

async function write(client: Client, change: Change, users: Users): Promise<void> {
  const { username } = change;
  if (change.kind === "create") {
    const body = { uid: username, first_name: change.firstName || undefined, last_name: change.lastName || undefined };
    const [created] = (await client.users.createUserV1({ body })).resources;
    if (created) users.set(username, created);
    return;
  }

  const user = users.get(username);
  if (!user) throw new Error("The user was not created.");
  const { uuid, cid = "" } = user;
  switch (change.kind) {
    case "rename":
      await client.users.updateUserV1({
        user_uuid: uuid,
        body: { first_name: change.firstName, last_name: change.lastName },
      });
      break;
    case "grant":
    case "revoke":
      await client.roles.userRolesActionV1({ body: { action: change.kind, uuid, cid, role_ids: change.roleIds } });
      break;
    case "delete":
      await client.users.deleteUserV1({ user_uuid: uuid });
  }
}

async function hasHappened(client: Client, change: Change, users: Users): Promise<boolean> {
  const [user] = await usersWithAddress(client, users.get(change.username)?.uid ?? change.username);
  if (!user) return change.kind === "delete";
  users.set(change.username, user);
  switch (change.kind) {
    case "create":
      return true;
    case "rename":
      return (user.first_name ?? "") === change.firstName && (user.last_name ?? "") === change.lastName;
    case "grant":
    case "revoke": {
      const held = await lastingRoleIds(client, user);
      return change.roleIds.every((id) => held.includes(id) === (change.kind === "grant"));
    }
    case "delete":
      return false;
  }
}

async function applyChange(client: Client, change: Change, users: Users): Promise<void> {
  try {
    await write(client, change, users);
  } catch (error) {
    // The write may have run, so look before anything else. It is not repeated here, since reads can lag behind it.
    const mayHaveRun = error instanceof ContainerSecurityError && error.outcomeUnknown;
    if (!mayHaveRun || !(await hasHappened(client, change, users).catch(() => false))) throw error;
  }
}

/** Yields each change once it has been tried, with its error if it failed. */
export async function* applyChanges(
  client: Client,
  changes: Change[],
  accounts: Map<string, Account>,
): AsyncGenerator<{ change: Change; error: unknown }> {
  const users: Users = new Map([...accounts].map(([username, { user }]) => [username, user]));
  let hasFailed = false;
  for (const change of changes) {
    // If a new role or a successor could not be set up, taking the old one away might lock everyone out.
    const error: unknown =
      hasFailed && (change.kind === "revoke" || change.kind === "delete")
        ? new Error("It was skipped after an earlier failure.")
        : await applyChange(client, change, users).catch((cause: unknown) => cause);
    hasFailed ||= error !== undefined;
    yield { change, error };
  }
}

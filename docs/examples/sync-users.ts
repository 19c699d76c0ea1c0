// Makes a customer's users and their roles match a CSV file. Without --apply, it only prints what it would do.
// Usage: sync-users.ts <file> [--apply]
import { parseArgs } from "node:util";
import { connect, stop, stopOnError } from "./connect.js";
import { applyChange } from "./sync-users/apply.js";
import { readAccounts, readRoles } from "./sync-users/directory.js";
import { checkDeletions } from "./sync-users/mentions.js";
import { describe, planChanges } from "./sync-users/plan.js";
import { readRoster } from "./sync-users/read-roster.js";

async function sync(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { apply: { type: "boolean" } } });
  const [path, ...others] = positionals;
  if (!path || others.length > 0) stop("Usage: sync-users.ts <file> [--apply]. For a sample, see users.csv.");
  const roster = readRoster(path);

  // The sample file fits a sandbox of this size.
  const { client } = connect({ users: 8 });
  const [accounts, roles] = await Promise.all([readAccounts(client), readRoles(client)]);
  const changes = planChanges(roster.entries, accounts, roles);
  checkDeletions(roster, changes);

  if (!values.apply) {
    for (const change of changes) console.log(describe(change));
    console.log(`Changes to make: ${changes.length}. This was a dry run. Pass --apply to make them.`);
    return;
  }

  const users = new Map([...accounts].map(([username, { user }]) => [username, user]));
  let failures = 0;
  for (const change of changes) {
    try {
      // If a replacement could not be set up, deleting their predecessor might lock everyone out.
      if (change.kind === "delete" && failures > 0) throw new Error("It was skipped after an earlier failure.");
      await applyChange(client, change, users);
      console.log(describe(change));
    } catch (error) {
      failures++;
      console.error(`FAILED ${describe(change)}. ${(error as Error).message}`);
    }
  }
  console.log(`Changes made: ${changes.length - failures} of ${changes.length}.`);
  if (failures > 0) {
    console.error("Run it again in a minute. It will make only the changes that are still missing.");
    process.exitCode = 1;
  }
}

sync().catch(stopOnError);

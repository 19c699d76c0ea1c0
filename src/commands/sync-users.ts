// Makes a customer's users and their roles match a CSV file. Without --apply, it only prints what it would do.
// Usage: sync-users.ts <file> [--apply] [--max-deletes <number>] [--encoding <name>] [--sandbox]
import { parseArgs } from "node:util";
import { connect, messageOf, print, SANDBOX_FLAG, stop, stopOnError } from "../../docs/examples/connect.js";
import { ENCODING_FLAG, readText } from "./shell/text-file.js";
import { applyChange } from "../jobs/sync/apply.js";
import { readAccounts, readRoles } from "../jobs/sync/directory.js";
import { describe, planChanges } from "../jobs/sync/plan.js";
import { readRoster } from "./readers/roster.js";

const FLAGS = { apply: { type: "boolean" }, "max-deletes": { type: "string", default: "0" } } as const;

async function sync(): Promise<void> {
  const options = { ...FLAGS, ...ENCODING_FLAG, ...SANDBOX_FLAG };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const [path, ...others] = positionals;
  if (!path || others.length > 0 || !/^\d+$/.test(values["max-deletes"])) {
    stop("Usage: sync-users.ts <file> [--apply] [--max-deletes <number>] [--encoding <name>] [--sandbox]");
  }
  const entries = readRoster(readText(path, values.encoding));

  // The sample file fits a sandbox of this size.
  const { client } = connect(values.sandbox, { users: 8 });
  const roles = await readRoles(client);
  const accounts = await readAccounts(client, roles);
  const { changes, lockedOut } = planChanges(entries, accounts, roles);
  const isTooMany = lockedOut > Number(values["max-deletes"]);
  const caution = `Users who would be deleted or lose their last role: ${lockedOut}. If that is right, pass --max-deletes ${lockedOut}.`;

  if (!values.apply) {
    const summary = `Changes to make: ${changes.length}. This was a dry run. Pass --apply to make them.`;
    return print([...changes.map(describe), summary, ...(isTooMany ? [caution] : []), ""].join("\n"));
  }
  if (isTooMany) stop(`Nothing was changed. ${caution}`);

  const users = new Map([...accounts].map(([username, { user }]) => [username, user]));
  let failures = 0;
  for (const change of changes) {
    try {
      // If a new role or a successor could not be set up, taking the old one away might lock everyone out.
      if (failures > 0 && /revoke|delete/.test(change.kind))
        throw new Error("It was skipped after an earlier failure.");
      await applyChange(client, change, users);
      await print(`${describe(change)}\n`);
    } catch (error) {
      failures++;
      console.error(`FAILED ${describe(change)}. ${messageOf(error)}`);
    }
  }
  await print(`Changes made: ${changes.length - failures} of ${changes.length}.\n`);
  if (failures > 0) stop("Run it again in a minute. It will make only the changes that are still missing.");
}

sync().catch(stopOnError);

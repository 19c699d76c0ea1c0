import { readRoles } from "../../jobs/access/roles.js";
import { readAccounts } from "../../jobs/sync/directory.js";
import { describe, planChanges } from "../../jobs/sync/plan.js";
import type { Command } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { messageOf } from "../shell/errors.js";
import { ENCODING_FLAG, readText } from "../shell/text-file.js";

export const command: Command = {
  operands: "<file>",
  description:
    "Makes a customer's users and their roles match a CSV file with the columns email and roles. It creates, renames " +
    "and deletes users, and grants and revokes roles. The file - is standard input.",
  flags: [
    { name: "apply", type: "boolean", description: "Make the changes. Without this, they are only shown." },
    { name: "max-deletes", type: "number", description: "How many users may be deleted or lose their last role." },
    ENCODING_FLAG,
    ...ONE_CUSTOMER,
  ],
  example: "printf 'email,roles\\nkim@example.com,Read Only\\n' |\n  container-security sync-users - --sandbox",

  async run(given, shell) {
    const { readRoster } = await import("../readers/users-csv.js");
    const entries = readRoster(await readText(shell.host, given.operands[0] ?? "", given.text("encoding")));
    // A small sandbox keeps the plan short enough to read.
    const { client } = await shell.connect(given, { sandbox: { users: 8 } });
    const roles = await readRoles(client);
    const accounts = await readAccounts(client, roles, (done, all) =>
      shell.showProgress(`${done} of ${all} users read`),
    );
    const { changes, lockedOut } = planChanges(entries, accounts, roles);
    const isTooMany = lockedOut > (given.number("max-deletes") ?? 0);
    const caution = `Users who would be deleted or lose their last role: ${lockedOut}. If that is right, pass --max-deletes ${lockedOut}.`;

    if (!given.isOn("apply")) {
      const summary = `Changes to make: ${changes.length}. This was a dry run. Pass --apply to make them.`;
      return shell.printLines([...changes.map(describe), summary, ...(isTooMany ? [caution] : [])]);
    }
    if (isTooMany) throw new Error(`Nothing was changed. ${caution}`);

    const { applyChanges } = await import("../../jobs/sync/apply.js");
    shell.caveat = "Run it again in a minute. It will make only the changes that are still missing.";
    let made = 0;
    for await (const { change, error } of applyChanges(client, changes, accounts)) {
      if (error) shell.tell(`FAILED ${describe(change)}. ${messageOf(error)}`);
      else await shell.printLines([describe(change)]).then(() => made++);
    }
    await shell.printLines([`Changes made: ${made} of ${changes.length}.`]);
    if (made < changes.length) throw new Error("Not every change was made.");
  },
};

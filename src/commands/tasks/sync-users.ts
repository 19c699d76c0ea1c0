import { listRoles, planSync } from "../../jobs/index.js";
import { inBrief } from "../formats/changes.js";
import { checkNoneIsNamed } from "../readers/users-csv-checks.js";
import { needsRoleNames, readUsersCsv, toPeople, withLine } from "../readers/users-csv.js";
import type { Command } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { applyAndTell } from "../shell/plans.js";
import { ENCODING_FLAG, readText } from "../shell/text-file.js";

export const command: Command = {
  operands: "<file>",
  description:
    "Makes a customer's users and their roles match a CSV file with the columns email and roles. It creates, renames " +
    "and deletes users, and grants and revokes roles. The file - is standard input.",
  flags: [
    { name: "apply", type: "boolean", description: "Make the changes. Without this, they are only shown." },
    { name: "add-only", type: "boolean", description: "Create users and grant roles, and do nothing else." },
    { name: "max-deletes", type: "number", description: "How many users may be deleted or lose their last role." },
    ENCODING_FLAG,
    ...ONE_CUSTOMER,
  ],
  example:
    "printf 'email,roles\\nkim@example.com,Read Only\\n' |\n  container-security sync-users - --add-only --sandbox",

  async run(given, shell) {
    const text = await readText(shell.host, given.operands[0] ?? "", given.text("encoding"));
    const entries = readUsersCsv(text);
    // A small sandbox keeps the plan short enough to read.
    const { client } = await shell.connect(given, { sandbox: { users: 8 } });
    const plan = await planSync(client, {
      people: toPeople(entries, needsRoleNames(entries) ? await listRoles(client) : []),
      addOnly: given.isOn("add-only"),
      maxDeletes: given.number("max-deletes"),
      onProgress: (done, all) => shell.showProgress(`${done} of ${all} users read`),
    }).catch((error: unknown) => Promise.reject(withLine(error, entries)));
    const { changes, lockedOut, maxDeletes } = plan;
    checkNoneIsNamed(
      text,
      entries,
      changes.flatMap(({ kind, email }) => (kind === "delete" ? email : [])),
    );

    const caution =
      lockedOut > maxDeletes &&
      `Users who would be deleted or lose their last role: ${lockedOut}. To only create and grant, pass --add-only. ` +
        `If they should go, pass --max-deletes ${lockedOut}.`;
    if (!given.isOn("apply")) {
      const summary = `Changes to make: ${changes.length}. This was a dry run. Pass --apply to make them.`;
      return shell.printLines([...changes.map(inBrief), summary, ...(caution ? [caution] : [])]);
    }
    if (caution) throw new Error(`Nothing was changed. ${caution}`);

    let made = 0;
    const status = await applyAndTell(shell, client, plan, (change) => (made++, inBrief(change)));
    await shell.printLines([`Changes made: ${made} of ${changes.length}.`]);
    return status;
  },
};

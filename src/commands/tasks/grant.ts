import { lastingRoleIds } from "../../jobs/access/roles.js";
import { readSpan } from "../readers/time.js";
import { type Command, YES_FLAG } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";

export const command: Command = {
  operands: "<address> <role>...",
  description: "Gives a user roles, each by its ID or its name, in their own customer or in --customer.",
  flags: [
    { name: "for", type: "text", description: "End the grant after a span such as 8h or 7d." },
    YES_FLAG,
    ...ONE_CUSTOMER,
  ],
  example: 'container-security grant avery.stone@example.com "Read Only" --for 8h --yes --sandbox',

  async run(given, shell) {
    const spanMs = readSpan(given.text("for") ?? "");
    if (given.has("for") && !spanMs) throw new UsageError("--for must be a number of hours or days, such as 8h or 7d.");
    const { applyRoleChange, readRoleChange } = await import("../shell/role-change.js");
    const change = await readRoleChange(given, shell);
    if (!spanMs) return applyRoleChange(given, shell, change, "grant");

    const held = await lastingRoleIds(change.client, change.user, change.cid);
    const lasting = change.roles
      .filter(({ id }) => held.includes(id))
      .map(({ id, display_name }) => display_name ?? id);
    if (lasting.length > 0)
      throw new UsageError(
        `They already hold ${lasting.join(", ")} for good, and --for would end that. Nothing was changed.`,
      );
    return applyRoleChange(given, shell, change, "grant", new Date(Math.floor(Date.now() / 1000) * 1000 + spanMs));
  },
};

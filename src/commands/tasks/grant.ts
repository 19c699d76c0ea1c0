import { planGrant } from "../../jobs/index.js";
import { type Command, YES_FLAG } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { readTarget, showOrApply } from "../shell/plans.js";

export const command: Command = {
  operands: "<address> <role>...",
  description:
    "Gives a user roles, each by its ID or its name, in their own customer or in --customer. It never makes a grant " +
    "end sooner than it does now.",
  flags: [{ name: "for", type: "span", description: "End the grant after this long." }, YES_FLAG, ...ONE_CUSTOMER],
  example: 'container-security grant avery.stone@example.com "Read Only" --for 8h --yes --sandbox',

  async run(given, shell) {
    const { client, ...target } = await readTarget(given, shell);
    const plan = await planGrant(client, {
      ...target,
      roles: given.operands.slice(1),
      durationMs: given.number("for"),
    });
    return showOrApply(given, shell, client, plan);
  },
};

import { planRevocation } from "../../jobs/index.js";
import { type Command, YES_FLAG } from "../shell/command.js";
import { NO_CHILDREN_FLAG, ONE_CUSTOMER } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";
import { readTarget, showOrApply } from "../shell/plans.js";

export const command: Command = {
  operands: "<address> [role...]",
  description:
    "Takes roles from a user, in their own customer or in --customer. If they would still hold one, through a group " +
    "or in another customer, it takes what it can, says what is left, and exits with 2.",
  flags: [
    { name: "all", type: "boolean", description: "Take every role in every customer, or only in --customer." },
    NO_CHILDREN_FLAG,
    YES_FLAG,
    ...ONE_CUSTOMER,
  ],
  example: 'container-security revoke avery.stone@example.com "Image Admin" --yes --sandbox',

  async run(given, shell) {
    const roles = given.operands.slice(1);
    const isAll = given.isOn("all");
    if (isAll === roles.length > 0) throw new UsageError("Either name the roles to take, or pass --all.");
    const { client, ...target } = await readTarget(given, shell);
    const children = given.isOn("no-children") ? [] : undefined;
    const plan = await planRevocation(client, { ...target, children, ...(isAll ? { all: true } : { roles }) });
    return showOrApply(given, shell, client, plan);
  },
};

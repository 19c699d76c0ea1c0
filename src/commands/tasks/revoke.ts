import { type Command, FAILED, YES_FLAG } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";

export const command: Command = {
  operands: "<address> <role>...",
  description:
    "Takes roles from a user, in their own customer or in --customer. If they would still hold one, through a group " +
    "or in another customer, it takes what it can, says what is left, and exits with 2.",
  flags: [YES_FLAG, ...ONE_CUSTOMER],
  example: 'container-security revoke avery.stone@example.com "Image Admin" --yes --sandbox',

  async run(given, shell) {
    const [{ applyRoleChange, readRoleChange }, { planRevocation }] = await Promise.all([
      import("../shell/role-change.js"),
      import("../../jobs/role-change.js"),
    ]);
    const change = await readRoleChange(given, shell);
    const { roleIds, remaining, isInDoubt } = await planRevocation(change);
    for (const { role_id, role_name = role_id, cid } of remaining) {
      const why = cid === change.cid ? "is inherited through a group" : `is also held in the customer ${cid}`;
      shell.tell(`${role_name} ${why}, and that grant stays in place.`);
    }
    if (isInDoubt)
      shell.tell(
        "The children cannot be listed without the scope Flight Control: Read, so a grant may stay in one of them.",
      );

    const roles = change.roles.filter(({ id }) => roleIds.includes(id));
    if (roles.length > 0) await applyRoleChange(given, shell, { ...change, roles }, "revoke");
    return remaining.length > 0 || isInDoubt ? FAILED : 0;
  },
};

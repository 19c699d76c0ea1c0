import { type AccessRow, IncompleteReviewError, reviewAccess } from "../../jobs/index.js";
import { listFlags, printList, recordWith } from "../formats/print-list.js";
import type { Command } from "../shell/command.js";
import {
  ANY_CUSTOMERS,
  NO_CHILDREN_FLAG,
  readCidOperands,
  tellFailure,
  UNLISTED_CHILDREN,
} from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";

const USER = ["username", "first_name", "last_name", "status", "last_login", "home_cid"] as const;
const FIELDS: (keyof AccessRow)[] = [
  ...USER,
  "cid",
  "role",
  "role_id",
  "grant",
  "expires",
  "reviewed_customers",
  "mfa",
];
const record = recordWith(FIELDS, ["username", "cid", "role", "grant", "expires", "mfa"]);

export const command: Command = {
  operands: "[child CID...]",
  description:
    "Prints a row for each role that each user holds in each customer, and one for a user with no role. It covers every child customer, unless you name some.",
  flags: [...listFlags(record), NO_CHILDREN_FLAG, ...ANY_CUSTOMERS],
  example: "container-security access-review --format csv --sandbox",

  async run(given, shell) {
    const operands = readCidOperands(given.operands);
    const hasNone = given.isOn("no-children");
    if (hasNone && (operands.length > 0 || given.has("customer") || given.isOn("all-children")))
      throw new UsageError("Give children or --no-children, not both.");
    const session = await shell.connect(given);
    const { client, parent, named, children: chosen = named } = session;
    const children = [...operands, ...chosen];

    await printList(given, shell, {
      record,
      customerNames: hasNone ? undefined : session.customerNames,
      async read(emit) {
        try {
          // The parent's own users can hold roles in a child, and only the parent's login shows those.
          const rows = await reviewAccess(chosen.length > 0 ? parent : client, {
            children: hasNone || children.length > 0 ? children : undefined,
            onlyChildren: chosen.length > 0,
            onProgress: (count) => shell.showProgress(`${count} lists of roles read`),
          });
          await emit(rows);
          if (rows[0]) shell.tell(`Reviewed these customers: ${rows[0].reviewed_customers}`);
        } catch (error) {
          if (!(error instanceof IncompleteReviewError)) throw error;
          for (const each of error.failed) tellFailure(shell, each.cid, each.error);
          // A reader that leaves early must not hide the gaps.
          await emit(error.rows).catch(() => {});
          throw new Error(error.hasUnlistedChildren ? UNLISTED_CHILDREN : "Not every customer was reviewed.", {
            cause: error,
          });
        }
      },
    });
  },
};

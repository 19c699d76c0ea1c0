import type { Access } from "../../jobs/access/review.js";
import { listFlags, printList, recordWith } from "../formats/print-list.js";
import { readCids } from "../shell/cids.js";
import type { Command } from "../shell/command.js";
import { ANY_CUSTOMERS, tellFailure } from "../shell/customers.js";

function toRow({ user, cid, grant }: Access, reviewed: string | undefined): Record<string, string | null> {
  const { uid: username, first_name, last_name, status, last_login_at: last_login, cid: home_cid } = user;
  const role = {
    role: grant?.role_name,
    role_id: grant?.role_id,
    grant: grant?.grant_type,
    expires: grant?.expires_at,
  };
  const row = {
    username,
    first_name,
    last_name,
    status,
    last_login,
    home_cid,
    cid,
    ...role,
    reviewed_customers: reviewed,
  };
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, value ?? null]));
}

const record = recordWith(Object.keys(toRow({ user: { uuid: "" } }, "")), [
  "username",
  "cid",
  "role",
  "grant",
  "expires",
]);

export const command: Command = {
  operands: "[child CID...]",
  description:
    "Prints a row for each role that each user holds in each customer, and one for a user with no role. It covers every child customer, unless you name some.",
  flags: [...listFlags(record), ...ANY_CUSTOMERS],
  example: "container-security access-review --format csv --sandbox",

  run: (given, shell) =>
    printList(given, shell, {
      record,
      async read(emit) {
        const named = readCids(given.operands);
        const { client, parent, children = readCids(given.list("customer")) } = await shell.connect(given);
        const { reviewAccess } = await import("../../jobs/access/review.js");
        // The parent's own users can hold roles in a child, and only the parent's login shows those.
        const { access, reviewed, failed } = await reviewAccess(children.length > 0 ? parent : client, {
          children: named.length + children.length > 0 ? [...named, ...children] : undefined,
          onlyChildren: children.length > 0,
          onProgress: (count) => shell.showProgress(`${count} lists of roles read`),
        });
        for (const [cid, error] of failed) tellFailure(shell, cid, error);
        // A file travels without the exit status, so it must show its own gaps, and how far "no role" holds.
        const gaps = [...failed.keys()].sort().map((cid): Access => ({ user: { uuid: "", uid: "NOT REVIEWED" }, cid }));
        const scope = reviewed.join(" ");
        await emit(
          [...gaps, ...access].map((entry, index) => toRow(entry, index === 0 || !entry.grant ? scope : undefined)),
        );
        shell.tell(`Reviewed these customers: ${scope}`);
        if (failed.size > 0)
          throw new Error(`It failed for ${failed.size} of ${failed.size + reviewed.length} customers.`);
      },
    }),
};

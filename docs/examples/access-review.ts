// Prints a CSV of who holds which role in which customer.
// Usage: access-review.ts [child CID ...] > review.csv
import type { Client, GrantV2, User } from "container-security-client";
import { stringify } from "csv-stringify/sync";
import { connect, stop, stopOnError } from "./connect.js";

const COLUMNS = [
  "username",
  "first_name",
  "last_name",
  "status",
  "last_login",
  "home_cid",
  "cid",
  "role",
  "role_id",
  "grant",
  "expires",
];

interface Subject {
  user: User;
  /** The client that can see this user. */
  client: Client;
  /** Set for a child's user, who holds roles only there. */
  onlyIn?: string;
}

/** The console shows a CID in upper case, with a checksum. */
const readCid = (text: string): string =>
  /^([\da-f]{32})(-\w\w)?$/.exec(text.trim().toLowerCase())?.[1] ?? stop(`"${text}" is not a CID of 32 hex digits.`);

function toRow(user: User, cid?: string, grant?: GrantV2): (string | undefined)[] {
  const about = [user.uid, user.first_name, user.last_name, user.status, user.last_login_at, user.cid];
  return [...about, grant?.cid ?? cid, grant?.role_name, grant?.role_id, grant?.grant_type, grant?.expires_at];
}

async function rowsOf({ user, client }: Subject, cids: string[]): Promise<(string | undefined)[][]> {
  const rows = [];
  for (const cid of cids) {
    const grants = client.roles.CombinedUserRolesV2.paginate({ user_uuid: user.uuid, cid, direct_only: false });
    for await (const grant of grants) rows.push(toRow(user, cid, grant));
  }
  // An account with no role is worth a reviewer's look too.
  return rows.length > 0 ? rows : [toRow(user)];
}

/** A spreadsheet would run `=…` as a formula, and turn `007` or `1e5` into a number. An apostrophe keeps them text. */
const asText = (cell: string): string =>
  /^\s*([=+\-@＝＋－＠]|[\d.][\d\s.,:/%e+-]*$)/i.test(cell) ? `'${cell}` : cell;

async function review(children: string[]): Promise<void> {
  const { client, clientFor } = connect();

  const subjects = new Map<string, Subject>();
  for await (const user of client.users.listUsers()) subjects.set(user.uuid, { user, client });
  // A parent's list may not include its children's users, so each named child is asked as well.
  for (const cid of children) {
    const child = clientFor(cid);
    for await (const user of child.users.listUsers()) {
      if (user.cid === cid || !subjects.has(user.uuid)) subjects.set(user.uuid, { user, client: child, onlyIn: cid });
    }
  }

  const inOrder = [...subjects.values()].sort((a, b) => (a.user.uid ?? "").localeCompare(b.user.uid ?? ""));
  const cids = [...new Set([...inOrder.flatMap(({ user }) => user.cid ?? []), ...children])].sort();
  // The client queues these calls within the rate limit. If one fails, nothing is printed.
  const rows = await Promise.all(inOrder.map((subject) => rowsOf(subject, subject.onlyIn ? [subject.onlyIn] : cids)));

  const format = { header: true, columns: COLUMNS, bom: true, quoted: true, cast: { string: asText } };
  process.stdout.write(stringify(rows.flat(), format));
  console.error(`Reviewed ${inOrder.length} users in these customers: ${cids.join(", ")}`);
}

await review(process.argv.slice(2).map(readCid)).catch(stopOnError);

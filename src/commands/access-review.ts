// Prints a CSV of who holds which role in which customer.
// Usage: access-review.ts [child CID ...] [--sandbox] > review.csv
import type { Client, GrantV2, User } from "../index.js";
import { stringify } from "csv-stringify/sync";
import { parseArgs } from "node:util";
import { connect, print, readCids, reportFailure, SANDBOX_FLAG, stopOnError } from "../../docs/examples/connect.js";

const USER_COLUMNS = ["username", "first_name", "last_name", "status", "last_login", "home_cid"];
const COLUMNS = [...USER_COLUMNS, "cid", "role", "role_id", "grant", "expires", "reviewed_customers"];

/** What one customer contributes to the review. */
interface Findings {
  users: User[];
  grants: { user: User; cid: string; grant: GrantV2 }[];
}

function toRow(user: User, cid?: string, grant?: GrantV2): (string | undefined)[] {
  const about = [user.uid, user.first_name, user.last_name, user.status, user.last_login_at, user.cid];
  return [...about, grant?.cid ?? cid, grant?.role_name, grant?.role_id, grant?.grant_type, grant?.expires_at];
}

async function readGrants(client: Client, cid: string, users: User[]): Promise<Findings> {
  // The client queues these calls within the rate limit.
  const lists = await Promise.all(
    users.map(async (user) => {
      const grants = client.roles.CombinedUserRolesV2.paginate({ user_uuid: user.uuid, cid, direct_only: false });
      return (await grants.toArray()).map((grant) => ({ user, cid, grant }));
    }),
  );
  return { users, grants: lists.flat() };
}

/** A parent's list may not include its children's users, so the child is asked for its own. */
async function reviewChild(parent: Client, cid: string, known: User[]): Promise<Findings[]> {
  const child = parent.forCustomer(cid);
  const knownIds = new Set(known.map(({ uuid }) => uuid));
  const own = (await child.users.listUsers().toArray()).filter((user) => user.cid === cid || !knownIds.has(user.uuid));
  const ownIds = new Set(own.map(({ uuid }) => uuid));
  const others = known.filter(({ uuid }) => !ownIds.has(uuid));
  return Promise.all([readGrants(child, cid, own), readGrants(parent, cid, others)]);
}

function toRows(findings: Findings[]): (string | undefined)[][] {
  const grants = findings.flatMap((found) => found.grants);
  const holders = new Set(grants.map(({ user }) => user.uuid));
  const users = new Map(findings.flatMap((found) => found.users).map((user) => [user.uuid, user]));
  // An account with no role is worth a reviewer's look too.
  const idle = [...users.values()].filter(({ uuid }) => !holders.has(uuid));
  const rows = [...grants.map(({ user, cid, grant }) => toRow(user, cid, grant)), ...idle.map((user) => toRow(user))];
  return rows.sort(([a = ""], [b = ""]) => a.localeCompare(b));
}

/** A spreadsheet would run `=…` as a formula, and turn `007` or `1e5` into a number. An apostrophe keeps them text. */
const asText = (cell: string): string =>
  /^\s*([=+\-@＝＋－＠]|[\d.][\d\s.,:/%e+-]*$)/i.test(cell) ? `'${cell}` : cell;

async function review(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: SANDBOX_FLAG });
  const children = readCids(positionals);
  const { client } = connect(values.sandbox);
  const listed = await client.users.listUsers().toArray();
  const cids = [...new Set([...listed.flatMap((user) => user.cid ?? []), ...children])].sort();
  const failed = new Set<string>();

  async function reviewCustomer(cid: string): Promise<Findings[]> {
    // A child's user holds roles only there.
    const users = listed.filter((user) => user.cid === cid || !children.includes(user.cid ?? ""));
    if (!children.includes(cid)) return [await readGrants(client, cid, users)];
    return reviewChild(client, cid, users).catch((error: unknown) => {
      reportFailure(cid)(error);
      failed.add(cid);
      return [];
    });
  }
  const findings = (await Promise.all(cids.map(reviewCustomer))).flat();

  // The file travels without the exit status, so it must show its own gaps, and how far "no role" holds.
  const gaps = [...failed].sort().map((cid) => toRow({ uuid: "", uid: "NOT REVIEWED" }, cid));
  const reviewed = cids.filter((cid) => !failed.has(cid)).join(" ");
  const rows = [...gaps, ...toRows(findings)].map((row, index) => {
    const hasRole = row[COLUMNS.indexOf("role_id")] !== undefined;
    return [...row, index === 0 || !hasRole ? reviewed : ""];
  });
  await print(stringify(rows, { header: true, columns: COLUMNS, bom: true, quoted: true, cast: { string: asText } }));
  console.error(`Reviewed these customers: ${reviewed}`);
}

review().catch(stopOnError);

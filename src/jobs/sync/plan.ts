// Compares the file with the customer, and lists the changes. It sends nothing, so a bad file changes nothing.
import type { Role } from "../../index.js";
import { findRole, rolesNamed } from "../access/roles.js";
import type { Account } from "./directory.js";

/** One person as the file has them. */
export interface Entry {
  line: number;
  username: string;
  firstName: string;
  lastName: string;
  /** Role IDs or names, as they were written. */
  roles: string;
}

export type Change =
  | { kind: "create" | "rename"; username: string; firstName: string; lastName: string }
  | { kind: "grant" | "revoke"; username: string; roleIds: string[] }
  | { kind: "delete"; username: string };

function findRoleIds({ line, roles: cell }: Entry, roles: Role[]): string[] {
  // A role's own name may have a comma in it.
  const parts = cell
    .split(/[;|\r\n]/)
    .flatMap((part) => (rolesNamed(roles, part.trim()).length > 0 ? part : part.split(",")));
  const names = parts.map((name) => name.trim()).filter(Boolean);
  return [...new Set(names.map((name) => findRole(roles, name, `Line ${line}: `).id))];
}

function changesFor(entry: Entry, wanted: string[], account: Account | undefined): Change[] {
  // With single sign-on, a new username must keep its very spelling.
  const username = account ? entry.username.toLowerCase() : entry.username;
  const { first_name: oldFirst = "", last_name: oldLast = "" } = account?.user ?? {};
  // A blank name in the file leaves the user's name as it is.
  const names = { firstName: entry.firstName || oldFirst, lastName: entry.lastName || oldLast };
  const held = account?.roleIds ?? [];
  const [missing, extra] = [wanted.filter((id) => !held.includes(id)), held.filter((id) => !wanted.includes(id))];

  const changes: Change[] = [];
  if (!account) changes.push({ kind: "create", username, ...names });
  else if (names.firstName !== oldFirst || names.lastName !== oldLast)
    changes.push({ kind: "rename", username, ...names });
  if (missing.length > 0) changes.push({ kind: "grant", username, roleIds: missing });
  if (extra.length > 0) changes.push({ kind: "revoke", username, roleIds: extra });
  return changes;
}

export interface Plan {
  changes: Change[];
  /** How many users are deleted, or lose their last role. */
  lockedOut: number;
}

export function planChanges(entries: Entry[], accounts: Map<string, Account>, roles: Role[]): Plan {
  const wantedRoles = new Map<string, string[]>();
  const changes = entries.flatMap((entry) => {
    const { line, username } = entry;
    const key = username.toLowerCase();
    if (wantedRoles.has(key)) throw new Error(`Line ${line}: ${username} is in the file twice.`);
    if (!accounts.has(key) && !/^\w[\w.'+-]*@[\w-]+(\.[\w-]+)+$/.test(key)) {
      throw new Error(`Line ${line}: "${username}" is not an email address.`);
    }
    const wanted = findRoleIds(entry, roles);
    wantedRoles.set(key, wanted);
    return changesFor(entry, wanted, accounts.get(key));
  });

  const removed = [...accounts.keys()].filter((username) => !wantedRoles.has(username));
  const stripped = [...accounts].filter(
    ([username, { roleIds }]) => roleIds.length > 0 && wantedRoles.get(username)?.length === 0,
  );
  const deletions = removed.map((username): Change => ({ kind: "delete", username }));
  return { changes: [...changes, ...deletions], lockedOut: removed.length + stripped.length };
}

export function describe(change: Change): string {
  const what = `${change.kind} ${change.username}`;
  if (change.kind === "delete") return what;
  return `${what}: ${"roleIds" in change ? change.roleIds.join(", ") : `${change.firstName} ${change.lastName}`.trim()}`;
}

// Puts a change of access into words. A dry run and a real one use the same.
import type { Change, HeldRole } from "../../jobs/index.js";

const untilOf = ({ expires }: HeldRole): string => (expires ? ` (until ${expires})` : "");

export const personOf = (email: string, ...names: (string | undefined)[]): string =>
  names.some(Boolean) ? `${email} (${names.join(" ").trim()})` : email;

/** A grant that is made longer, or is made to last, must not look like a new one. */
function nameRoles({ kind, roles, before }: Change, label: "id" | "name"): string {
  function noteOn(role: HeldRole): string {
    if (kind === "revoke") return untilOf(role);
    const expires = before?.roles.find(({ id }) => id === role.id)?.expires;
    return expires ? ` (was to end at ${expires})` : "";
  }
  return roles.map((role) => role[label] + noteOn(role)).join(", ");
}

/** For a list of many changes in one customer, as in `grant kim@example.com: read_only`. */
export function inBrief(change: Change): string {
  const { kind, email, roles, after } = change;
  const detail = roles.length > 0 ? nameRoles(change, "id") : after && `${after.firstName} ${after.lastName}`.trim();
  return `${kind} ${email}${detail ? `: ${detail}` : ""}`;
}

/** What follows the verb of a grant or a revocation, as in `Read Only to kim@example.com in the customer …`. */
export function inFull(change: Change): string {
  const { kind, email, cid, roles, before } = change;
  const end = kind === "grant" && roles[0]?.expires ? `, until ${roles[0].expires}` : "";
  const person = personOf(email, before?.firstName, before?.lastName);
  return `${nameRoles(change, "name")} ${kind === "grant" ? "to" : "from"} ${person} in the customer ${cid}${end}.`;
}

export function beforeAndAfter({ before, after }: Change): string[] {
  const list = (roles: HeldRole[] = []): string =>
    roles.map((role) => role.name + untilOf(role)).join(", ") || "no role";
  return [`  Before: ${list(before?.roles)}`, `  After:  ${list(after?.roles)}`];
}

import { type Client, type RequestOptions, type Role, type User, ValidationError } from "../../index.js";
import { groupBy } from "../../util/collections.js";
import { inParallel } from "../../util/parallel.js";
import { checkNames, invalid, readSwitch, readText } from "../options.js";
import { type HeldRole, heldRoles } from "./grants.js";
import {
  type Account,
  accountOf,
  asHeld,
  type Change,
  type Plan,
  roleChanges,
  type Subject,
  subjectOf,
  toPlan,
  UnsafeChangeError,
} from "./plan.js";
import { listRoles, pickRoles } from "./roles.js";
import { addressOf, AmbiguousUserError } from "./users.js";

const USERS_AT_ONCE = 32;
const ADDRESS = /^\w[\w.'+-]*@[\w-]+(\.[\w-]+)+$/;

/** Someone who should have an account. */
export interface Person {
  email: string;
  /** Without this, a user keeps the one that they have. */
  firstName?: string | undefined;
  /** Without this, a user keeps the one that they have. */
  lastName?: string | undefined;
  /** All the roles that they should hold for good, each by its ID or its name. */
  roles: readonly string[];
}

export interface SyncRequest extends Pick<RequestOptions, "signal"> {
  people: readonly Person[];
  /** Creates users and grants roles, and does nothing else. */
  addOnly?: boolean | undefined;
  /** How many users may be deleted, or left with no role. The default is 0. */
  maxDeletes?: number | undefined;
  /** Called as each user's roles have been read. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A person who has been checked, with the roles that their names stand for. */
type Wanted = Account & { email: string };

/** No operation says who is logged in. But grants and custom roles that are asked for with no `cid` are its own. */
async function findOwnCid(client: Client, users: User[], roles: Role[], options: RequestOptions): Promise<string> {
  for (const { uuid } of users) {
    const [grant] = (await client.roles.CombinedUserRolesV2({ user_uuid: uuid, limit: 1 }, options)).resources;
    if (grant?.cid) return grant.cid;
  }
  const owner = roles.find((role) => role.cid && !role.is_global)?.cid;
  if (owner || users.length === 0) return owner ?? "";
  throw new UnsafeChangeError(
    "Nobody has a role here, so this customer's users cannot be told from its children's. Grant one first.",
  );
}

/** By address in lower case. */
function readPeople(people: readonly Person[], roles: Role[], known: Map<string, unknown>): Map<string, Wanted> {
  const wanted = new Map<string, Wanted>();
  for (const [index, person] of people.entries()) {
    checkNames(person, ["email", "firstName", "lastName", "roles"]);
    const at = (field: keyof Person): string => `people[${index}].${field}`;
    const refusal = (message: string): Error => new ValidationError(message, { parameter: at("email") });
    const readName = (field: "firstName" | "lastName"): string =>
      person[field] ? readText(at(field), person[field]) : "";

    const email = readText(at("email"), person.email);
    const key = email.toLowerCase();
    if (wanted.has(key)) throw refusal(`${email} is named twice.`);
    if (!known.has(key) && !ADDRESS.test(key)) throw refusal(`"${email}" is not an email address.`);
    if (!Array.isArray(person.roles)) throw invalid(at("roles"), "an array, which is empty for no roles");
    const names = person.roles.map((name) => readText(at("roles"), name));
    const held = pickRoles(roles, names, at("roles")).map((role) => asHeld(role));
    wanted.set(key, { email, firstName: readName("firstName"), lastName: readName("lastName"), roles: held });
  }
  return wanted;
}

/** A temporary role belongs to whoever approved it, so a sync neither counts it nor takes it. */
const lastingIn = ({ roles }: Account): HeldRole[] => roles.filter(({ expires }) => expires === null);

const without = (roles: HeldRole[], others: HeldRole[]): HeldRole[] =>
  roles.filter((role) => !others.some(({ id }) => id === role.id));

function joining({ email, firstName, lastName, roles }: Wanted, cid: string): Change[] {
  // With single sign-on, a new username must keep its very spelling.
  const subject = { email, uuid: null, cid };
  const after = { firstName, lastName, roles: [] };
  return [
    { kind: "create", ...subject, roles: [], before: null, after },
    ...roleChanges("grant", subject, after, roles),
  ];
}

function staying(subject: Subject, account: Account, wanted: Wanted, addOnly: boolean): Change[] {
  const changes: Change[] = [];
  const soFar = (): Account => changes.at(-1)?.after ?? account;
  const names = { firstName: wanted.firstName || account.firstName, lastName: wanted.lastName || account.lastName };
  if (!addOnly && (names.firstName !== account.firstName || names.lastName !== account.lastName))
    changes.push({ kind: "rename", ...subject, roles: [], before: account, after: { ...account, ...names } });
  changes.push(...roleChanges("grant", subject, soFar(), without(wanted.roles, lastingIn(account))));
  if (!addOnly) changes.push(...roleChanges("revoke", subject, soFar(), without(lastingIn(account), wanted.roles)));
  return changes;
}

const locksOut = ({ kind, after }: Change): boolean => !after || (kind === "revoke" && lastingIn(after).length === 0);

/**
 * Plans to make the users of the customer that is logged in, and their lasting roles there, match a list of people. It
 * only reads. It leaves alone a child's users, and roles that are inherited or temporary.
 *
 * @throws ValidationError for a bad entry, with a `parameter` such as `people[2].roles`.
 */
export async function planSync(client: Client, request: SyncRequest): Promise<Plan> {
  checkNames(request, ["people", "addOnly", "maxDeletes", "onProgress", "signal"]);
  const { people, maxDeletes = 0, onProgress, signal } = request;
  const addOnly = readSwitch("addOnly", request.addOnly);
  if (!Array.isArray(people)) throw invalid("people", "an array");
  if (typeof maxDeletes !== "number" || !(maxDeletes >= 0)) throw invalid("maxDeletes", "a number from 0 upward");

  const roles = await listRoles(client, { signal });
  const listed = await client.users.listUsers({}, { signal }).toArray();
  const cid = await findOwnCid(client, listed, roles, { signal });
  const byAddress = groupBy(
    listed.filter((user) => user.cid === cid),
    addressOf,
  );
  const wanted = readPeople(people, roles, byAddress);

  const concerned = [...byAddress].filter(([address]) => !addOnly || wanted.has(address));
  for (const [, users] of concerned) if (users.length > 1) throw new AmbiguousUserError(users);
  let done = 0;
  const changesByAddress = new Map(
    await inParallel(concerned, USERS_AT_ONCE, async ([address, [user]]): Promise<[string, Change[]]> => {
      const account = accountOf(user, await heldRoles(client, { uuid: user.uuid, cid }, { signal }));
      onProgress?.(++done, concerned.length);
      const [subject, person] = [subjectOf(user, cid), wanted.get(address)];
      if (person) return [address, staying(subject, account, person, addOnly)];
      return [address, [{ kind: "delete", ...subject, roles: [], before: account, after: null }]];
    }),
  );

  const changes = [
    ...[...wanted].flatMap(([address, person]) => changesByAddress.get(address) ?? joining(person, cid)),
    ...[...changesByAddress].flatMap(([address, deletion]) => (wanted.has(address) ? [] : deletion)),
  ];
  return toPlan(changes, { lockedOut: changes.filter(locksOut).length, maxDeletes });
}

import { storeUser } from "../resources/users/handlers.js";
import { belongsTo, type Grant, type Role, type User } from "../world/model.js";
import { canSee, type World } from "../world/world.js";
import { checkInput, readOwner, readTime } from "./input.js";

/** A user for `addUser`. */
export interface NewUser {
  uid: string;
  first_name?: string;
  last_name?: string;
  cid?: string;
  /** The default is `active`. */
  status?: string;
  /** The IDs of roles that the user holds directly in that customer. */
  roles?: string[];
  /** Further grants: in a child customer, temporary, or inherited. */
  grants?: NewGrant[];
  /** By default the user has never logged in. */
  last_login_at?: Date | string;
  /** The second factors that the user has enrolled, such as `TOTP`. */
  factors?: string[];
}

/** A role that a new user holds. */
export interface NewGrant {
  role_id: string;
  /** Where the user holds it. The default is the user's own customer. */
  cid?: string;
  /** The default is `direct`. A user of the parent can inherit a role in a child. */
  grant_type?: "direct" | "inherited";
  /** When a temporary grant ends. */
  expires_at?: Date | string;
}

/** A custom role. It belongs to the parent unless `cid` says otherwise. */
export interface NewRole {
  name: string;
  /** The default is 32 random hex digits. */
  id?: string;
  description?: string;
  cid?: string;
}

function readGrant(world: World, homeCid: string, given: NewGrant, now: number): Grant {
  const { role_id, grant_type: type = "direct", expires_at } = given;
  const cid = readOwner(world, "user.grants", given.cid ?? homeCid);
  if (!canSee(homeCid, cid)) throw new RangeError(`A user of the customer ${homeCid} cannot hold roles in ${cid}`);
  if (type === "inherited" && cid === homeCid) {
    throw new RangeError("An inherited grant needs a user of the parent, and the cid of a child");
  }
  const available = world.rolesOf(cid).filter((role) => belongsTo(role, homeCid));
  const role = available.find(({ id }) => id === role_id);
  if (!role) throw new RangeError(`Unknown role "${role_id}". Allowed: ${available.map(({ id }) => id).join(", ")}`);
  return { cid, role, type, expiresAt: expires_at === undefined ? undefined : readTime("expires_at", expires_at, now) };
}

export function addUser(world: World, given: NewUser, now: number): User {
  checkInput("NewUser", given, "user");
  const { status = "active", roles = [], factors = [], last_login_at } = given;
  const cid = readOwner(world, "user", given.cid);
  const read = (grant: NewGrant): Grant => readGrant(world, cid, grant, now);
  const placeOf = ({ role }: Grant): number => world.roles.indexOf(role);
  const lasting = roles.map((role_id) => read({ role_id })).sort((a, b) => placeOf(a) - placeOf(b));
  // Granting a role again replaces the earlier grant.
  const grants = new Map(
    [...lasting, ...(given.grants ?? []).map(read)].map((held) => [[held.cid, held.role.id, held.type].join(), held]),
  );
  const lastLoginAt = last_login_at === undefined ? undefined : readTime("user.last_login_at", last_login_at, now);

  const user = storeUser(world, cid, given, status, now);
  Object.assign(user, { grants: [...grants.values()], factors: [...factors], lastLoginAt });
  world.noteWrite();
  return user;
}

export function addRole(world: World, given: NewRole): Role {
  checkInput("NewRole", given, "role");
  const cid = readOwner(world, "role", given.cid);
  if (world.roles.some(({ id }) => id === given.id)) throw new RangeError(`The role "${given.id}" already exists`);
  const role = { id: given.id ?? world.random.hex(32), name: given.name, description: given.description ?? "", cid };
  world.roles.push(role);
  return role;
}

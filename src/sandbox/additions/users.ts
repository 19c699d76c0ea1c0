import { storeUser } from "../resources/users/handlers.js";
import type { Role, User } from "../world/model.js";
import type { World } from "../world/world.js";
import { checkInput, readOwner } from "./input.js";

export interface NewUser {
  uid: string;
  first_name?: string;
  last_name?: string;
  cid?: string;
  /** The default is `active`. */
  status?: string;
  /** The IDs of roles that the user holds directly in that customer. */
  roles?: string[];
}

/** A custom role. It belongs to the parent unless `cid` says otherwise. */
export interface NewRole {
  name: string;
  /** The default is 32 random hex digits. */
  id?: string;
  description?: string;
  cid?: string;
}

export function addUser(world: World, given: NewUser, now: number): User {
  checkInput("NewUser", given, "user");
  const { status = "active", roles: ids = [] } = given;
  const cid = readOwner("user", given.cid);
  const available = world.rolesOf(cid);
  const unknown = ids.find((id) => !available.some((role) => role.id === id));
  if (unknown) {
    throw new RangeError(`Unknown role "${unknown}". Allowed: ${available.map((role) => role.id).join(", ")}`);
  }

  const user = storeUser(world, cid, given, status, now);
  user.grants = available.filter((role) => ids.includes(role.id)).map((role) => ({ cid, role, type: "direct" }));
  world.noteWrite();
  return user;
}

export function addRole(world: World, given: NewRole): Role {
  checkInput("NewRole", given, "role");
  const cid = readOwner("role", given.cid);
  if (world.roles.some(({ id }) => id === given.id)) throw new RangeError(`The role "${given.id}" already exists`);
  const role = { id: given.id ?? world.random.hex(32), name: given.name, description: given.description ?? "", cid };
  world.roles.push(role);
  return role;
}

import { badRequest, quoted, Refusal } from "../../refusal.js";
import { formatTime } from "../../time.js";
import type { Notice, User } from "../../world/model.js";
import { canSee, type World } from "../../world/world.js";
import { type Answer, type Context, type Handlers, type Schemas, selectCustomer, unknownRecord } from "../context.js";
import { cachedRows, matcherOf, paged, sorted, sortKeyOf, type SortKeys } from "../listing.js";
import {
  fullName,
  hasTemporaryRoles,
  managedUser,
  ownUser,
  temporaryCids,
  toLegacyUser,
  toUser,
  userReaders,
} from "./records.js";

type Names = Schemas["UpdateUserRequest"];

const sortKeys = ({ world, now }: Context): SortKeys<User> => ({
  cid_name: (user) => world.findCustomer(user.cid)?.name,
  created_at: (user) => user.createdAt,
  first_name: (user) => user.firstName,
  has_temporary_roles: (user) => hasTemporaryRoles(user, now),
  last_login_at: (user) => user.lastLoginAt,
  last_name: (user) => user.lastName,
  name: fullName,
  status: (user) => user.status,
  temporarily_assigned_cids: (user) => temporaryCids(user, now).sort()[0],
  uid: (user) => user.uid,
});

const ownUsers = ({ world, viewer }: Context): User[] => world.usersOf(viewer).filter((user) => user.cid === viewer);

const findByUid = (users: Iterable<User>, uid: string): User | undefined =>
  [...users].find((user) => user.uid.toLowerCase() === uid.toLowerCase());

function notify({ world, now }: Context, kind: Notice["kind"], { uid, uuid, cid }: User): void {
  world.outbox.push({ kind, to: uid, uuid, cid, at: formatTime(now) });
}

function checkNewUid(world: World, uid: string): void {
  if (!/^[^\s@,]+@[^\s@,]+$/.test(uid)) badRequest(`uid must be an email address, not ${quoted(uid)}`);
  // A username is a login, so it is unique across customers.
  if (findByUid(world.users.values(), uid)) throw new Refusal(409, `the user ${quoted(uid)} already exists`);
}

function setNames(user: User, names: Names): void {
  user.firstName = (names.first_name ?? names.firstName ?? user.firstName) || undefined;
  user.lastName = (names.last_name ?? names.lastName ?? user.lastName) || undefined;
}

export function storeUser(
  world: World,
  cid: string,
  fields: Names & { uid: string },
  status: string,
  now: number,
): User {
  checkNewUid(world, fields.uid);
  const uuid = world.random.uuid();
  const user: User = { uuid, cid, uid: fields.uid, status, factors: [], createdAt: now, updatedAt: now, grants: [] };
  setNames(user, fields);
  world.users.set(uuid, user);
  return user;
}

function create(context: Context<object, Schemas["CreateUserRequest"]>, cid: string): User {
  const { world, body, now } = context;
  const needsActivation = !world.findCustomer(cid)?.singleSignOn && !body.password;
  const user = storeUser(world, cid, body, needsActivation ? "pending" : "active", now);
  if (needsActivation) notify(context, "activation", user);
  return user;
}

function rename({ body, now }: Context<object, Names>, user: User): User {
  setNames(user, body);
  user.updatedAt = now;
  return user;
}

function remove({ world }: Context, user: User): Answer<never> {
  world.users.delete(user.uuid);
  return { affected: 1 };
}

const wrote = <Shown>(record: Shown): Answer<Shown[]> => ({ resources: [record], affected: 1 });

export const userHandlers: Handlers = {
  queryUserV1(context) {
    const { world, viewer, now } = context;
    const select = (): readonly User[] =>
      sorted(context, world.usersOf(viewer).filter(matcherOf(context, userReaders(now))), sortKeys(context));
    const users = cachedRows(context, select, world.userVersion(now));
    return paged(context, users, (user) => user.uuid, sortKeyOf(context, sortKeys(context)));
  },

  retrieveUsersGETV1({ world, viewer, body }) {
    // The service promises no order, so the sandbox does not keep the caller's either.
    const users = [...new Set(body.ids)].sort().flatMap((uuid) => world.users.get(uuid) ?? []);
    return { resources: users.filter((user) => canSee(viewer, user.cid)).map(toUser) };
  },

  createUserV1(context) {
    const cid = selectCustomer(context, context.body.cid);
    if (!context.query.validate_only) return wrote(toUser(create(context, cid)));
    checkNewUid(context.world, context.body.uid);
    return { resources: [], affected: 0 };
  },

  updateUserV1: (context) => wrote(toUser(rename(context, managedUser(context, context.query.user_uuid)))),

  deleteUserV1: (context) => remove(context, managedUser(context, context.query.user_uuid)),

  userActionV1(context) {
    const { action, ids } = context.body;
    // All are looked up first, so that one unknown ID leaves the others untouched.
    const users = [...new Set(ids)].map((uuid) => managedUser(context, uuid));
    for (const user of users) {
      if (action.action_name === "reset_2fa") user.factors = [];
      user.updatedAt = context.now;
      notify(context, action.action_name, user);
    }
    return { affected: users.length };
  },

  RetrieveUser: (context) => ({ resources: context.query.ids.map((uuid) => toLegacyUser(ownUser(context, uuid))) }),

  CreateUser: (context) => wrote(toLegacyUser(create(context, context.viewer))),

  UpdateUser: (context) => wrote(toLegacyUser(rename(context, ownUser(context, context.query.user_uuid)))),

  DeleteUser: (context) => remove(context, ownUser(context, context.query.user_uuid)),

  RetrieveEmailsByCID: (context) => ({ resources: ownUsers(context).map((user) => user.uid) }),

  RetrieveUserUUIDsByCID: (context) => ({ resources: ownUsers(context).map((user) => user.uuid) }),

  RetrieveUserUUID(context) {
    const users = ownUsers(context);
    return {
      resources: context.query.uid.map((uid) => findByUid(users, uid)?.uuid ?? unknownRecord(context, "user", uid)),
    };
  },
};

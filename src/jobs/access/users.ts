// Finds users by the addresses that people know them by.
import { type Client, ContainerSecurityError, type RequestOptions, type User } from "../../index.js";
import { groupBy } from "../../util/collections.js";
import { readText } from "../options.js";

/** No user has the address or ID that was given. */
export class UnknownUserError extends ContainerSecurityError {
  override readonly name = "UnknownUserError";

  constructor(
    /** The address or ID. */
    readonly user: string,
  ) {
    super(`There is no user ${user}.`);
  }
}

/** Several users have one address, in whatever letter case, so it cannot be told who is meant. */
export class AmbiguousUserError extends ContainerSecurityError {
  override readonly name = "AmbiguousUserError";
  /** The ID of each of them. */
  readonly uuids: string[];

  constructor(users: User[]) {
    const uuids = users.map(({ uuid }) => uuid);
    super(`Several users have the address ${users[0]?.uid}: ${uuids.join(", ")}. Use an ID, or delete all but one.`);
    this.uuids = uuids;
  }
}

const isAddress = (text: string): boolean => text.includes("@");

export const addressOf = ({ uid, uuid }: User): string => (uid ?? uuid).toLowerCase();

/**
 * Gives a function that finds the one user with an address, in any letter case, or with an ID. It reads the list of
 * users at most once, however many it is asked for.
 *
 * @throws UnknownUserError or AmbiguousUserError, from that function.
 */
export function userFinder(client: Client, options?: RequestOptions): (addressOrId: string) => Promise<User> {
  let byAddress: Promise<Map<string, User[]>> | undefined;

  async function candidatesFor(key: string): Promise<User[]> {
    if (!isAddress(key)) {
      const { resources } = await client.users.retrieveUsersGETV1({ body: { ids: [key] } }, options);
      return resources.filter(({ uuid }) => uuid.toLowerCase() === key);
    }
    // A filter may heed letter case, and so find only one of two users.
    byAddress ??= client.users
      .listUsers({}, options)
      .toArray()
      .then((users) => groupBy(users, addressOf));
    return (await byAddress).get(key) ?? [];
  }

  return async (addressOrId) => {
    const users = await candidatesFor(readText("user", addressOrId).toLowerCase());
    if (users.length > 1) throw new AmbiguousUserError(users);
    if (!users[0]) throw new UnknownUserError(addressOrId);
    return users[0];
  };
}

// Finds a user by the address that people know them by.
import { type Client, ContainerSecurityError, type RequestOptions, type User } from "../../index.js";

export class UnknownUser extends ContainerSecurityError {}

export const isAddress = (text: string): boolean => text.includes("@");

export async function usersWithAddress(client: Client, address: string, options?: RequestOptions): Promise<User[]> {
  const wanted = address.trim().toLowerCase();
  const hasIt = ({ uid }: User): boolean => uid?.toLowerCase() === wanted;
  const spellings = [...new Set([address.trim(), wanted])];
  const found = (await client.users.listUsers({ filter: (f) => f.in("uid", spellings) }, options).toArray()).filter(
    hasIt,
  );
  // A filter may heed letter case, and single sign-on keeps an address as it was typed.
  return found.length > 0 ? found : (await client.users.listUsers({}, options).toArray()).filter(hasIt);
}

/** The one user who has this address, in any letter case, or this ID. */
export async function findUser(client: Client, addressOrId: string, options?: RequestOptions): Promise<User> {
  const id = addressOrId.trim().toLowerCase();
  const [user, other] = isAddress(id)
    ? await usersWithAddress(client, addressOrId, options)
    : (await client.users.retrieveUsersGETV1({ body: { ids: [id] } }, options)).resources.filter(
        ({ uuid }) => uuid.toLowerCase() === id,
      );
  if (!user) throw new UnknownUser(`There is no user ${addressOrId}.`);
  if (other)
    throw new ContainerSecurityError(
      `Several users have the address ${addressOrId}, such as ${user.uuid} and ${other.uuid}. Use an ID.`,
    );
  return user;
}

export function nameOf({ uid, uuid, first_name, last_name }: User): string {
  const name = [first_name, last_name].filter(Boolean).join(" ");
  return `${uid ?? uuid}${name && ` (${name})`}`;
}

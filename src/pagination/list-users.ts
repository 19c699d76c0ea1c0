import type { Paginator } from "../../generated/calls.js";
import { operations } from "../../generated/operations.js";
import type { Operation } from "../../generated/rules.js";
import type { User } from "../../generated/types.js";
import type { Invoke } from "../invoke.js";
import { type Listing, openListing, recordsOf } from "./listing.js";
import { OffsetScan } from "./offset.js";
import { type Batch, createPaginator, type Run } from "./paginator.js";

const QUERY = "queryUserV1";
const LOOKUP = "retrieveUsersGETV1";
const { [QUERY]: query, [LOOKUP]: lookup } = operations.users as Record<typeof QUERY | typeof LOOKUP, Operation>;

/** The users with these IDs, in this order. One who is missing twice was deleted after the query. */
async function lookUp(invoke: Invoke, ids: unknown[], run: Run): Promise<User[]> {
  const found = new Map<unknown, User>();
  let missing = ids;
  for (let round = 0; round < 2 && missing.length > 0; round++) {
    const { resources } = await invoke(LOOKUP, lookup, { body: { ids: missing } }, run.options);
    for (const user of recordsOf(LOOKUP, resources) as User[]) found.set(user.uuid, user);
    missing = missing.filter((id) => !found.has(id));
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}

async function* userBatches(invoke: Invoke, listing: Listing, run: Run): AsyncGenerator<Batch<User>> {
  const size = lookup.batchSize as number;
  // The first look-up goes alone, so that a loop which ends within it costs no more.
  let concurrency = 1;
  for await (const { resources: ids, meta, total } of new OffsetScan(listing, listing.query).batches()) {
    if (ids.length === 0) yield { resources: [], meta, total };
    const ahead: Promise<User[]>[] = [];
    for (let next = 0; next < ids.length || ahead.length > 0; concurrency = run.concurrency) {
      for (; next < ids.length && ahead.length < Math.min(concurrency, run.wanted / size); next += size) {
        const users = lookUp(invoke, ids.slice(next, next + size), run);
        users.catch(() => {});
        ahead.push(users);
      }
      yield { resources: await (ahead.shift() as Promise<User[]>), meta, total };
    }
  }
}

export function listUsers(invoke: Invoke, parameters: unknown, options: unknown): Paginator<User> {
  return createPaginator("listUsers", options, (run) => {
    // The look-ups use up the concurrency, so pages of IDs are fetched only as they are needed.
    const listing = openListing(invoke, QUERY, query, parameters, { ...run, concurrency: 0 });
    return userBatches(invoke, listing, run);
  });
}

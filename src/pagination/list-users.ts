import type { User } from "../../generated/types.js";
import { noop } from "../abort.js";
import type { Paginator } from "../types/calls.js";
import { paginate } from "./paginator.js";
import { scan } from "./offset.js";
import { type Batch, type List, recordsOf, type Run, type SendInput } from "./run.js";

/** The users with these IDs, in this order. One who is missing twice was deleted after the query. */
async function lookUp(run: Run, invoke: SendInput, ids: unknown[]): Promise<User[]> {
  const found = new Map<unknown, User>();
  let missing = ids;
  for (let round = 0; round < 2 && missing.length > 0; round++) {
    const { resources } = await invoke({ body: { ids: missing } }, run.options);
    for (const user of recordsOf(run, resources) as User[]) found.set(user.uuid, user);
    missing = missing.filter((id) => !found.has(id));
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}

async function* userBatches(run: Run, lookup: SendInput): AsyncGenerator<Batch> {
  const size = 100;
  // The first look-up goes alone, so that a loop which ends within it costs no more.
  let concurrency = 1;
  // The look-ups use up the concurrency, so pages of IDs are fetched only as they are needed.
  for await (const batch of scan({ ...run, concurrency: 0 }, run.query)) {
    const ids = [...batch.resources];
    const ahead: Promise<User[]>[] = [];
    do {
      while (ids.length > 0 && ahead.length < Math.min(concurrency, run.maxItems / size)) {
        const users = lookUp(run, lookup, ids.splice(0, size));
        users.catch(noop);
        ahead.push(users);
      }
      yield { ...batch, resources: (await ahead.shift()) ?? [] };
      concurrency = run.concurrency;
    } while (ids.length + ahead.length > 0);
  }
}

export const listUsers = (ids: List, lookup: SendInput, parameters: unknown, options: unknown): Paginator<User> =>
  paginate(ids, parameters, options, (run) => userBatches(run, lookup)) as Paginator<User>;

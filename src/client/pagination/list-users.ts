// Whole users: a list of IDs, and a look-up for each page of them.
import { ApiError } from "../errors.js";
import { noop } from "../util/abort.js";
import { propertyOf } from "../util/json.js";
import { readList, type Source } from "./paginator.js";
import { regroup } from "./regroup.js";
import { type Batch, noRecordsError, paginationError, recordsIn, type Run, type SendInput, subset } from "./run.js";

const NOT_FOUND = 404;

async function requestUsers(run: Run, lookUp: SendInput, ids: unknown[]): Promise<unknown[]> {
  try {
    return recordsIn(run, (await lookUp({ body: { ids } }, { ...run.options, continuesJob: true })).resources);
  } catch (error) {
    const isPartial = error instanceof ApiError && error.status === 200 && error.errors.length > 0;
    if (isPartial && error.errors.every(({ code }) => code === NOT_FOUND)) return error.resources;
    throw error;
  }
}

/** A look-up can leave a user out without saying so. Only one who is no longer listed has been deleted. */
async function confirmDeleted(run: Run, ids: unknown[]): Promise<void> {
  const missing = new Set(ids);
  const parameters = { ...run.parameters, offset: undefined };
  const wholeList = { ...run, parameters, pageSize: run.operation.paging.pageSize, bookmark: undefined };
  for await (const { rows } of readList(wholeList)) {
    // In an outage, the list is as empty as the look-up was.
    if (rows.length === 0) throw noRecordsError(run);
    const listed = rows.find(({ record }) => missing.has(record));
    if (listed) throw paginationError(run, `The look-up lacks the user ${String(listed.record)}, who is still listed.`);
  }
}

/** Puts the users in place of their IDs. It leaves out one who was deleted after the query. */
async function withUsers(run: Run, lookUp: SendInput, batch: Batch): Promise<Batch> {
  const users = new Map<unknown, unknown>();
  let missing = batch.rows.map(({ record }) => record);
  for (let round = 0; round < 2 && missing.length > 0; round++) {
    for (const user of await requestUsers(run, lookUp, missing)) users.set(propertyOf(user, "uuid"), user);
    missing = missing.filter((id) => !users.has(id));
  }
  if (missing.length > 0) await confirmDeleted(run, missing);

  const all = batch.rows.map(({ record, id }, index) => ({ row: { record: users.get(record), id }, index }));
  const found = all.filter(({ row }) => row.record !== undefined);
  return subset(batch, found);
}

async function* readUsers(run: Run, lookUp: SendInput): AsyncGenerator<Batch> {
  // The look-ups use up the concurrency, so pages of IDs are fetched only as they are needed.
  // Skipped users do not count toward maxItems, so the IDs must not stop there.
  const idRun = { ...run, concurrency: 0, maxItems: Infinity };
  const idPages = readList(idRun)[Symbol.asyncIterator]();
  const ahead: Promise<Batch | undefined>[] = [];
  let wanted = run.maxItems;
  // The first look-up goes alone, so that a loop which ends within it costs no more.
  let concurrency = 1;
  try {
    for (;;) {
      while (ahead.length < Math.min(concurrency, wanted / run.pageSize)) {
        const users = idPages.next().then((page) => (page.done ? undefined : withUsers(idRun, lookUp, page.value)));
        // A failure is thrown in its turn, or never if the loop ends before it.
        users.catch(noop);
        ahead.push(users);
      }
      const batch = await ahead.shift();
      if (!batch) return;
      yield batch;
      wanted -= batch.rows.length;
      concurrency = run.concurrency;
    }
  } finally {
    // It is not awaited, since it ends only when the loop's signal aborts what is in flight.
    idPages.return?.().catch(noop);
  }
}

export const userSource = (lookUp: SendInput): Source => ({
  name: "listUsers",
  read: (run) => regroup(readUsers(run, lookUp), run.pageSize, run.maxItems),
});

// Opens a checkpoint of version 1, which 0.2.0 wrote.
//
// Such a checkpoint may remember only its last 110 rows or so, and it hashed a record's lists in the order in which
// they came. So its query is read once, to work out which rows had been yielded.
import { isList, isRecord } from "../../util/json.js";
import type { Bookmark } from "../checkpoint.js";
import { hashRecord, hashValue, numberCopies } from "../record-identity.js";
import { idsOf, paginationError } from "../run.js";
import type { Entry } from "./page.js";
import type { Query } from "./query.js";
import { QueryReader } from "./reader.js";

/** The fields of a bookmark that only version 1 has. */
interface OldBookmark extends Bookmark {
  /** Whether `behind` has all the rows before the position. */
  isWhole?: boolean;
  /** The query's first row. */
  firstRow?: string;
}

/** A row of the query as it is now, with the hash by which the checkpoint knows it, if it does. */
interface Recalled extends Entry {
  oldId: string | undefined;
}

/** A list of this length has 120 orders. A longer one is recognised only in the order that it had. */
const LONGEST_LIST_TO_REORDER = 5;

const ordersOf = (items: unknown[]): unknown[][] =>
  items.length <= 1
    ? [items]
    : items.flatMap((item, index) => ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** The hashes that version 1 may have had for a record with no identity fields. */
function oldHashesOf(record: unknown): string[] {
  if (!isRecord(record)) return [];
  const reordered = Object.entries(record).flatMap(([name, value]) =>
    isList(value) && value.length <= LONGEST_LIST_TO_REORDER
      ? ordersOf(value).map((order) => ({ ...record, [name]: order }))
      : [],
  );
  return [record, ...reordered].map(hashValue);
}

async function recall(query: Query, oldIds: Set<string | undefined>): Promise<{ rows: Recalled[]; total?: number }> {
  const reader = new QueryReader(query.inFullPages());
  const rows: Recalled[] = [];
  for await (const batch of reader.read()) {
    for (const { id, record } of batch.rows) {
      const candidates = id === hashRecord(record) ? [id, ...oldHashesOf(record)] : [id];
      rows.push({ id, key: query.sortKey?.of(record), oldId: candidates.find((hash) => oldIds.has(hash)) });
    }
  }
  return { rows, total: query.exact(reader.total) };
}

/** Rows change places within ties, at both ends of those that are remembered. So this goes by the middle one. */
function indexAmongRemembered(rows: Recalled[], behind: string[]): number | undefined {
  const found = rows.flatMap(({ oldId = "" }, index) => {
    const rank = behind.indexOf(oldId);
    return rank < 0 ? [] : { index, rank };
  });
  const ranksInTenth = (tenth: number): number[] =>
    found.slice((found.length * tenth) / 10, (found.length * (tenth + 1)) / 10).map(({ rank }) => rank);
  // Otherwise they are all in one tie that has changed its order, and are mixed with rows that were never read.
  const isInOrder = Math.max(...ranksInTenth(1)) < Math.min(...ranksInTenth(8));
  return isInOrder ? found[Math.floor(found.length / 2)]?.index : undefined;
}

/** Every remembered row may be gone, as when old images expire, but the last key still says where they stood. */
function indexAfterKey(rows: Recalled[], { sortKey }: Query, { lastKey }: OldBookmark): number | undefined {
  if (!sortKey || lastKey === undefined) return undefined;
  const index = rows.findIndex(({ key = "" }) => !sortKey.isBefore(key, lastKey));
  return index >= 0 && rows.slice(index).every(({ key = "" }) => sortKey.isBefore(lastKey, key)) ? index : undefined;
}

/** The rows that the checkpoint has passed and forgotten, or `undefined` if that cannot be told. */
function forgottenIn(rows: Recalled[], total: number | undefined, query: Query, old: OldBookmark): Entry[] | undefined {
  const { behind = [], offset = 0, firstRow } = old;
  const start = rows.findIndex(({ oldId }) => oldId !== undefined && oldId === firstRow);
  const end = indexAmongRemembered(rows, behind) ?? indexAfterKey(rows, query, old);
  if (end === undefined) {
    const areAllDeleted = firstRow !== undefined && start < 0 && total === (old.total ?? NaN) - offset;
    return areAllDeleted ? [] : undefined;
  }
  // With no key, rows that have appeared before the first one can be unread ones whose sort value has changed.
  const surplus = end - (offset - Math.ceil(behind.length / 2));
  return rows.slice(query.sortKey ? 0 : Math.max(0, Math.min(start, surplus)), end);
}

/** Returns a bookmark of today's version. `query` is the one that it was made in, and `list` is the caller's own. */
export async function upgradeVersion1(
  bookmark: OldBookmark | undefined,
  query: Query,
  list: Query,
): Promise<Bookmark | undefined> {
  if (bookmark?.version !== 1) return bookmark;
  const { from, to, isUnsorted, behind = [], ahead = [], skip = [], firstRow, isWhole } = bookmark;
  const yielded = new Set(numberCopies([...behind, ...ahead, ...skip]));
  const { rows, total } = await recall(query, new Set([...yielded, firstRow]));
  const forgotten = isWhole ? [] : forgottenIn(rows, total, query, bookmark);
  if (!forgotten) {
    throw paginationError(
      query.run,
      "The last records before this checkpoint, which 0.2.0 wrote, are gone or reordered, so the place is lost. " +
        "Start again without resumeFrom.",
    );
  }

  // The rows to skip in a span came from the caller's own query, before that was split.
  const elsewhere = list.paging.split && skip.length > 0 ? (await recall(list, yielded)).rows : [];
  const newIds = new Map([...rows, ...elsewhere].map(({ id, oldId }) => [oldId, id]));
  const renamed = (ids: string[]): string[] => numberCopies(ids).map((id) => newIds.get(id) ?? id);
  const met = [...idsOf(forgotten), ...renamed([...behind, ...ahead])];
  return { from, to, isUnsorted, ahead: met, skip: renamed(skip) };
}

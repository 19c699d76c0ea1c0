// Goes past the window where the records show their sort key: each query begins a little before the last one stopped.
import { PaginationError } from "../../errors.js";
import type { Bookmark } from "../checkpoint.js";
import { type Batch, idsOf } from "../run.js";
import { upgradeVersion1 } from "./checkpoint-v1.js";
import { addsUp, agree, countOf } from "./counting.js";
import { blameBounds, windowError } from "./errors.js";
import type { ServicePage } from "./page.js";
import type { Query } from "./query.js";
import { QueryReader } from "./reader.js";
import type { Key, SortKey } from "./sort-key.js";

/**
 * How many rows before the window's edge the next query begins, so that new rows do not push that place out of reach.
 * The row there can be deleted just as its bound is checked, so each further try takes another.
 */
const MARGINS = [25, 17, 9, 1];

export async function* readSeeking(list: Query, sortKey: SortKey, bookmark?: Bookmark): AsyncGenerator<Batch> {
  const query = bookmark?.from === undefined ? list : list.narrowedBy(sortKey.from(bookmark.from));
  let reader = new QueryReader(query, await upgradeVersion1(bookmark, query, list));
  let failures = 0;
  yield* reader.read();
  while (!reader.isComplete) {
    let firstPage: ServicePage | undefined;
    try {
      ({ reader, firstPage } = await openNextBound(list, sortKey, reader, MARGINS[failures]));
      failures = 0;
    } catch (error) {
      if (!(error instanceof PaginationError) || ++failures === MARGINS.length) throw error;
    }
    // After a failure, this is the old reader, which takes another look at its edge.
    yield* reader.read(firstPage);
  }
}

async function openNextBound(
  list: Query,
  sortKey: SortKey,
  old: QueryReader,
  margin = 1,
): Promise<{ reader: QueryReader; firstPage: ServicePage }> {
  const { field } = sortKey;
  const { behind, met } = old.trail;
  const key = behind.slice(-margin).find((entry) => entry.key !== undefined)?.key;
  if (key === undefined || behind.at(-1)?.key === undefined) {
    throw windowError(list, `The record at that edge has no ${field} to go on from.`);
  }
  const firstTied = behind.findIndex((entry) => entry.key === key);
  if (firstTied === 0) throw windowError(list, `That many share one ${field}.`);

  // Only the rows up to one that is known to have an earlier key cannot come again.
  const lastEarlier = behind.slice(0, firstTied).findLastIndex((entry) => entry.key !== undefined);
  const finished = new Set(idsOf(behind.slice(0, lastEarlier + 1)));
  const skip = [...met].filter((id) => !finished.has(id));

  let firstError: unknown;
  for (const from of sortKey.spellings(key)) {
    try {
      const firstPage = await checkBound(old, sortKey, key, from).catch(
        blameBounds(list, `The service refuses a bound on ${field}.`),
      );
      return { reader: new QueryReader(list.narrowedBy(sortKey.from(from)), { from, skip }), firstPage };
    } catch (error) {
      if (!(error instanceof PaginationError)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** A bound must cut the sorted list just where its key begins, and lose no row. Returns the first page behind it. */
async function checkBound(old: QueryReader, sortKey: SortKey, key: Key, bound: Key): Promise<ServicePage> {
  const { query, total = 0 } = old;
  const { field } = sortKey;
  const [earlier, later] = [query.narrowedBy(sortKey.before(bound)), query.narrowedBy(sortKey.from(bound))];
  const canCount = total >= query.window;
  const [firstPage, isCutAtKey, isWhole] = await Promise.all([
    later.fetch({ offset: 0, limit: query.run.pageSize }),
    !canCount || endsWhereKeyBegins(earlier, query, key),
    !canCount || addsUp(query, [earlier, later]),
  ]);
  const beginsAtKey = firstPage.entries[0]?.key === key;
  if (beginsAtKey && isCutAtKey && isWhole) return firstPage;

  const both = await later.narrowedBy(sortKey.before(bound)).fetch({ offset: 0, limit: 1 });
  const isApplied = firstPage.entries.length > 0 && both.entries.length === 0;
  if (isApplied && !isCutAtKey) throw windowError(query, `The service does not sort by ${field} as it filters on it.`);
  if (!isApplied || !beginsAtKey) throw windowError(query, `The service does not apply a bound on ${field}.`);
  throw windowError(query, `A bound on ${field} leaves out some records, perhaps because they lack it.`);
}

/** Whether the rows before a bound are as many as those that the sorted query has before the key. */
function endsWhereKeyBegins(earlier: Query, query: Query, key: Key): Promise<boolean> {
  let count = Infinity;
  return agree(async () => {
    const { window, pageLength } = query;
    const range = { offset: Math.min(count - Math.floor(pageLength / 2), window - pageLength), limit: pageLength };
    const [newCount, { offset, entries }] = await Promise.all([countOf(earlier), query.fetch(range)]);
    count = newCount;
    const index = entries.findIndex((entry) => entry.key === key);
    return index > 0 || offset + index === 0 ? [count, offset + index] : undefined;
  });
}

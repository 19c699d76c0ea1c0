// Goes past the window where the records show their sort key: each query begins at the key where the last one stopped.
import type { Bookmark } from "../checkpoint.js";
import { type Batch, idsOf } from "../run.js";
import { addsUp, countOf } from "./counting.js";
import { Edge } from "./edge.js";
import { lostPlaceError, Obstacle, windowError } from "./errors.js";
import { recallPassed, skipRows } from "./handover.js";
import { isBadRequest, type Query } from "./query.js";
import { type Ending, QueryReader, type ReadBatch } from "./reader.js";
import type { Key, SortKey } from "./sort-key.js";
import { without } from "./trail.js";

/** One query of the list, with its first batch in hand if that has been checked. */
interface Segment {
  reader: QueryReader;
  batches: AsyncGenerator<ReadBatch, Ending>;
  first?: IteratorResult<ReadBatch, Ending>;
  from: Key | undefined;
  edge: Edge;
  skip: string[];
  /** No row to skip has a later key than this. */
  skipUntil?: Key | undefined;
}

export class Seeker {
  /** The total of the whole list. */
  #total: number | undefined;

  constructor(
    private readonly query: Query,
    private readonly sortKey: SortKey,
  ) {}

  async *read(bookmark: Bookmark | undefined, start: number): AsyncGenerator<Batch> {
    const { run } = this.query;
    let segment = this.#open(bookmark?.from, bookmark?.skip ?? [], bookmark, start);
    for (;;) {
      const ending = yield* this.#drain(segment);
      if (ending === "complete") return;
      if (ending === "lost") {
        const { behind, ahead } = segment.reader.trail;
        segment = await this.#resumeByKey(bookmark?.lastKey, [...behind, ...ahead, ...segment.skip]);
        continue;
      }
      try {
        segment = await this.#nextSegment(segment);
      } catch (error) {
        if (!(error instanceof Obstacle)) throw error;
        // The rows on the edge may just have been deleted, and then this query has room for more.
        const { key } = segment.edge;
        segment = { ...segment, batches: segment.reader.read(), first: undefined };
        if ((yield* this.#drain(segment)) === "complete") return;
        const hasMoved = segment.reader.hasShifted && segment.edge.key !== key;
        if (!hasMoved) throw windowError(run, this.query.window, this.#total, error);
        segment = { ...segment, batches: segment.reader.read() };
      }
    }
  }

  #open(from: Key | undefined, skip: string[], bookmark?: Bookmark, start?: number): Segment {
    const reader = new QueryReader(
      this.query.narrowedBy(from === undefined ? [] : [this.sortKey.from(from)]),
      bookmark,
      start,
    );
    return {
      reader,
      batches: reader.read(),
      from,
      edge: new Edge(this.sortKey, bookmark?.furthestKey ?? bookmark?.lastKey),
      skip,
      skipUntil: bookmark?.skipUntil,
    };
  }

  async *#drain(segment: Segment): AsyncGenerator<Batch, Ending> {
    const { reader, batches, from, edge, skipUntil } = segment;
    try {
      for (let next = segment.first ?? (await batches.next()); ; next = await batches.next()) {
        if (next.done) return next.value;
        const read = next.value;
        if (from === undefined) this.#total = reader.total.trusted;
        edge.advance(read.page);
        const keys = read.rows.map(({ record }) => this.sortKey.of(record));
        // A batch can outlive its query, so it takes values and must not hold on to the segment.
        const { furthest } = edge;
        const bounds = { from, skipUntil: segment.skip.length > 0 ? skipUntil : undefined };
        const bookmarkAfter = (count: number): Bookmark => ({
          ...read.bookmarkAfter(count),
          ...bounds,
          lastKey: keys[count - 1],
          furthestKey: furthest === keys[count - 1] ? undefined : furthest,
        });
        const { batch, skip } = skipRows({ ...read, bookmarkAfter }, segment.skip);

        // Those that have not come by now were deleted, and checkpoints need not carry them.
        const isPastTheirKeys = this.sortKey.isBefore(skipUntil ?? from ?? "", edge.key ?? "");
        const isPastThem = isPastTheirKeys && reader.position > segment.skip.length + 2 * this.query.maxLimit;
        segment.skip = isPastThem && skip.length === segment.skip.length ? [] : skip;
        yield batch;
      }
    } finally {
      await batches.return("complete");
    }
  }

  async #nextSegment(old: Segment): Promise<Segment> {
    const { field } = this.sortKey;
    const { key, isSorted } = old.edge;
    if (key === undefined) throw new Obstacle(`The record at that edge has no ${field} to go on from.`);
    if (!isSorted && !this.sortKey.isText) throw new Obstacle(`The service does not sort by ${field}.`);

    const { behind, ahead, isWhole } = old.reader.trail;
    const { ties, possibleTies, isBounded } = old.edge.tiesAmong(
      behind,
      this.query.isShuffled ? this.query.maxLimit : 0,
    );
    const hasAllTies = isBounded || (isWhole && possibleTies.length === 0);
    const onEdge = hasAllTies ? ties : await this.#recallTies(old.reader, key);
    if (onEdge.length >= this.query.window) throw new Obstacle(`That many share one ${field}.`);
    const skip = [...onEdge, ...without([...ties, ...possibleTies, ...ahead], onEdge), ...old.skip];
    let obstacle: unknown;
    for (const spelling of this.sortKey.spellings(key)) {
      try {
        const segment = await this.#openChecked(spelling, key, skip);
        await this.#checkCounts(old, segment, spelling, old.reader.position - onEdge.length);
        return { ...segment, skipUntil: old.edge.furthest };
      } catch (error) {
        if (!(error instanceof Obstacle)) throw error;
        obstacle ??= error;
      }
    }
    throw obstacle;
  }

  async #recallTies(reader: QueryReader, key: Key): Promise<string[]> {
    if (reader.query.isShuffled && !reader.trail.isWhole) {
      throw new Obstacle(`Many records at that edge share one ${this.sortKey.field}, and their order keeps changing.`);
    }
    return idsOf((await recallPassed(reader)).filter(({ record }) => this.sortKey.of(record) === key));
  }

  /** Opens the query from a key on, and checks its first page before any row of it is yielded. */
  async #openChecked(from: Key, key: Key, skip: string[] | undefined): Promise<Segment> {
    const { sortKey } = this;
    const segment = this.#open(from, skip ?? []);
    const first = await segment.batches.next().catch((error: unknown) => {
      throw isBadRequest(error)
        ? new Obstacle(`The service refuses a bound on ${sortKey.field}.`, { cause: error })
        : error;
    });
    const rows = first.done ? [] : first.value.rows;
    const keys = rows.map(({ record }) => sortKey.of(record));
    const hasEarlierRows = keys.some((other) => other !== undefined && sortKey.isBefore(other, key));
    // The rows on the edge must come again, or the bound may have left out others too.
    const isAllEdge = rows.length > 0 && keys.every((other) => other === key);
    const hasEdge = isAllEdge || rows.some(({ id }) => skip?.includes(id));
    const isApplied = skip ? hasEdge && (sortKey.isText || !hasEarlierRows) : rows.length > 0 && !hasEarlierRows;
    if (!isApplied) throw new Obstacle(`The service does not apply a bound on ${sortKey.field}.`);
    return { ...segment, first };
  }

  /** A bound can lose rows that lack the key, or that the filter orders differently from the sort. */
  async #checkCounts(old: Segment, next: Segment, from: Key, rowsBefore: number): Promise<void> {
    const { field } = this.sortKey;
    const { query, total, hasShifted } = old.reader;
    const earlier = query.narrowedBy([this.sortKey.before(from)]);
    const [whole, rest] = [total.trusted, next.reader.total.trusted];

    const looksShort = whole !== undefined && rest !== undefined && rest < whole - rowsBefore;
    if (looksShort && !(await addsUp(query, [earlier, next.reader.query]))) {
      throw new Obstacle(`A bound on ${field} leaves out some records, perhaps because they lack it.`);
    }
    if (this.sortKey.isText && (looksShort || !old.edge.isSorted)) {
      const surplus = (await countOf(earlier)) - rowsBefore;
      const isChanging = hasShifted || (await countOf(query)) !== total.reported;
      const isExplained = surplus === 0 || (isChanging && old.edge.isSorted);
      if (!isExplained) throw new Obstacle(`The service does not sort by ${field} in the way that it filters on it.`);
    }
  }

  /** The rows before a checkpoint are gone, as when old images expire, but its key still says where it stood. */
  async #resumeByKey(key: Key | undefined, skip: string[]): Promise<Segment> {
    const [from] = key === undefined ? [] : this.sortKey.spellings(key);
    if (key === undefined || from === undefined) throw lostPlaceError(this.query.run);
    const segment = await this.#openChecked(from, key, undefined).catch((error: unknown) => {
      throw error instanceof Obstacle ? lostPlaceError(this.query.run) : error;
    });
    // A row with that very key may be one that was yielded and forgotten.
    const [row] = segment.first?.done === false ? segment.first.value.rows : [];
    if (row && this.sortKey.of(row.record) === key && !skip.includes(row.id)) throw lostPlaceError(this.query.run);
    return { ...segment, skip };
  }
}

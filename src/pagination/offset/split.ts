// Goes past the window where the records cannot be sorted by a key that they show: it reads spans of time, oldest first.
import type { Bookmark } from "../checkpoint.js";
import { type Batch, idsOf, paginationError } from "../run.js";
import { lostPlaceError, Obstacle, windowError } from "./errors.js";
import { recallPassed, skipRows } from "./handover.js";
import type { Query } from "./query.js";
import { type Ending, QueryReader } from "./reader.js";
import { type Part, SplitPlan } from "./split-plan.js";
import { without } from "./trail.js";

export class Splitter {
  readonly #plan: SplitPlan;
  /** Rows that were yielded before their query was split. */
  #skip: string[] = [];
  #total: number | undefined;
  #obstacle: Obstacle | undefined;

  constructor(
    private readonly query: Query,
    private readonly field: string,
  ) {
    this.#plan = new SplitPlan(query, field);
  }

  /** It begins with the caller's own query, so that a short list or an early exit costs nothing more. */
  async *read(bookmark: Bookmark | undefined, start: number): AsyncGenerator<Batch> {
    const { run } = this.query;
    let part: Part = { from: typeof bookmark?.from === "number" ? bookmark.from : undefined, to: bookmark?.to };
    let reader = new QueryReader(this.#plan.queryFor(part), bookmark, start);
    this.#skip = bookmark?.skip ?? [];

    for (;;) {
      const ending = yield* this.#drain(reader, part);
      if (ending === "lost") throw lostPlaceError(run);
      if (ending === "complete" && part.to === undefined) return this.#checkLeftovers();

      const next =
        typeof ending === "object" ? ending : await this.#findPart(ending === "complete" ? part.to : part.from);
      if (!next) throw windowError(run, this.query.window, this.#total, this.#obstacle ?? new Obstacle());
      if (ending !== "complete") {
        const { behind, ahead, isWhole } = reader.trail;
        const remembered = [...behind, ...ahead];
        const forgotten = isWhole ? [] : without(idsOf(await recallPassed(reader)), remembered);
        this.#skip = [...this.#skip, ...forgotten, ...remembered];
      }
      part = next;
      reader = new QueryReader(this.#plan.queryFor(part), undefined);
    }
  }

  /** Returns the first part, if it stops early because the caller's query is too long. */
  async *#drain(reader: QueryReader, part: Part): AsyncGenerator<Batch, Ending | Part> {
    const { query, total } = reader;
    const batches = reader.read();
    try {
      for (;;) {
        const next = await batches.next();
        if (next.done) return next.value;
        const read = next.value;
        const { batch, skip } = skipRows(
          { ...read, bookmarkAfter: (count) => ({ ...read.bookmarkAfter(count), ...part }) },
          this.#skip,
        );
        this.#skip = skip;
        yield batch;

        if (query.isNarrowed) continue;
        this.#total = total.trusted;
        // A caller who gave an offset means one in the service's own order, so that order is kept while it can be.
        const { maxItems, parameters } = query.run;
        const willPassWindow = total.expectedEnd > query.window && maxItems > query.window && !parameters.offset;
        const first = willPassWindow && (await this.#findPart(undefined));
        if (first) return first;
      }
    } finally {
      await batches.return("complete");
    }
  }

  /** After an obstacle, the current query is still read as far as it goes. */
  async #findPart(from: number | undefined): Promise<Part | undefined> {
    if (this.#obstacle) return undefined;
    try {
      return await this.#plan.partFrom(from);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      this.#obstacle = error;
      return undefined;
    }
  }

  /** A row that no part gave again should have been deleted. If it is still there, the parts have left others out too. */
  async #checkLeftovers(): Promise<void> {
    if (this.#skip.length === 0) return;
    const { rows } = await this.query.fetch({ offset: 0, limit: this.query.maxLimit });
    if (rows.some(({ id }) => this.#skip.includes(id))) {
      const sentence = `Some records are in no span of ${this.field}, perhaps because they lack it, so the list is incomplete.`;
      throw paginationError(this.query.run, sentence, { total: this.#total });
    }
  }
}

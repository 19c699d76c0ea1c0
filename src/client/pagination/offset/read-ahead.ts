// Keeps the next pages of a query in flight. Each overlaps the one before it.
import { AbortScope, noop } from "../../util/abort.js";
import { isTransient } from "../../util/transient.js";
import type { Range, ServicePage } from "./page.js";
import type { Query } from "./query.js";

interface PendingPage extends Range {
  page: Promise<ServicePage>;
}

export class ReadAhead {
  #pending: PendingPage[] = [];
  #scope: AbortScope | undefined;

  constructor(private readonly query: Query) {}

  /**
   * Returns the page that overlaps `position`, and asks for those after it, up to `end`. The page stays at hand until
   * the position has passed it, since one that does not fit yet may do so after a bridge.
   */
  async take(position: number, limit: number, end: number): Promise<ServicePage> {
    const { overlap, pageLength, run } = this.query;
    const offset = Math.max(0, position - overlap);
    this.#pending = this.#pending.filter((pending) => pending.offset + Math.min(pending.limit, pageLength) > position);
    if ((this.#pending[0]?.offset ?? 0) > offset + limit) this.cancel();

    const early = this.#pending.find((pending) => pending.offset <= offset);
    const next = early ?? this.#start({ offset, limit });
    if (!early) this.#pending.unshift(next);
    while (this.#pending.length < run.concurrency) {
      const last = this.#pending.at(-1) ?? next;
      const lastEnd = last.offset + Math.min(last.limit, pageLength);
      if (lastEnd >= end) break;
      this.#pending.push(this.#start({ offset: lastEnd - overlap, limit }));
    }

    const isAlone = !early && this.#pending.length === 1;
    next.page = next.page.catch((error: unknown) => {
      if (isAlone || !isTransient(error)) throw error;
      return this.query.fetch(next);
    });
    const page = await next.page;
    if (page.entries.length < next.limit) this.#pending.shift();
    return page;
  }

  cancel(): void {
    this.#pending = [];
    this.#scope?.abort();
    this.#scope?.release();
    this.#scope = undefined;
  }

  #start(range: Range): PendingPage {
    this.#scope ??= new AbortScope(this.query.run.options.signal);
    const page = this.query.fetch(range, this.#scope.signal);
    // A failure is dealt with in its turn, or never if the loop ends before it.
    page.catch(noop);
    return { ...range, page };
  }
}

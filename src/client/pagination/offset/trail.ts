// The rows that one query has met, and whether a page goes on from them with no gap.
import type { Bookmark } from "../checkpoint.js";
import { idsOf, type Row } from "../run.js";
import type { Entry, ServicePage } from "./page.js";
import type { Key } from "./sort-key.js";

/** How many known rows it takes to show an order. It leaves room for two deletions in the overlap. */
const ROWS_THAT_SHOW_AN_ORDER = 8;

/** An entry before the position. A link never changes, so the last one is a snapshot of them all. */
interface Link extends Entry {
  rank: number;
  previous: Link | undefined;
}

function entriesUpTo(last: Link | undefined): Entry[] {
  const entries = new Map<string, Entry>();
  // A row that has moved forward has two links, of which the later counts.
  for (let link = last; link; link = link.previous) if (!entries.has(link.id)) entries.set(link.id, link);
  return [...entries.values()].reverse();
}

export class Trail {
  /** Every row that this query has given, in the order of their coming. */
  readonly met: Set<string>;
  /** Rows that an earlier query yielded, and that this one may give again. */
  readonly #inherited: ReadonlySet<string>;
  /** The order of the rows before the position. */
  readonly #ranks = new Map<string, number>();
  #last: Link | undefined;

  constructor({ behind = [], ahead = [], skip = [], lastKey }: Bookmark) {
    this.met = new Set([...behind, ...ahead]);
    this.#inherited = new Set(skip);
    behind.forEach((id, index) => this.#append({ id, key: index === behind.length - 1 ? lastKey : undefined }));
  }

  /** The entries before the position, in the list's order. After a resume, only the later ones have their keys. */
  get behind(): Entry[] {
    return entriesUpTo(this.#last);
  }

  /** The inherited rows that this query has yet to meet. */
  get unmet(): string[] {
    return [...this.#inherited].filter((id) => !this.met.has(id));
  }

  get knownCount(): number {
    return this.met.size + this.#inherited.size;
  }

  /** The sort value of the tie that the position may lie within. */
  get #openKey(): Key | undefined {
    return this.#last?.key;
  }

  /** The rank of each of these entries that lies before the position. Copies are left out, since any order fits them. */
  ranksOf(entries: Entry[]): number[] {
    return entries.flatMap(({ id, isCopy }) => (isCopy ? [] : (this.#ranks.get(id) ?? [])));
  }

  /** Whether the page has a known row from before the open tie, and so begins before every row of that tie. */
  isJoinedByKey({ entries }: ServicePage): boolean {
    return this.#openKey !== undefined && this.ranksOf(entries.filter(({ key }) => key !== this.#openKey)).length > 0;
  }

  /** Whether the page has too few known rows to show an order. */
  isFarFrom({ entries }: ServicePage, overlap: number): boolean {
    return this.ranksOf(entries).length < Math.min(ROWS_THAT_SHOW_AN_ORDER, overlap);
  }

  /** Whether the page begins before every row that has not been read. */
  leadsTo(page: ServicePage, overlap: number): boolean {
    if (page.offset === 0 || this.isJoinedByKey(page)) return true;
    if (this.isFarFrom(page, overlap)) return false;

    const ranks = this.ranksOf(page.entries);
    const first = ranks.slice(0, ROWS_THAT_SHOW_AN_ORDER);
    const hasKeptItsOrder = first.every((rank, index) => rank > (first[index - 1] ?? -1));
    if (hasKeptItsOrder || this.#openKey !== undefined) return hasKeptItsOrder;

    // With no keys to go by, rows that are still all before later ones show that they belong to an earlier tie.
    const last = ranks.slice(ROWS_THAT_SHOW_AN_ORDER).slice(-ROWS_THAT_SHOW_AN_ORDER);
    return last.length === ROWS_THAT_SHOW_AN_ORDER && Math.max(...first) < Math.min(...last);
  }

  /** Moves the position behind a page that the trail leads to, and returns the rows that the caller has not had. */
  advance({ offset, rows, entries }: ServicePage): Row[] {
    const [firstRank = 0] = offset === 0 ? [] : this.ranksOf(entries);
    while (this.#last && this.#last.rank >= firstRank) {
      this.#ranks.delete(this.#last.id);
      this.#last = this.#last.previous;
    }
    for (const entry of entries) this.#append(entry);

    const fresh = rows.filter(({ id }) => !this.met.has(id) && !this.#inherited.has(id));
    for (const { id } of rows) this.met.add(id);
    return fresh;
  }

  /** Takes constant time, and keeps no ranks alive. The result writes the trail as it is now, but with some more rows met. */
  snapshot(): (alsoMet: Row[]) => Bookmark {
    const [last, allMet, metCount, inherited] = [this.#last, this.met, this.met.size, this.#inherited];
    return (alsoMet) => {
      const met = new Set([...[...allMet].slice(0, metCount), ...idsOf(alsoMet)]);
      const behind = new Set(idsOf(entriesUpTo(last)));
      return {
        behind: [...behind],
        ahead: [...met].filter((id) => !behind.has(id)),
        skip: [...inherited].filter((id) => !met.has(id)),
        lastKey: last?.key,
      };
    };
  }

  #append({ id, key }: Entry): void {
    this.#last = { id, key, rank: (this.#last?.rank ?? -1) + 1, previous: this.#last };
    this.#ranks.set(id, this.#last.rank);
  }
}

import type { OffsetPaging } from "../types/rules.js";
import type { Fields as Input } from "../json.js";

/** Follows the rows of one window, which are sorted by time, and remembers those that share the latest one. */
export class Edge {
  /** The latest time as the service wrote it, so that a bound made of it loses no precision. */
  text = "";
  /** How many rows share that time. */
  ties = 0;
  /** False once a row has had no time or has come out of order. A bound would then lose rows. */
  isSorted = true;

  readonly #timeOf: (row: Input) => number;
  readonly #identityOf: (row: Input) => string;
  readonly #field: string;
  /** A count for each identity, since rows can look alike. */
  readonly #tied = new Map<string, number>();
  #time = -Infinity;

  constructor({ field, identity }: NonNullable<OffsetPaging["seek"]>, isAscending: boolean) {
    this.#field = field;
    this.#timeOf = (row) => Date.parse(row?.[field] as string) * (isAscending ? 1 : -1);
    this.#identityOf = (row) => JSON.stringify(identity.map((name) => row[name]));
  }

  advance(rows: Input[]): void {
    const times = rows.map(this.#timeOf);
    const latest = times.at(-1) ?? this.#time;
    const firstTie = times.indexOf(latest);
    // Pages may overlap when a row is added during the run, so between pages only the last rows are compared.
    this.isSorted &&= latest >= this.#time && times.every((time, index) => time >= (times[index - 1] ?? time));
    if (latest > this.#time) {
      this.#time = latest;
      this.text = rows[firstTie]?.[this.#field] as string;
      this.ties = 0;
      this.#tied.clear();
    }
    this.addTies(rows.slice(firstTie));
  }

  /** Remembers those of the rows that lie on the edge. */
  addTies(rows: Input[]): void {
    for (const row of rows) if (this.#count(row, 1) !== undefined) this.ties++;
  }

  /** Whether a bound at this edge lets a row through. */
  admits(row: Input): boolean {
    return this.#timeOf(row) >= this.#time;
  }

  /** Whether a row of the next window is other than those remembered. Each of those is recognised once. */
  isNew(row: Input): boolean {
    return (this.#count(row, -1) ?? -1) < 0;
  }

  /** Changes the count of a row on the edge, and gives the new one. */
  #count(row: Input, change: number): number | undefined {
    if (this.#timeOf(row) !== this.#time) return undefined;
    const identity = this.#identityOf(row);
    const count = (this.#tied.get(identity) ?? 0) + change;
    this.#tied.set(identity, count);
    return count;
  }
}

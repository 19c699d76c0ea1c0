import type { Paging } from "../../generated/rules.js";

type Seek = NonNullable<Paging["seek"]>;

/** Follows rows that are sorted by time, and remembers those that share the latest one. */
export class Edge {
  /** The latest time as the service wrote it, so that a bound made of it loses no precision. */
  text = "";
  /** How many rows share that time. */
  ties = 0;
  /** False once a row has had no time or has come out of order. A bound would then lose rows. */
  isSorted = true;

  readonly #seek: Seek;
  readonly #direction: 1 | -1;
  /** A count for each identity, since rows can look alike. */
  readonly #tied = new Map<string, number>();
  #time = -Infinity;

  constructor(seek: Seek, direction: 1 | -1) {
    this.#seek = seek;
    this.#direction = direction;
  }

  advance(rows: unknown[]): void {
    const times = rows.map((row) => this.#timeOf(row));
    const latest = times.at(-1);
    if (latest === undefined) return;
    // Pages may overlap when a row is added during the run, so between pages only the last rows are compared.
    this.isSorted &&= latest >= this.#time && times.every((time, index) => time >= (times[index - 1] ?? -Infinity));
    if (!this.isSorted) return;

    if (latest > this.#time) {
      this.#time = latest;
      this.text = this.#textOf(rows[times.indexOf(latest)]);
      this.ties = 0;
      this.#tied.clear();
    }
    this.addTies(rows.slice(times.indexOf(latest)));
  }

  /** Remembers those of the rows that lie on the edge. */
  addTies(rows: unknown[]): void {
    for (const row of rows.filter((candidate) => this.#timeOf(candidate) === this.#time)) {
      const identity = this.#identityOf(row);
      this.#tied.set(identity, (this.#tied.get(identity) ?? 0) + 1);
      this.ties++;
    }
  }

  /** Whether a row lies where a bound at this edge should have left it out. */
  isBehind(row: unknown): boolean {
    return !(this.#timeOf(row) >= this.#time);
  }

  /** Whether this is a remembered row, met again. Each is recognised once. */
  takeRepeat(row: unknown): boolean {
    if (this.#timeOf(row) !== this.#time) return false;
    const identity = this.#identityOf(row);
    const count = this.#tied.get(identity) ?? 0;
    if (count > 0) this.#tied.set(identity, count - 1);
    return count > 0;
  }

  #textOf(row: unknown): string {
    const value = (row as Record<string, unknown> | null)?.[this.#seek.field];
    return typeof value === "string" ? value : "";
  }

  #timeOf(row: unknown): number {
    return Date.parse(this.#textOf(row)) * this.#direction;
  }

  #identityOf(row: unknown): string {
    return JSON.stringify(this.#seek.identity.map((field) => (row as Record<string, unknown>)[field]));
  }
}

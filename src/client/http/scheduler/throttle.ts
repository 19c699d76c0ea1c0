// How many requests the rate limit has room for, and when. It follows the service's headers, and feels its way where there are none.

/** The right to have one request in flight. */
export interface Turn {
  /** Counts the turns in the order in which they were given. */
  number: number;
  startedAt: number;
}

interface Pause {
  endsAt: number;
  leftMs: number;
}

export class Throttle {
  /** The turns in flight that began after the latest 429. Older ones do not count, so a slow one cannot block the probe. */
  readonly #round = new Set<Turn>();
  /** How many of those there may be. */
  #allowance: number;
  #latestHeard = 0;
  /** The end of the wait that the service asked for, and of the one that we chose for lack of that. */
  #toldUntil = 0;
  #guessedUntil = 0;

  constructor(private readonly maxConcurrency: number) {
    this.#allowance = maxConcurrency;
  }

  /** A turn that has lasted `hungAfterMs` no longer takes up room. */
  hasRoom(hungAfterMs = Infinity): boolean {
    if (this.#round.size < this.#allowance) return true;
    const since = performance.now() - hungAfterMs;
    return [...this.#round].filter(({ startedAt }) => startedAt > since).length < this.#allowance;
  }

  currentPause(): Pause | undefined {
    const endsAt = Math.max(this.#toldUntil, this.#guessedUntil);
    const leftMs = endsAt && Math.ceil(endsAt - performance.now());
    return leftMs > 0 ? { endsAt, leftMs } : undefined;
  }

  /** A pause is over once a timer has run for it, even if a test's fake timers left the clock behind. */
  endPause({ endsAt }: Pause): void {
    if (this.#toldUntil <= endsAt) this.#toldUntil = 0;
    if (this.#guessedUntil <= endsAt) this.#guessedUntil = 0;
  }

  start(turn: Turn): void {
    this.#round.add(turn);
  }

  finish(turn: Turn): void {
    this.#round.delete(turn);
  }

  /** Whether a turn began after the latest 429. What an older one learns is out of date. */
  isCurrent(turn: Turn): boolean {
    return this.#round.has(turn);
  }

  /** Takes note of a request that the rate limit let through. */
  recordPassage(turn: Turn, remaining: number | undefined): void {
    if (!this.isCurrent(turn)) return;
    if (remaining === undefined) {
      this.#allowance = Math.min(this.#allowance + 1, this.maxConcurrency);
      return;
    }
    // With nothing left, one request still goes, since only a 429 says when the pool refills.
    const allowance = Math.max(1, remaining);
    const wasOvertaken = turn.number < this.#latestHeard;
    this.#allowance = wasOvertaken ? Math.min(this.#allowance, allowance) : allowance;
    this.#latestHeard = Math.max(this.#latestHeard, turn.number);
  }

  /** Starts a new round, in which one probe goes first. */
  startRound(): void {
    this.#round.clear();
    this.#allowance = 1;
  }

  pauseAsTold(waitMs: number): void {
    this.#toldUntil = Math.max(this.#toldUntil, performance.now() + waitMs);
  }

  pauseByGuess(waitMs: number): void {
    this.#guessedUntil = performance.now() + waitMs;
  }

  dropGuess(): void {
    this.#guessedUntil = 0;
  }
}

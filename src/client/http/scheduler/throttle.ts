// How many requests may be in flight, and when. It follows the service's headers, and feels its way where there are none.
import { Lease } from "../../util/lease.js";

/** The right to have one request in flight. */
export interface Turn {
  /** Counts the turns in the order in which they were given. */
  number: number;
  /** Counts the 429s that stopped the queue before this turn. */
  round: number;
  lease: Lease;
}

export interface Pause {
  endsAt: number;
  leftMs: number;
}

export class Throttle {
  readonly #turns = new Set<Turn>();
  /** How many requests of this round may be in flight. Older ones do not count, so a slow one cannot block the probe. */
  #allowance: number;
  #inThisRound = 0;
  #round = 0;
  #turnsGiven = 0;
  #latestHeard = 0;
  /** The end of the wait that the service asked for, and of the one that we chose for lack of that. */
  #toldUntil = 0;
  #guessedUntil = 0;

  constructor(private readonly maxConcurrency: number) {
    this.#allowance = maxConcurrency;
  }

  get inFlight(): number {
    return this.#turns.size;
  }

  hasRoom(): boolean {
    return this.#turns.size < this.maxConcurrency && this.#inThisRound < this.#allowance;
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

  start(): Turn {
    this.#turnsGiven++;
    this.#inThisRound++;
    const turn = { number: this.#turnsGiven, round: this.#round, lease: new Lease() };
    this.#turns.add(turn);
    return turn;
  }

  finish(turn: Turn): void {
    if (this.#turns.delete(turn) && this.isCurrent(turn)) this.#inThisRound--;
  }

  /** Takes back the turns whose holders have vanished. Returns whether there were any. */
  reclaim(hasLapsed: (lease: Lease) => boolean): boolean {
    const abandoned = [...this.#turns].filter(({ lease }) => hasLapsed(lease));
    for (const turn of abandoned) this.finish(turn);
    return abandoned.length > 0;
  }

  /** Whether a turn began after the latest 429. What an older one learns is out of date. */
  isCurrent(turn: Turn): boolean {
    return turn.round === this.#round;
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
    this.#round++;
    this.#inThisRound = 0;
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

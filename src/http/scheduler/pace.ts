// How many requests may be in flight, and when. It follows the service's headers, and feels its way where there are none.
import { LONGEST_WAIT_MS } from "../rate-limit.js";

/** The right to have one request in flight. */
export interface Turn {
  /** Counts the turns in the order in which they were given. */
  number: number;
  /** Counts the 429s that stopped the queue before this turn. */
  round: number;
  startedAt: number;
  /** When the turn counts as abandoned. */
  expiresAt: number;
}

export class Pace {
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

  pauseLeftMs(): number {
    return Math.max(0, Math.max(this.#toldUntil, this.#guessedUntil) - performance.now());
  }

  start(timeoutMs: number): Turn {
    this.#turnsGiven++;
    this.#inThisRound++;
    const startedAt = performance.now();
    // A turn can hold a login and a second attempt.
    const expiresAt = startedAt + 10 * timeoutMs + LONGEST_WAIT_MS;
    const turn = { number: this.#turnsGiven, round: this.#round, startedAt, expiresAt };
    this.#turns.add(turn);
    return turn;
  }

  finish(turn: Turn): void {
    if (this.#turns.delete(turn) && this.isCurrent(turn)) this.#inThisRound--;
  }

  /** In an edge worker, a request's work can end without running its `finally`. Its turn must not be lost for good. */
  reclaimAbandoned(): void {
    const now = performance.now();
    for (const turn of this.#turns) if (turn.expiresAt < now) this.finish(turn);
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

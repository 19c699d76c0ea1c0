// What is known of the rate limit that a parent and its children draw on together.
import { LONGEST_WAIT_MS, ServerClock } from "../replies/rate-limit.js";
import { Queue } from "./queue.js";
import type { HeldTurn, Lane } from "./lane.js";

/** Separate clients in one process may be sharing a pool, and one that always loses the race learns it from here. */
const successesByName = new Map<string, number>();

export class Pool {
  readonly clock = new ServerClock();
  readonly queue: Queue;
  #lastSuccessAt = -Infinity;
  /** What the latest reply said was left, until a 429 has been put down to that. */
  #remaining: number | undefined;
  /** The first customer to be refused since a reply last showed room. */
  #firstRefused: Lane | undefined;

  /** `name` tells one rate limit from another, as far as a client can know them. */
  constructor(
    private readonly name: string,
    maxConcurrency: number,
  ) {
    this.queue = new Queue(maxConcurrency);
  }

  /** It counts those of every client in the process. */
  get successes(): number {
    return successesByName.get(this.name) ?? 0;
  }

  get hasRecentSuccess(): boolean {
    return performance.now() - this.#lastSuccessAt < LONGEST_WAIT_MS;
  }

  recordSuccess(): void {
    this.#lastSuccessAt = performance.now();
    successesByName.set(this.name, this.successes + 1);
  }

  recordPassage(turn: HeldTurn, remaining: number | undefined): void {
    const { throttle, inFlight } = this.queue;
    if (throttle.isCurrent(turn)) this.#remaining = remaining ?? this.#remaining;
    if (remaining !== undefined && remaining > inFlight) this.#firstRefused = undefined;
    throttle.recordPassage(turn, remaining);
  }

  /**
   * A 429 pauses every lane only if the pool was seen to run out, and two customers have been refused. Otherwise it is
   * one customer's trouble. `waitMs` is undefined for one that cannot be the pool's, or that names no wait to sit through.
   */
  recordRefusal(turn: HeldTurn, waitMs: number | undefined): void {
    const { throttle, inFlight } = this.queue;
    const wasRunningOut = this.#remaining !== undefined && this.#remaining <= inFlight && waitMs !== undefined;
    if (!wasRunningOut || (this.#firstRefused ??= turn.lane) === turn.lane)
      return throttle.recordPassage(turn, undefined);
    this.#remaining = this.#firstRefused = undefined;
    throttle.pauseAsTold(waitMs);
    throttle.startRound();
  }
}

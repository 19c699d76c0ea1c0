// When to stop waiting for the rate limit. It counts the queue's pauses since its last success, not each call's 429s.
import type { Call } from "../call.js";
import { LONGEST_WAIT_MS } from "../replies/rate-limit.js";

/** Separate clients in one process may be sharing a pool, and one that always loses the race learns it from here. */
const successesByPool = new Map<string, number>();

export class RefusalStreak {
  readonly #refusedCalls = new Set<number>();
  #pauses = 0;
  #latestPauseMs = 0;
  #waitedMs = 0;
  #lastSuccessAt = -Infinity;
  #followsSuccess = false;
  #poolSuccessesAtStart = 0;

  constructor(private readonly pool: string) {}

  get pauses(): number {
    return this.#pauses;
  }

  /** True once two calls have been refused in a row. Until then, the fault may be that of one call alone. */
  get isGeneral(): boolean {
    return this.#refusedCalls.size > 1;
  }

  get #poolSuccesses(): number {
    return successesByPool.get(this.pool) ?? 0;
  }

  recordSuccess(): void {
    this.end();
    this.#lastSuccessAt = performance.now();
    this.#followsSuccess = true;
    successesByPool.set(this.pool, this.#poolSuccesses + 1);
  }

  recordRefusal(call: Call): void {
    if (this.#refusedCalls.size === 0) {
      this.#followsSuccess = performance.now() - this.#lastSuccessAt < LONGEST_WAIT_MS;
      this.#poolSuccessesAtStart = this.#poolSuccesses;
    }
    this.#refusedCalls.add(call.plan.callId);
  }

  recordPause(pauseMs: number): void {
    this.#pauses++;
    this.#waitedMs += this.#latestPauseMs;
    this.#latestPauseMs = pauseMs;
  }

  end(): void {
    if (this.#refusedCalls.size > 0) this.#refusedCalls.clear();
    this.#pauses = 0;
    this.#latestPauseMs = 0;
    this.#waitedMs = 0;
  }

  /** Whether the service is known to work, so that a 429 means a busy pool and not an outage. */
  isMerelyBusy(call: Call): boolean {
    const doOthersSucceed = this.#poolSuccesses > this.#poolSuccessesAtStart;
    return this.#followsSuccess || doOthersSucceed || call.plan.options.continuesJob === true;
  }

  /** A busy pool is tried for the length of a window. Otherwise each pause uses up one of the call's retries. */
  isTooLongFor(call: Call): boolean {
    const mayBeOneWindow = this.isMerelyBusy(call) && this.#waitedMs < LONGEST_WAIT_MS;
    return !mayBeOneWindow && this.#pauses > call.retries.left;
  }
}

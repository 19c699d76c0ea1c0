// When to stop waiting for the rate limit. It counts a lane's pauses since its last success, not each call's 429s.
import type { Call } from "../call.js";
import { LONGEST_WAIT_MS } from "../replies/rate-limit.js";
import type { Pool } from "./pool.js";

export class RefusalStreak {
  readonly #refusedCalls = new Set<number>();
  #pauses = 0;
  #latestPauseMs = 0;
  #waitedMs = 0;
  #followsSuccess = false;
  #poolSuccessesAtStart = 0;

  constructor(private readonly pool: Pool) {}

  get pauses(): number {
    return this.#pauses;
  }

  /** Until two calls have been refused in a row, the fault may be that of one call alone. */
  get hasHitSeveralCalls(): boolean {
    return this.#refusedCalls.size > 1;
  }

  recordSuccess(): void {
    this.end();
    this.#followsSuccess = true;
  }

  recordRefusal(call: Call): void {
    if (this.#refusedCalls.size === 0) {
      this.#followsSuccess = this.pool.hasRecentSuccess;
      this.#poolSuccessesAtStart = this.pool.successes;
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
  isServiceUp(call: Call): boolean {
    const doOthersSucceed = this.pool.successes > this.#poolSuccessesAtStart;
    return this.#followsSuccess || doOthersSucceed || call.plan.options.continuesJob === true;
  }

  /** A busy pool is tried for the length of a window. Otherwise each pause uses up one of the call's retries. */
  isTooLongFor(call: Call): boolean {
    const mayBeOneWindow = this.isServiceUp(call) && this.#waitedMs < LONGEST_WAIT_MS;
    return !mayBeOneWindow && this.#pauses > call.retries.left;
  }
}

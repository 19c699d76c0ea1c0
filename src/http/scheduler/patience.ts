// When to stop waiting for the rate limit. It counts the queue's pauses since its last success, not each call's 429s.
import type { Call } from "../call.js";
import { LONGEST_WAIT_MS } from "../rate-limit.js";

export class Patience {
  #hadSuccess = false;
  #pauses = 0;
  #stalledSince = 0;
  readonly #refusedCalls = new Set<number>();

  get pauses(): number {
    return this.#pauses;
  }

  /** True once two calls have been refused in a row. Until then, the fault may be that of one call alone. */
  get isGeneral(): boolean {
    return this.#refusedCalls.size > 1;
  }

  recordSuccess(): void {
    this.reset();
    this.#hadSuccess = true;
  }

  recordRefusal(call: Call, startsPause: boolean): void {
    if (this.#refusedCalls.size === 0) this.#stalledSince = performance.now();
    this.#refusedCalls.add(call.id);
    if (startsPause) this.#pauses++;
  }

  reset(): void {
    this.#hadSuccess = false;
    this.#pauses = 0;
    if (this.#refusedCalls.size > 0) this.#refusedCalls.clear();
  }

  isInWorkingJob(call: Call): boolean {
    return this.#hadSuccess || call.plan.options.continuesJob === true;
  }

  /** Without headers a long window looks like an outage, so a job that was working tries for the length of one. */
  hasRunOut(call: Call, lastTriedAt: number): boolean {
    const mayBeOneWindow = this.isInWorkingJob(call) && lastTriedAt - this.#stalledSince < LONGEST_WAIT_MS;
    return !mayBeOneWindow && this.#pauses > call.retries.left;
  }
}

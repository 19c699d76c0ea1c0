// What the steps of the pipeline pass to each other.
import type { ConnectionError, TimeoutError } from "../errors.js";
import type { CallEvents } from "./events.js";
import type { Plan } from "./plan.js";
import type { Reply } from "./replies/reply.js";

/** How often one call may still be repeated. */
export class RetryBudget {
  #used = 0;

  constructor(readonly max: number) {}

  get used(): number {
    return this.#used;
  }

  get left(): number {
    return Math.max(0, this.max - this.#used);
  }

  spend(count: number): void {
    this.#used += count;
  }
}

/** A plan on its way, with the client's defaults and what is counted across its attempts. */
export interface Call {
  plan: Plan;
  memberCid: string | undefined;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  retries: RetryBudget;
  events: CallEvents;
  /** The region step completes it. */
  url: string;
  /** The auth step adds the token. */
  headers: Record<string, string>;
}

/** How an attempt ended. A step may try again after either kind. An error that is thrown is final. */
export type Outcome = { kind: "reply"; reply: Reply } | { kind: "failure"; error: ConnectionError | TimeoutError };

export type Send = (call: Call) => Promise<Outcome>;

export type Step = (call: Call, next: Send) => Promise<Outcome>;

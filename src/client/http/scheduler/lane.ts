// One customer's calls, in their order, under a throttle of their own.
import { Fifo } from "../../util/fifo.js";
import type { Lease } from "../../util/lease.js";
import type { Call } from "../call.js";
import type { Reply } from "../replies/reply.js";
import type { Throttle, Turn } from "./throttle.js";

export interface HeldTurn extends Turn {
  lane: Lane;
  lease: Lease;
}

export type Admission = { kind: "turn"; turn: HeldTurn } | { kind: "dismissed"; refusal: Reply };

export interface Waiter {
  call: Call;
  lane: Lane;
  admission?: Admission;
  /** Set once only the rate limit holds it back. It then watches for the end of that. */
  isNext?: boolean;
  /** Makes it look at its admission and at the pause again. */
  wake: () => void;
}

export class Lane {
  /** One who leaves is taken out of this, and passed over when it comes to the head of its list. */
  readonly waiting = new Set<Waiter>();
  inFlight = 0;
  readonly #front = new Fifo<Waiter>();
  readonly #back = new Fifo<Waiter>();

  constructor(readonly throttle: Throttle) {}

  get isIdle(): boolean {
    return this.waiting.size === 0 && this.inFlight === 0;
  }

  add(waiter: Waiter, position: "front" | "back"): void {
    this.waiting.add(waiter);
    (position === "front" ? this.#front : this.#back).add(waiter);
  }

  next(): Waiter | undefined {
    for (const list of [this.#front, this.#back]) {
      for (let waiter = list.peek(); waiter; waiter = list.peek()) {
        if (this.waiting.has(waiter)) return waiter;
        list.removeFirst();
      }
    }
    return undefined;
  }
}

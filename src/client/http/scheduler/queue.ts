// The calls that wait for a turn. Each waits on its own timer, as util/lease.ts explains.
import { noop, waitAtMost } from "../../util/abort.js";
import { watch } from "../../util/lease.js";
import type { Call } from "../call.js";
import type { Reply } from "../replies/reply.js";
import { Fifo, RoundRobin } from "./round-robin.js";
import type { Throttle, Turn } from "./throttle.js";

/** The longer the queue, the less often each waiter checks on the turns, so that the cost stays in proportion. */
const CHECKS_PER_SECOND = 100;

export type Admission = { kind: "turn"; turn: Turn } | { kind: "dismissed"; refusal: Reply };

interface Waiter {
  call: Call;
  admission?: Admission;
  /** Makes it look at its admission and at the pause again. */
  wake: () => void;
}

export class Queue {
  readonly #front = new Fifo<Waiter>();
  readonly #byCustomer = new RoundRobin<string | undefined, Waiter>();
  /** One who leaves is taken out of this, and passed over when it comes to the head of its list. */
  readonly #waiting = new Set<Waiter>();

  constructor(private readonly throttle: Throttle) {}

  get isIdle(): boolean {
    return this.#waiting.size === 0 && this.throttle.inFlight === 0;
  }

  /** Resolves when the call may go or is dismissed, and rejects as soon as its signal aborts. */
  async wait(call: Call, position: "front" | "back"): Promise<Admission> {
    call.signal?.throwIfAborted();
    const waiter: Waiter = { call, wake: noop };
    this.#waiting.add(waiter);
    if (position === "front") this.#front.add(waiter);
    else this.#byCustomer.add(call.memberCid, waiter);
    if (this.#waiting.size === 1 && !this.throttle.hasRoom()) this.throttle.reclaim((lease) => lease.isStale());
    this.#advance();
    try {
      while (this.#waiting.has(waiter)) {
        await this.#rest(waiter);
        call.signal?.throwIfAborted();
      }
    } catch (reason) {
      this.#waiting.delete(waiter);
      if (waiter.admission?.kind === "turn") this.throttle.finish(waiter.admission.turn);
      this.#advance();
      throw reason;
    }
    return waiter.admission ?? this.wait(call, position);
  }

  finish(turn: Turn): void {
    this.throttle.finish(turn);
    this.#advance();
  }

  /** Ends the wait of the chosen calls with another call's 429. Returns whether any are left. */
  dismiss(refusal: Reply, isChosen: (call: Call) => boolean): boolean {
    for (const waiter of this.#waiting) if (isChosen(waiter.call)) this.#admit(waiter, { kind: "dismissed", refusal });
    return this.#waiting.size > 0;
  }

  #admit(waiter: Waiter, admission: Admission): void {
    this.#waiting.delete(waiter);
    waiter.admission = admission;
    waiter.wake();
  }

  /** Sleeps until the waiter is woken, the pause ends, or it is time to check that the turns are still in use. */
  async #rest(waiter: Waiter): Promise<void> {
    const { signal } = waiter.call;
    const woken = new Promise<Waiter>((resolve) => {
      waiter.wake = () => resolve(waiter);
    });
    const pause = this.throttle.currentPause();
    if (pause) {
      if (await waitAtMost(woken, pause.leftMs, signal)) return;
      this.throttle.endPause(pause);
    } else {
      const outcome = await watch(woken, signal, Math.ceil(this.#waiting.size / CHECKS_PER_SECOND));
      if (outcome.kind === "done") return;
      if (this.throttle.reclaim(outcome.hasLapsed)) this.#askAllToRejoin();
    }
    this.#advance();
  }

  /** Where holders of turns have vanished, waiters may have too. Only those that still run will come back. */
  #askAllToRejoin(): void {
    for (const waiter of this.#waiting) waiter.wake();
    this.#waiting.clear();
  }

  #nextList(): Pick<Fifo<Waiter>, "peek" | "removeFirst"> {
    return this.#front.peek() ? this.#front : this.#byCustomer;
  }

  /** Gives out all the turns that the throttle allows. In a pause, it has the next waiter time the end. */
  #advance(): void {
    for (let waiter = this.#nextList().peek(); waiter; waiter = this.#nextList().peek()) {
      if (this.#waiting.has(waiter)) {
        if (this.throttle.currentPause()) return waiter.wake();
        if (!this.throttle.hasRoom()) return;
        this.#admit(waiter, { kind: "turn", turn: this.throttle.start() });
      }
      this.#nextList().removeFirst();
    }
  }
}

// The calls that wait for a turn.
import { after, noop, onAbort } from "../../abort.js";
import type { Call, Reply } from "../call.js";
import { Line } from "./line.js";
import type { Pace, Turn } from "./pace.js";

export type Admission = { kind: "turn"; turn: Turn } | { kind: "dismissed"; refusal: Reply };

interface Waiter {
  call: Call;
  admit: (admission: Admission) => void;
}

export class Queue {
  readonly #lines = { front: new Line<Waiter>(), back: new Line<Waiter>() };
  /** One who leaves is taken out of this, and passed over in the lines. */
  readonly #waiting = new Set<Waiter>();
  #cancelTimer = noop;

  constructor(private readonly pace: Pace) {}

  /** Resolves when the call may go or is dismissed, and rejects as soon as its signal aborts. */
  wait(call: Call, line: "front" | "back"): Promise<Admission> {
    return new Promise((resolve, reject) => {
      const { signal } = call;
      signal?.throwIfAborted();
      const leave = (): void => {
        unsubscribe();
        this.#waiting.delete(waiter);
      };
      const admit = (admission: Admission): void => {
        leave();
        resolve(admission);
      };
      const giveUp = (): void => {
        leave();
        // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- a caller's reason passes as it is
        reject(signal?.reason);
        if (this.#waiting.size === 0) this.#advance();
      };
      const waiter = { call, admit };
      const unsubscribe = signal ? onAbort(signal, giveUp) : noop;

      this.#waiting.add(waiter);
      this.#lines[line].add(waiter);
      if (!this.pace.hasRoom()) this.pace.reclaimAbandoned();
      this.#advance();
    });
  }

  finish(turn: Turn): void {
    this.pace.finish(turn);
    this.#advance();
  }

  /** Ends the wait of the chosen calls with another call's 429. Returns whether any are left. */
  dismiss(refusal: Reply, isChosen: (call: Call) => boolean): boolean {
    for (const { call, admit } of this.#waiting) if (isChosen(call)) admit({ kind: "dismissed", refusal });
    return this.#waiting.size > 0;
  }

  /** Gives out all the turns that the pace allows. A timer runs only while someone waits out a pause. */
  #advance(): void {
    const { front, back } = this.#lines;
    this.#cancelTimer();
    this.#cancelTimer = noop;
    if (this.#waiting.size === 0) {
      front.clear();
      back.clear();
      return;
    }
    const pauseMs = this.pace.pauseLeftMs();
    if (pauseMs > 0) {
      this.#cancelTimer = after(Math.ceil(pauseMs), () => this.#advance());
      return;
    }
    while (this.#waiting.size > 0 && this.pace.hasRoom()) {
      const waiter = front.take() ?? back.take();
      if (waiter && this.#waiting.has(waiter))
        waiter.admit({ kind: "turn", turn: this.pace.start(waiter.call.timeoutMs) });
    }
  }
}

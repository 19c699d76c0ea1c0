// Gives turns to the lanes, one after another. Each call waits on its own timer, as util/lease.ts explains.
import { noop, waitAtMost } from "../../util/abort.js";
import { Lease, watch } from "../../util/lease.js";
import type { Call } from "../call.js";
import type { Reply } from "../replies/reply.js";
import { type Admission, type HeldTurn, Lane, type Waiter } from "./lane.js";
import { Throttle } from "./throttle.js";

/** The longer the queue, the less often each waiter checks on the turns, so that the cost stays in proportion. */
const CHECKS_PER_SECOND = 100;
/** By then the service has counted a request. If it hangs, it must not keep other customers from the rest of the pool. */
const HUNG_AFTER_MS = 1000;

export class Queue {
  /** For the pool that all lanes draw on. */
  readonly throttle: Throttle;
  readonly #turns = new Set<HeldTurn>();
  readonly #waiting = new Set<Waiter>();
  /** The lanes that may have a call to send, in their order. One that is held back leaves until something happens in it. */
  readonly #rotation = new Set<Lane>();
  #laneCount = 0;
  #turnsGiven = 0;

  constructor(private readonly maxConcurrency: number) {
    this.throttle = new Throttle(maxConcurrency);
  }

  get inFlight(): number {
    return this.#turns.size;
  }

  openLane(): Lane {
    this.#laneCount++;
    return new Lane(new Throttle(this.maxConcurrency));
  }

  /** Resolves when the call may go or is dismissed, and rejects as soon as its signal aborts. */
  async wait(call: Call, lane: Lane, position: "front" | "back"): Promise<Admission> {
    call.signal?.throwIfAborted();
    const waiter: Waiter = { call, lane, wake: noop };
    this.#waiting.add(waiter);
    lane.add(waiter, position);
    this.#advance(lane);
    if (this.#waiting.size === 1 && this.#reclaim((lease) => lease.isStale())) this.#advance(lane);
    try {
      while (this.#waiting.has(waiter)) {
        await this.#rest(waiter);
        call.signal?.throwIfAborted();
      }
    } catch (reason) {
      this.#remove(waiter);
      if (waiter.admission?.kind === "turn") this.#takeBack(waiter.admission.turn);
      this.#advance(lane);
      throw reason;
    }
    return waiter.admission ?? this.wait(call, lane, position);
  }

  finish(turn: HeldTurn): void {
    this.#takeBack(turn);
    this.#advance(turn.lane);
  }

  /** Ends the wait of the chosen calls of a lane with another call's 429. */
  dismiss(lane: Lane, refusal: Reply, isChosen: (call: Call) => boolean): void {
    for (const waiter of lane.waiting) if (isChosen(waiter.call)) this.#remove(waiter, { kind: "dismissed", refusal });
  }

  #remove(waiter: Waiter, admission = waiter.admission): void {
    this.#waiting.delete(waiter);
    waiter.lane.waiting.delete(waiter);
    waiter.admission = admission;
    waiter.wake();
  }

  /** Sleeps until the waiter is woken, the pause ends, or it is time to check that the turns are still in use. */
  async #rest(waiter: Waiter): Promise<void> {
    const { call, lane, isNext } = waiter;
    const woken = new Promise<Waiter>((resolve) => {
      waiter.wake = () => resolve(waiter);
    });
    const pause = lane.throttle.currentPause() ?? this.throttle.currentPause();
    if (pause) {
      if (await waitAtMost(woken, pause.leftMs, call.signal)) return;
      for (const throttle of [lane.throttle, this.throttle]) throttle.endPause(pause);
    } else {
      const outcome = await watch(woken, call.signal, isNext ? 1 : Math.ceil(this.#waiting.size / CHECKS_PER_SECOND));
      if (outcome.kind === "done") return;
      // Where holders of turns have vanished, waiters may have too. Only those that still run will join again.
      if (this.#reclaim(outcome.hasLapsed)) for (const other of this.#waiting) this.#remove(other);
    }
    this.#advance(lane);
  }

  /** Takes back the turns whose holders have vanished. Returns whether there were any. */
  #reclaim(hasLapsed: (lease: Lease) => boolean): boolean {
    const abandoned = [...this.#turns].filter(({ lease }) => hasLapsed(lease));
    for (const turn of abandoned) this.#takeBack(turn);
    return abandoned.length > 0;
  }

  #give(lane: Lane): HeldTurn {
    const turn = { number: ++this.#turnsGiven, startedAt: performance.now(), lane, lease: new Lease() };
    this.#turns.add(turn);
    lane.inFlight++;
    for (const throttle of [lane.throttle, this.throttle]) throttle.start(turn);
    return turn;
  }

  #takeBack(turn: HeldTurn): void {
    if (!this.#turns.delete(turn)) return;
    turn.lane.inFlight--;
    for (const throttle of [turn.lane.throttle, this.throttle]) throttle.finish(turn);
  }

  /** A lane takes at most a third of the turns that the others leave, so that several can hang and still leave some. */
  #hasItsShare({ inFlight }: Lane): boolean {
    return this.#laneCount > 1 && 2 * inFlight >= this.maxConcurrency - this.inFlight;
  }

  /** Gives out all the turns that the throttles allow, after a change in one lane. */
  #advance(changed: Lane): void {
    this.#rotation.add(changed);
    // A Set's loop also visits what is added meanwhile, so this goes round and round.
    for (const lane of this.#rotation) {
      if (this.inFlight >= this.maxConcurrency) return;
      const waiter = lane.next();
      const isPaused = lane.throttle.currentPause() !== undefined;
      if (waiter && isPaused) markAsNext(waiter);
      if (!waiter || isPaused || !lane.throttle.hasRoom() || this.#hasItsShare(lane)) {
        this.#rotation.delete(lane);
        continue;
      }
      if (this.throttle.currentPause() || !this.throttle.hasRoom(HUNG_AFTER_MS)) return markAsNext(waiter);
      this.#remove(waiter, { kind: "turn", turn: this.#give(lane) });
      this.#rotation.delete(lane);
      this.#rotation.add(lane);
    }
  }
}

/** No reply may come to end a pause, so the next waiter has to time it. */
function markAsNext(waiter: Waiter): void {
  waiter.isNext = true;
  waiter.wake();
}

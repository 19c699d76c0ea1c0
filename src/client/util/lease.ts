// How calls wait for each other, in any host.
//
// An edge worker stops a request's work when the request ends, without running its `finally` blocks. It also forbids one
// request to touch another's timers and signals, and cancels one that has nothing of its own to wait for. So calls share
// only data and promises, and whatever one call holds while others wait, a login or a turn, is a lease. The holder renews
// it on its own timer. Each waiter has its own timer too, and takes over when the renewals stop.
import { after, noop, waitAtMost } from "./abort.js";

const RENEWAL_INTERVAL_MS = 250;
const STALE_AFTER_MS = 300_000;

/** Counting needs no clock, which could be faked or jump. */
let renewals = 0;

export class Lease {
  #latestRenewal = ++renewals;
  #renewedAt = performance.now();
  #cancelTimer = noop;

  /** Renews the lease until `release` is called. Only its holder may call either. */
  hold(): void {
    this.#latestRenewal = ++renewals;
    this.#renewedAt = performance.now();
    this.#cancelTimer = after(RENEWAL_INTERVAL_MS, () => this.hold());
  }

  release(): void {
    this.#cancelTimer();
  }

  /** True if it lapsed so long ago that nobody need watch it to be sure. */
  isStale(): boolean {
    return performance.now() - this.#renewedAt > STALE_AFTER_MS;
  }

  wasRenewedAfter(renewal: number): boolean {
    return this.#latestRenewal > renewal;
  }
}

type Watch<Value> = { kind: "done"; value: Value } | { kind: "waiting"; hasLapsed: (lease: Lease) => boolean };

/** Waits for other calls' work for some seconds. If it is not done by then, tells which leases were not renewed. */
export async function watch<Value extends object>(
  work: Promise<Value>,
  signal: AbortSignal | undefined,
  seconds = 1,
): Promise<Watch<Value>> {
  const start = renewals;
  // Two timers, so that after a blocked event loop the holders' overdue timers run before the verdict.
  const halfMs = (seconds * 1000) / 2;
  const value = (await waitAtMost(work, halfMs, signal)) ?? (await waitAtMost(work, halfMs, signal));
  return value ? { kind: "done", value } : { kind: "waiting", hasLapsed: (lease) => !lease.wasRenewedAfter(start) };
}

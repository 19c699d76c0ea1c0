// Waits that a signal or a time limit can end, and that leave no timer or listener behind.

/** A longer delay would overflow, and the timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const noop = (): void => {};

interface Subscribers {
  callbacks: Set<() => void>;
  listener: () => void;
}

const subscribersBySignal = new WeakMap<AbortSignal, Subscribers>();

function subscribersOf(signal: AbortSignal): Subscribers {
  const known = subscribersBySignal.get(signal);
  if (known) return known;
  const callbacks = new Set<() => void>();
  const created = { callbacks, listener: () => callbacks.forEach((callback) => callback()) };
  subscribersBySignal.set(signal, created);
  return created;
}

/** Subscribes until the result is called. All subscribers share one listener, so a busy signal draws no warning. */
function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const { callbacks, listener } = subscribersOf(signal);
  if (callbacks.size === 0) signal.addEventListener("abort", listener);
  callbacks.add(callback);
  if (signal.aborted) callback();
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", listener);
  };
}

/** Calls back after a delay, unless the result is called first. */
export function after(delayMs: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.min(delayMs, LONGEST_TIMER_MS));
  return () => clearTimeout(timer);
}

/** The lifetime of one piece of work. It aborts with the signals that it follows, until it is released. */
export class AbortScope {
  readonly #controller = new AbortController();
  readonly #cleanUps: (() => void)[] = [];
  #endRace: (reason: unknown) => void = noop;

  constructor(parent?: AbortSignal | null) {
    this.follow(parent);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  follow(signal: AbortSignal | null | undefined): void {
    if (signal) this.#cleanUps.push(onAbort(signal, () => this.abort(signal.reason)));
  }

  abortAfter(delayMs: number, makeReason?: () => unknown): void {
    this.#cleanUps.push(after(delayMs, () => this.abort(makeReason?.())));
  }

  abort(reason?: unknown): void {
    this.#controller.abort(reason);
    this.#endRace(this.signal.reason);
  }

  /** Waits for `work`, or rejects when the scope aborts, even if the work ignores the signal. One wait at a time. */
  race<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject);
      this.#endRace = reject;
      this.signal.throwIfAborted();
    });
  }

  release(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }
}

/** Waits for `work`, or rejects as soon as the signal aborts. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work;
  const scope = new AbortScope(signal);
  return scope.race(work).finally(() => scope.release());
}

/** Waits for `work`, and returns `undefined` if it takes longer than the limit. */
export async function waitAtMost<Value>(
  work: Promise<Value>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  let cancelTimer = noop;
  let unsubscribe = noop;
  try {
    const value = await new Promise<Value | undefined>((resolve, reject) => {
      const stop = (): void => resolve(undefined);
      work.then(resolve, reject);
      cancelTimer = after(limitMs, stop);
      if (signal) unsubscribe = onAbort(signal, stop);
    });
    signal?.throwIfAborted();
    return value;
  } finally {
    cancelTimer();
    unsubscribe();
  }
}

export async function sleep(delayMs: number, signal?: AbortSignal): Promise<void> {
  await waitAtMost(new Promise(noop), delayMs, signal);
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const subscribers = new WeakMap<AbortSignal, Set<() => void>>();

function notify({ currentTarget }: Event): void {
  subscribers.get(currentTarget as AbortSignal)?.forEach((callback) => callback());
}

/** Subscribes until the result is called. All subscribers share one listener, so a busy signal draws no warning. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = subscribers.get(signal) ?? new Set();
  subscribers.set(signal, callbacks);
  if (callbacks.size === 0) signal.addEventListener("abort", notify);
  callbacks.add(callback);
  if (signal.aborted) callback();
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

export interface Deadline<Value> {
  ms: number;
  /** Gives the result when the time is up, or throws. */
  expire: () => Value;
}

/** Waits for `work` until the signal or the deadline ends the wait. It leaves no timer and no listener. */
export async function race<Value>(
  work: Promise<Value>,
  signal: AbortSignal | undefined,
  deadline?: Deadline<Value>,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unsubscribe: (() => void) | undefined;
  try {
    const settle = await new Promise<() => Value>((resolve, reject) => {
      work.then((value) => resolve(() => value), reject);
      if (deadline) timer = setTimeout(resolve, Math.min(deadline.ms, LONGEST_TIMER_MS), deadline.expire);
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- a caller's reason passes as it is
      unsubscribe = signal && onAbort(signal, () => reject(signal.reason));
    });
    return settle();
  } finally {
    clearTimeout(timer);
    unsubscribe?.();
  }
}

export const sleep = (ms: number, signal: AbortSignal | undefined): Promise<void> =>
  race(new Promise(() => {}), signal, { ms, expire: () => {} });

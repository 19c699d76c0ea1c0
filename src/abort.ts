const LONGEST_TIMER_MS = 2 ** 31 - 1;

const subscribers = new WeakMap<AbortSignal, Set<() => void>>();

function notify({ currentTarget }: Event): void {
  subscribers.get(currentTarget as AbortSignal)?.forEach((callback) => callback());
}

/** Subscribes until the result is called. All subscribers share one listener, so a busy signal draws no warning. */
function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = subscribers.get(signal) ?? new Set();
  subscribers.set(signal, callbacks);
  signal.addEventListener("abort", notify);
  callbacks.add(callback);
  if (signal.aborted) callback();
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

/**
 * Waits for `work` until the signal ends the wait, or `ms` pass and `expire` gives the outcome.
 * It leaves no timer and no listener.
 */
export async function race<Value>(
  work: Promise<Value>,
  signal?: AbortSignal,
  ms?: number,
  expire?: () => Value,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unsubscribe: (() => void) | undefined;
  try {
    const settle = await new Promise<() => Value>((resolve, reject) => {
      work.then((value) => resolve(() => value), reject);
      if (ms && expire) timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), expire);
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- a caller's reason passes as it is
      unsubscribe = signal && onAbort(signal, () => reject(signal.reason));
    });
    return settle();
  } finally {
    clearTimeout(timer);
    unsubscribe?.();
  }
}

export const noop = (): void => {};

export const sleep = (ms: number, signal?: AbortSignal): Promise<void> =>
  race(new Promise(noop), signal, Math.max(ms, 1), noop);

/** A controller that also aborts with the signal, until `unlink` is called. */
export function linkedTo(signal: AbortSignal | null | undefined): [controller: AbortController, unlink: () => void] {
  const controller = new AbortController();
  return [controller, signal ? onAbort(signal, () => controller.abort(signal.reason)) : noop];
}

/** Waits for that long, which may be for ever, unless the signal aborts. */
export function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    function abort(): void {
      clearTimeout(timer);
      reject(new Error("The caller has gone away."));
    }
    function finish(): void {
      signal?.removeEventListener("abort", abort);
      resolve();
    }
    const timer = ms === Infinity ? undefined : setTimeout(finish, ms);
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort, { once: true });
  });
}

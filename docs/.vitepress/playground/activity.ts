// Tells when a program has nothing left to do, as Node would before it exits.

/** Long enough for work that sets no timer, such as reading a body, to go on to its next step. */
const QUIET_MS = 50;

const pending = new Set<unknown>();
let lastActiveAt = 0;

const scope = globalThis as unknown as Window;
const startTimeout = scope.setTimeout.bind(scope);
const startInterval = scope.setInterval.bind(scope);
const endTimer = scope.clearTimeout.bind(scope);

export function begin(work: unknown): void {
  pending.add(work);
}

export function end(work: unknown): void {
  if (pending.delete(work)) lastActiveAt = performance.now();
}

export function watchTimers(): void {
  function setTimeout(callback: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number {
    const id = startTimeout(() => (end(id), callback(...values)), delay);
    begin(id);
    return id;
  }
  function setInterval(...settings: Parameters<Window["setInterval"]>): number {
    const id = startInterval(...settings);
    begin(id);
    return id;
  }
  const clear = (id?: number): void => (end(id), endTimer(id));
  Object.assign(globalThis, { setTimeout, setInterval, clearTimeout: clear, clearInterval: clear });
}

export async function untilIdle(): Promise<void> {
  do await new Promise((resolve) => startTimeout(resolve, QUIET_MS));
  while (pending.size > 0 || performance.now() - lastActiveAt < QUIET_MS);
}

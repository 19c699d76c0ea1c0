// Waits for an assessment, also through an outage.
import { ApiError, ConnectionError, PaginationError, TimeoutError } from "../../index.js";
import { AssessmentError } from "../findings/assessment.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

export interface Patience {
  /** How long to wait for an assessment, or for the service to come back. The default is 0. */
  waitMs?: number | undefined;
  /** Called before each pause, with what the gate is waiting for. */
  onWait?: ((reason: Error) => void) | undefined;
  signal?: AbortSignal | undefined;
}

function canPass(error: unknown): error is Error {
  if (error instanceof AssessmentError) return error.isTemporary;
  if (error instanceof ApiError) return error.status < 300 || error.status >= 500 || [408, 429].includes(error.status);
  return error instanceof ConnectionError || error instanceof TimeoutError || error instanceof PaginationError;
}

/** An abort ends it early. */
const pause = (delayMs: number, signal: AbortSignal | undefined): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(end, delayMs);
    signal?.addEventListener("abort", end);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
  });

/** Gives a function that repeats an attempt until it works. All its calls share one deadline. */
export function patiently({
  waitMs = 0,
  onWait,
  signal,
}: Patience): <Result>(attempt: () => Promise<Result>) => Promise<Result> {
  const deadline = Date.now() + waitMs;
  return async (attempt) => {
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        signal?.throwIfAborted();
        return await attempt();
      } catch (error) {
        if (waitMs === 0 || !canPass(error)) throw error;
        const leftMs = deadline - Date.now();
        if (leftMs <= 0) throw new AssessmentError(`The wait of ${waitMs / 1000} s ran out. ${error.message}`, true);
        onWait?.(error);
        await pause(Math.min(pauseMs, leftMs), signal);
      }
    }
  };
}

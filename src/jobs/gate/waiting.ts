// Waits for an assessment, also through an outage.
import { sleep } from "../../client/util/abort.js";
import { isTransient } from "../../client/util/transient.js";
import { PaginationError, type RequestOptions } from "../../index.js";
import { AssessmentError } from "../findings/assessment.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

export interface WaitOptions extends Pick<RequestOptions, "signal"> {
  /** How long to wait in all, for assessments or for the service to come back. The default is 0. */
  waitMs?: number | undefined;
  /** Called before each pause, with what the gate is waiting for. */
  onWait?: ((reason: Error) => void) | undefined;
}

export const isWorthWaitingFor = (error: Error): boolean =>
  error instanceof AssessmentError ? error.isTemporary : error instanceof PaginationError || isTransient(error);

/** Repeats `round` for as long as it gives a reason to wait. Gives true if the wait ran out. */
export async function repeatUntilDone(
  { waitMs = 0, onWait, signal }: WaitOptions,
  round: () => Promise<Error | undefined>,
): Promise<boolean> {
  const deadline = Date.now() + waitMs;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const reason = await round();
    const leftMs = deadline - Date.now();
    if (!reason || leftMs <= 0) return reason !== undefined && waitMs > 0;
    onWait?.(reason);
    await sleep(Math.min(pauseMs, leftMs), signal);
  }
}

// The step that repeats a call after a transient failure. The scheduler deals with a 429.
import { sleep } from "../../util/abort.js";
import { backoffMs } from "../backoff.js";
import type { Outcome, Step } from "../call.js";
import { LONGEST_WAIT_MS, requestedWaitMs } from "../replies/rate-limit.js";
import type { Reply } from "../replies/reply.js";

const TRANSIENT_STATUSES = [408, 500, 502, 503, 504];

const isTransient = (reply: Reply): boolean => reply.isCutShort === true || TRANSIENT_STATUSES.includes(reply.status);

/** How long to wait before trying again, or `undefined` if that would not help. */
function delayAfter(outcome: Outcome, retries: number): number | undefined {
  if (outcome.kind === "failure") return backoffMs(retries);
  if (!isTransient(outcome.reply)) return undefined;
  const delayMs = requestedWaitMs(outcome.reply.headers) ?? backoffMs(retries);
  return delayMs <= LONGEST_WAIT_MS ? delayMs : undefined;
}

export const retry: Step = async (call, next) => {
  for (;;) {
    const outcome = await next(call);
    // A write that got a reply may have run, whatever its status.
    const mayHaveWritten = outcome.kind === "failure" ? outcome.error.outcomeUnknown : call.plan.subject.writes;
    if (mayHaveWritten || call.retries.left === 0) return outcome;
    const delayMs = delayAfter(outcome, call.retries.used);
    if (delayMs === undefined) return outcome;

    call.retries.spend(1);
    call.events.retry(outcome.kind === "failure" ? outcome.error.name : outcome.reply.status, delayMs);
    await sleep(delayMs, call.signal);
  }
};

// The step that keeps a client's calls within the rate limit. The pool is the whole customer's, so a 429 pauses them all.
import { backoffMs } from "../backoff.js";
import type { Call, Outcome, Send, Step } from "../call.js";
import { LONGEST_WAIT_MS, poolRemaining, requestedWaitMs, ServerClock } from "../replies/rate-limit.js";
import type { Reply } from "../replies/reply.js";
import { redactReply } from "../secrets/redactor.js";
import { Queue } from "./queue.js";
import { RefusalStreak } from "./refusal-streak.js";
import { Throttle, type Turn } from "./throttle.js";

/** Ends a call that is always refused, on a client whose other calls never stop succeeding. */
const MOST_REFUSALS = 50;

/** `pool` names the rate limit, as far as a client can know it. */
export function createScheduler(pool: string, maxConcurrency: number): Step {
  const clock = new ServerClock();
  const throttle = new Throttle(maxConcurrency);
  const queue = new Queue(throttle);
  const streak = new RefusalStreak(pool);

  function recordPassage(turn: Turn, outcome: Outcome): void {
    const reply = outcome.kind === "reply" ? outcome.reply : undefined;
    if (reply) clock.read(reply.headers);
    throttle.recordPassage(turn, reply && poolRemaining(reply.headers));
    if (reply && reply.status < 500 && reply.status !== 408 && !reply.isCutShort) streak.recordSuccess();
  }

  /** Pauses the queue, and returns the wait. One that is too long to sit through pauses nothing. */
  function recordRefusal(call: Call, turn: Turn, { headers }: Reply): number {
    streak.recordRefusal(call);
    const toldMs = requestedWaitMs(headers, clock.read(headers));
    if (toldMs !== undefined && toldMs <= LONGEST_WAIT_MS) throttle.pauseAsTold(toldMs);
    // The requests that were in flight together make one pause between them.
    if (!throttle.isCurrent(turn)) return toldMs ?? throttle.currentPause()?.leftMs ?? 0;

    const waitMs = toldMs ?? backoffMs(streak.pauses + call.retries.used);
    if (toldMs === undefined) throttle.pauseByGuess(waitMs);
    throttle.startRound();
    streak.recordPause(waitMs);
    return waitMs;
  }

  /** Decides whether a refused call is to give up. If the service refuses everyone, the waiting calls end with it. */
  function giveUpIfHopeless(call: Call, refusal: Reply, waitMs: number): boolean {
    const isHopeless = (candidate: Call): boolean => waitMs > LONGEST_WAIT_MS || streak.isTooLongFor(candidate);
    if (!isHopeless(call)) return false;

    // A refusal comes back sooner than a success, so the first ones prove nothing while others are in flight.
    const isProven = streak.isGeneral && (streak.pauses > 1 || throttle.inFlight === 1);
    if (isProven) {
      const areAnyLeft = queue.dismiss(redactReply(refusal, call.plan.subject.secrets), isHopeless);
      if (!areAnyLeft && throttle.inFlight === 1) streak.end();
    }
    return true;
  }

  async function sendInTurn(call: Call, next: Send): Promise<Outcome> {
    for (let refusals = 0; ; refusals++) {
      // A refused call keeps its place once. Then it goes to the back, in case it is the only one that is refused.
      const admission = await queue.wait(call, refusals % 2 === 1 ? "front" : "back");
      if (admission.kind === "dismissed") return { kind: "reply", reply: admission.refusal };
      const { turn } = admission;
      turn.lease.hold();
      try {
        const outcome = await next(call);
        if (outcome.kind === "failure" || outcome.reply.status !== 429) {
          recordPassage(turn, outcome);
          if (!streak.isMerelyBusy(call)) call.retries.spend(refusals);
          return outcome;
        }
        const waitMs = recordRefusal(call, turn, outcome.reply);
        const { max } = call.retries;
        const hasHadEnough = max === 0 || refusals >= Math.max(max, MOST_REFUSALS);
        if (giveUpIfHopeless(call, outcome.reply, waitMs) || hasHadEnough) return outcome;
        // A 429 certainly did not run, so even a write can be sent again.
        call.events.retry(429, waitMs);
      } finally {
        turn.lease.release();
        queue.finish(turn);
      }
    }
  }

  return async (call, next) => {
    try {
      return await sendInTurn(call, next);
    } finally {
      if (queue.isIdle) {
        streak.end();
        throttle.dropGuess();
      }
    }
  };
}

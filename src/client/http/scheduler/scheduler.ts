// The step that keeps calls within the rate limit.
//
// Each customer has a lane, and the lanes take turns at the `maxConcurrency` requests of their pool. A lane never takes
// more than its share of those, so one that hangs leaves room for the others. A 429 pauses its own lane, and pauses all
// of them only if the pool was running out and a second customer is refused too. A lane that is refused for too long fails its own
// waiting calls, and no other lane's.
import { backoffMs } from "../backoff.js";
import type { Call, Outcome, Send, Step } from "../call.js";
import { LONGEST_WAIT_MS, poolRemaining, requestedWaitMs } from "../replies/rate-limit.js";
import type { Reply } from "../replies/reply.js";
import { redactReply } from "../secrets/redactor.js";
import type { HeldTurn } from "./lane.js";
import type { Pool } from "./pool.js";
import { RefusalStreak } from "./refusal-streak.js";

/** Ends a call that is always refused, on a client whose other calls never stop succeeding. */
const MOST_REFUSALS = 50;

/** Opens one customer's lane. */
export function createScheduler(pool: Pool): Step {
  const { clock, queue } = pool;
  const lane = queue.openLane();
  const { throttle } = lane;
  const streak = new RefusalStreak(pool);
  let wasRefused = false;

  function recordPassage(turn: HeldTurn, outcome: Outcome): void {
    const reply = outcome.kind === "reply" ? outcome.reply : undefined;
    const remaining = reply && poolRemaining(reply.headers);
    if (reply) clock.read(reply.headers);
    throttle.recordPassage(turn, remaining);
    pool.recordPassage(turn, remaining);
    if (!reply || reply.status >= 500 || reply.status === 408 || reply.isCutShort) return;
    wasRefused = false;
    streak.recordSuccess();
    pool.recordSuccess();
  }

  /** Pauses the lane, and returns the wait. One that is too long to sit through pauses nothing. */
  function recordRefusal(call: Call, turn: HeldTurn, { headers }: Reply): number {
    streak.recordRefusal(call);
    const toldMs = requestedWaitMs(headers, clock.read(headers));
    const pauseMs = toldMs !== undefined && toldMs <= LONGEST_WAIT_MS ? toldMs : undefined;
    if (pauseMs !== undefined) throttle.pauseAsTold(pauseMs);
    // A customer that is refused again and again says nothing about the pool.
    pool.recordRefusal(turn, wasRefused ? undefined : pauseMs);
    wasRefused = true;
    // The requests that were in flight together make one pause between them.
    if (!throttle.isCurrent(turn)) return toldMs ?? throttle.currentPause()?.leftMs ?? 0;

    const waitMs = toldMs ?? backoffMs(streak.pauses + call.retries.used);
    if (toldMs === undefined) throttle.pauseByGuess(waitMs);
    throttle.startRound();
    streak.recordPause(waitMs);
    return waitMs;
  }

  /** Decides whether a refused call is to give up. If its customer is always refused, that lane's waiting calls end with it. */
  function giveUpIfHopeless(call: Call, refusal: Reply, waitMs: number): boolean {
    const isHopeless = (candidate: Call): boolean => waitMs > LONGEST_WAIT_MS || streak.isTooLongFor(candidate);
    if (!isHopeless(call)) return false;

    // Requests that are still in flight may yet succeed, since a refusal comes back sooner than a success does.
    const isLastInFlight = lane.inFlight === 1;
    const isWholeLaneRefused = streak.hasHitSeveralCalls && (streak.pauses > 1 || isLastInFlight);
    if (isWholeLaneRefused) {
      queue.dismiss(lane, redactReply(refusal, call.plan.subject.secrets), isHopeless);
      if (lane.waiting.size === 0 && isLastInFlight) streak.end();
    }
    return true;
  }

  async function sendInTurn(call: Call, next: Send): Promise<Outcome> {
    for (let refusals = 0; ; refusals++) {
      // A refused call keeps its place once. Then it goes to the back, in case it is the only one that is refused.
      const admission = await queue.wait(call, lane, refusals % 2 === 1 ? "front" : "back");
      if (admission.kind === "dismissed") return { kind: "reply", reply: admission.refusal };
      const { turn } = admission;
      turn.lease.hold();
      try {
        const outcome = await next(call);
        if (outcome.kind === "failure" || outcome.reply.status !== 429) {
          recordPassage(turn, outcome);
          if (!streak.isServiceUp(call)) call.retries.spend(refusals);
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
      if (lane.isIdle) {
        streak.end();
        throttle.dropGuess();
      }
    }
  };
}

// The step that keeps a client's calls within the rate limit. The pool is the whole customer's, so a 429 pauses them all.
import { backoffMs } from "../backoff.js";
import type { Call, Outcome, Reply, Send, Step } from "../call.js";
import { LONGEST_WAIT_MS, poolRemaining, requestedWaitMs, ServerClock } from "../rate-limit.js";
import { redactReply } from "../secrets.js";
import { Pace, type Turn } from "./pace.js";
import { Patience } from "./patience.js";
import { Queue } from "./queue.js";

/** Ends a call that is always refused, on a client whose other calls never stop succeeding. */
const MOST_REFUSALS = 50;

export function createScheduler(maxConcurrency: number): Step {
  const clock = new ServerClock();
  const pace = new Pace(maxConcurrency);
  const queue = new Queue(pace);
  const patience = new Patience();
  let openCalls = 0;

  function recordPassage(turn: Turn, outcome: Outcome): void {
    const reply = outcome.kind === "reply" ? outcome.reply : undefined;
    if (reply) clock.read(reply.headers);
    pace.recordPassage(turn, reply && poolRemaining(reply.headers));
    if (reply && reply.status < 500 && reply.status !== 408 && !reply.isCutShort) patience.recordSuccess();
  }

  /** Pauses the queue, and returns the wait. One that is too long to sit through pauses nothing. */
  function recordRefusal(call: Call, turn: Turn, { headers }: Reply): number {
    // The requests that were in flight together make one pause between them.
    const startsPause = pace.isCurrent(turn);
    patience.recordRefusal(call, startsPause);
    if (startsPause) pace.startRound();

    const toldMs = requestedWaitMs(headers, clock.read(headers));
    if (toldMs !== undefined) {
      if (toldMs <= LONGEST_WAIT_MS) pace.pauseAsTold(toldMs);
      return toldMs;
    }
    if (!startsPause) return Math.ceil(pace.pauseLeftMs());
    const guessMs = backoffMs(patience.pauses - 1 + call.retries.used);
    pace.pauseByGuess(guessMs);
    return guessMs;
  }

  /** Decides whether a refused call is to give up. If the service refuses everyone, the waiting calls end with it. */
  function giveUpIfHopeless(call: Call, turn: Turn, refusal: Reply, waitMs: number): boolean {
    const isHopeless = (candidate: Call): boolean =>
      waitMs > LONGEST_WAIT_MS || patience.hasRunOut(candidate, turn.startedAt);
    if (!isHopeless(call)) return false;

    // A refusal comes back sooner than a success, so the first ones prove nothing while others are in flight.
    const isProven = patience.isGeneral && (patience.pauses > 1 || pace.inFlight === 1);
    if (isProven) {
      const areAnyLeft = queue.dismiss(redactReply(refusal, call.plan.subject.secrets), isHopeless);
      if (!areAnyLeft && pace.inFlight === 1) patience.reset();
    }
    return true;
  }

  async function sendInTurn(call: Call, next: Send): Promise<Outcome> {
    for (let refusals = 0; ; refusals++) {
      // A refused call keeps its place once. Then it goes to the back, in case it is the only one that is refused.
      const admission = await queue.wait(call, refusals % 2 === 1 ? "front" : "back");
      if (admission.kind === "dismissed") return { kind: "reply", reply: admission.refusal };
      const { turn } = admission;
      try {
        const outcome = await next(call);
        if (outcome.kind === "failure" || outcome.reply.status !== 429) {
          recordPassage(turn, outcome);
          if (!patience.isInWorkingJob(call)) call.retries.spend(refusals);
          return outcome;
        }
        const waitMs = recordRefusal(call, turn, outcome.reply);
        const { max } = call.retries;
        const hasHadEnough = max === 0 || refusals >= Math.max(max, MOST_REFUSALS);
        if (giveUpIfHopeless(call, turn, outcome.reply, waitMs) || hasHadEnough) return outcome;
        // A 429 certainly did not run, so even a write can be sent again.
        call.events.retry(429, waitMs);
      } finally {
        queue.finish(turn);
      }
    }
  }

  return async (call, next) => {
    openCalls++;
    try {
      return await sendInTurn(call, next);
    } finally {
      openCalls--;
      if (openCalls === 0) {
        patience.reset();
        pace.dropGuess();
      }
    }
  };
}

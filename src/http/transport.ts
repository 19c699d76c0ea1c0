// Sends a call until it has an answer: through retries, rate limits, a change of region and one new token.
import { sleep } from "../abort.js";
import { ConnectionError, TimeoutError } from "../errors.js";
import type { Settings } from "../input/client-options.js";
import { attempt } from "./attempt.js";
import type { Call, Reply } from "./call.js";
import { reporter } from "./events.js";
import { createRouter } from "./regions.js";
import { backoffMs, isTransient, LONGEST_WAIT_MS, requestedWaitMs } from "./retry.js";

export interface TokenSource {
  get: (call: Call) => string | Promise<string>;
  /** Takes note that the service refused a token. True if another one can be had. */
  discard: (token: string) => boolean;
}

/** Gives the last reply, whatever its status. It throws only if there was none to give. */
export type Send = (call: Call, tokens?: TokenSource) => Promise<Reply>;

/** What one call has used up. */
interface Tally {
  retries: number;
  redirects: number;
  hasNewToken: boolean;
}

const MOST_REDIRECTS = 3;

export function createTransport(settings: Settings): Send {
  const router = createRouter(settings);
  let pausedUntil = 0;

  function spendRetry(call: Call, tally: Tally, delayMs: number): number | undefined {
    return tally.retries++ < (call.options.maxRetries ?? settings.maxRetries) ? delayMs : undefined;
  }

  /** How long to wait before repeating a call that got this failure, or nothing if it is final. */
  function delayAfter(reply: Reply, tally: Tally): number | undefined {
    const { status, headers, call } = reply;
    if (tally.redirects < MOST_REDIRECTS && router.follow(reply)) {
      tally.redirects++;
      return 0;
    }
    // A 429 certainly did not run. After any other failure, a write may have.
    if (status !== 429 && (call.writes || !isTransient(status))) return undefined;
    const delayMs = requestedWaitMs(headers) ?? backoffMs(tally.retries);
    if (delayMs > LONGEST_WAIT_MS) return undefined;
    // The limit is the whole customer's, so this client's other calls would only prolong it.
    if (status === 429) pausedUntil = Math.max(pausedUntil, performance.now() + delayMs);
    return spendRetry(call, tally, delayMs);
  }

  return async (call, tokens) => {
    const { signal } = call.options;
    const tally: Tally = { retries: 0, redirects: 0, hasNewToken: false };
    for (let number = 1; ; number++) {
      signal?.throwIfAborted();
      const token = await tokens?.get(call);
      if (token) call.secrets.push(token);
      while (pausedUntil > performance.now()) await sleep(pausedUntil - performance.now(), signal);

      const url = router.urlOf(call);
      const report = settings.onEvent && reporter(settings.onEvent, call, url, number);
      report?.({ type: "request" });
      const started = performance.now();
      let reply: Reply;
      try {
        reply = await attempt(settings, call, url, token);
      } catch (error) {
        const reason = error instanceof TimeoutError ? "timeout" : error instanceof ConnectionError && "connection";
        const delayMs = call.writes ? undefined : spendRetry(call, tally, backoffMs(tally.retries));
        if (!reason || delayMs === undefined) throw error;
        report?.({ type: "retry", reason, delayMs });
        await sleep(delayMs, signal);
        continue;
      }

      const { status, headers } = reply;
      const durationMs = performance.now() - started;
      report?.({ type: "response", status, durationMs, traceId: headers.get("x-cs-traceid") ?? undefined });
      if (reply.ok) return reply;

      const mayReplay = status === 401 && token !== undefined && tokens?.discard(token) && !tally.hasNewToken;
      if (mayReplay) tally.hasNewToken = true;
      const delayMs = mayReplay ? 0 : delayAfter(reply, tally);
      if (delayMs === undefined) return reply;
      report?.({ type: "retry", reason: status, delayMs });
      if (delayMs > 0) await sleep(delayMs, signal);
    }
  };
}

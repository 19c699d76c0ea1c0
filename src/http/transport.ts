// Sends a call until it has an answer: through retries, rate limits, a change of region and one new token.
import { tokenPaths } from "../../generated/operations.js";
import { sleep } from "../abort.js";
import { ConnectionError, TimeoutError } from "../errors.js";
import type { Settings } from "../input/client-options.js";
import { attempt } from "./attempt.js";
import type { Reply, Send } from "./call.js";
import { reporter, type Retry } from "./events.js";
import { redirectedRegion } from "./regions.js";
import { backoffMs, isTransient, LONGEST_WAIT_MS, requestedWaitMs } from "./retry.js";

const MOST_REDIRECTS = 3;

export function createTransport(settings: Settings): Send {
  let { baseUrl, tokenUrl } = settings;
  let pausedUntil = 0;

  return async (given, tokens) => {
    const secrets = [settings.clientSecret, ...(given.secrets ?? [])];
    const headers = { accept: "application/json", ...settings.headers, ...given.headers };
    // On Node 20 this is several times as quick as a spread, and every call pays for it.
    const call = Object.assign({}, settings, given, { headers, secrets });
    const { path, signal, writes, maxRetries = settings.maxRetries, onEvent } = call;
    const isLogin = path === tokenPaths.oauth2AccessToken;
    let [retries, redirects, replays] = [0, 0, 0];

    const spendRetry = (delayMs: number): number | undefined => (retries++ < maxRetries ? delayMs : undefined);

    /** How long to wait before repeating the call after this failure, or nothing if it is final. */
    function delayAfter(reply: Reply, token: string | undefined): number | undefined {
      const { status } = reply;
      if (status === 401 && token && tokens?.discard(token) && replays++ === 0) return 0;
      const region = redirectedRegion(reply);
      if (region && redirects++ < MOST_REDIRECTS) {
        // The move lasts, because redirected calls drain a very small rate limit.
        baseUrl = region;
        if (isLogin) tokenUrl = undefined;
        return 0;
      }
      // A 429 certainly did not run. After any other failure, a write may have.
      if (status !== 429 && (writes || !isTransient(status))) return undefined;
      const delayMs = requestedWaitMs(reply.headers) ?? backoffMs(retries);
      if (delayMs > LONGEST_WAIT_MS) return undefined;
      // The limit is the whole customer's, so this client's other calls would only prolong it.
      if (status === 429) pausedUntil = Math.max(pausedUntil, performance.now() + delayMs);
      return spendRetry(delayMs);
    }

    for (let number = 1; ; number++) {
      signal?.throwIfAborted();
      const token = await tokens?.get(given);
      secrets.push(token);
      while (pausedUntil > performance.now()) await sleep(pausedUntil - performance.now(), signal);

      const url = (isLogin && tokenUrl) || baseUrl + path;
      const report = onEvent && reporter(onEvent, call, url, number);
      const started = performance.now();
      let retry: Retry;
      try {
        report?.({ type: "request" });
        const reply = await attempt(call, url, token);
        const traceId = reply.headers.get("x-cs-traceid") ?? undefined;
        report?.({ type: "response", status: reply.status, durationMs: performance.now() - started, traceId });
        const delayMs = reply.ok ? undefined : delayAfter(reply, token);
        if (delayMs === undefined) return reply;
        retry = { reason: reply.status, delayMs };
      } catch (error) {
        if (writes || !(error instanceof ConnectionError || error instanceof TimeoutError)) throw error;
        const delayMs = spendRetry(backoffMs(retries));
        if (delayMs === undefined) throw error;
        retry = { reason: error.name, delayMs };
      }
      report?.({ type: "retry", ...retry });
      if (retry.delayMs > 0) await sleep(retry.delayMs, signal);
    }
  };
}

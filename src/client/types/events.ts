/**
 * The status that an attempt got, or the name of its error if it got none.
 * @inline
 */
export type RetryReason = number | "ConnectionError" | "TimeoutError";

/** @inline */
export type EventDetail =
  | { type: "request" }
  | {
      type: "response";
      status: number;
      durationMs: number;
      traceId: string | undefined;
      /** The size of the rate limit's pool and what is left of it, if the reply says. */
      rateLimit?: { limit: number; remaining: number } | undefined;
    }
  | { type: "retry"; reason: RetryReason; delayMs: number };

/** What `onEvent` sees. It holds no header and no body. */
export type ClientEvent = EventDetail & {
  operationId: string;
  method: string;
  url: string;
  /** Counts from 1 within a call. */
  attempt: number;
  /** The same for all events of one call, and unique in the process. */
  callId: number;
  /** The child customer that the call is for, if any. */
  memberCid?: string | undefined;
};

export type EventListener = (event: ClientEvent) => unknown;

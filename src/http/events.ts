import { noop } from "../abort.js";
import type { Call } from "./call.js";
import { redactorFor } from "./secrets.js";

export interface Retry {
  /** The status that the attempt got, or the name of its error if it got none. */
  reason: number | "ConnectionError" | "TimeoutError";
  delayMs: number;
}

type Detail =
  | { type: "request" }
  | { type: "response"; status: number; durationMs: number; traceId: string | undefined }
  | ({ type: "retry" } & Retry);

/** What `onEvent` sees. It holds no header and no body. `attempt` counts from 1. */
export type ClientEvent = Detail & { operationId: string; method: string; url: string; attempt: number };

export function reporter(
  listener: (event: ClientEvent) => unknown,
  call: Call,
  url: string,
  attempt: number,
): (detail: Detail) => void {
  const { operationId, method } = call;
  const redact = redactorFor(call);
  return (detail) => {
    if (detail.type === "response") detail.traceId &&= redact(detail.traceId);
    const event = { ...detail, operationId, method, url: redact(url), attempt };
    // A listener's fault must not hide the outcome of a write.
    new Promise((resolve) => resolve(listener(event))).catch(noop);
  };
}

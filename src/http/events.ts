import type { Call } from "./call.js";
import { redactorFor } from "./secrets.js";

type Detail =
  | { type: "request" }
  | { type: "response"; status: number; durationMs: number; traceId: string | undefined }
  | {
      type: "retry";
      /** The status that the attempt got, or "connection" or "timeout" if it got none. */
      reason: number | "connection" | "timeout";
      delayMs: number;
    };

/** What `onEvent` sees. It holds no header and no body. `attempt` counts from 1. */
export type ClientEvent = Detail & { operationId: string; method: string; url: string; attempt: number };

export type Report = (detail: Detail) => void;

export function reporter(listener: (event: ClientEvent) => unknown, call: Call, url: string, attempt: number): Report {
  const redact = redactorFor(call);
  const { operationId, method } = call;
  return (detail) => {
    if (detail.type === "response") detail.traceId &&= redact(detail.traceId);
    const event = { ...detail, operationId, method, url: redact(url), attempt };
    // A listener's fault must not hide the outcome of a write.
    new Promise((resolve) => resolve(listener(event))).catch(() => {});
  };
}

import { noop } from "../util/abort.js";
import type { EventDetail, EventListener, RetryReason } from "../types/events.js";
import type { Plan } from "./plan.js";
import type { Reply } from "./replies/reply.js";
import { poolRemaining, poolSize } from "./replies/rate-limit.js";

/** Tells `onEvent` about one call. */
export class CallEvents {
  #attempt = 0;
  #url = "";

  constructor(
    private readonly listener: EventListener | undefined,
    private readonly plan: Plan,
    private readonly memberCid: string | undefined,
  ) {}

  request(url: string): void {
    this.#attempt++;
    this.#url = url;
    this.#emit({ type: "request" });
  }

  response({ status, headers }: Reply, durationMs: number): void {
    if (!this.listener) return;
    const limit = poolSize(headers);
    const remaining = poolRemaining(headers);
    const rateLimit = limit === undefined || remaining === undefined ? undefined : { limit, remaining };
    const traceId = this.plan.subject.secrets.redact(headers.get("x-cs-traceid") ?? "") || undefined;
    this.#emit({ type: "response", status, durationMs, traceId, rateLimit });
  }

  retry(reason: RetryReason, delayMs: number): void {
    this.#emit({ type: "retry", reason, delayMs });
  }

  #emit(detail: EventDetail): void {
    const { listener, memberCid } = this;
    if (!listener) return;
    const { callId, method, subject } = this.plan;
    const { operationId, secrets } = subject;
    const url = secrets.redact(this.#url);
    const event = {
      ...detail,
      callId,
      operationId,
      method,
      url,
      attempt: this.#attempt,
      ...(memberCid && { memberCid }),
    };
    // A listener's fault, at once or later, must not hide the outcome of a write.
    new Promise((resolve) => resolve(listener(event))).catch(noop);
  }
}

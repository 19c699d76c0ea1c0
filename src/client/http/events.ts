import type { ClientEvent, EventDetail, EventListener, RetryReason } from "../types/events.js";
import { noop } from "../util/abort.js";
import { poolRemaining, poolSize } from "./replies/rate-limit.js";
import type { Reply } from "./replies/reply.js";
import type { Redactor } from "./secrets/redactor.js";

/** Tells `onEvent` about one call. */
export class CallEvents {
  #attempt = 0;
  #url = "";

  constructor(
    private readonly listener: EventListener | undefined,
    private readonly names: Pick<ClientEvent, "callId" | "operationId" | "method" | "memberCid">,
    private readonly secrets: Redactor,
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
    const traceId = this.secrets.redact(headers.get("x-cs-traceid") ?? "") || undefined;
    this.#emit({ type: "response", status, durationMs, traceId, rateLimit });
  }

  retry(reason: RetryReason, delayMs: number): void {
    this.#emit({ type: "retry", reason, delayMs });
  }

  #emit(detail: EventDetail): void {
    const { listener } = this;
    if (!listener) return;
    const event = { ...detail, ...this.names, url: this.secrets.redact(this.#url), attempt: this.#attempt };
    // A listener's fault, at once or later, must not hide the outcome of a write.
    new Promise((resolve) => resolve(listener(event))).catch(noop);
  }
}

// Faults on demand: latency, quirks and a rate limit.
import type { Quirks } from "../quirks.js";
import { Refusal } from "../refusal.js";

/** How many requests the sandbox takes before it replies with 429. */
export interface RateLimit {
  /** The calls allowed in one window. */
  limit: number;
  /** The default is a minute. */
  windowMs?: number | undefined;
}

export interface FaultSettings {
  latencyMs: number;
  quirks: Quirks;
  rateLimit: RateLimit | undefined;
}

const MINUTE = 60_000;
const REPORTED_LIMITS = { data: 6000, token: 300 };

export class Faults {
  latencyMs: number;
  quirks: Quirks;

  #rateLimit: RateLimit | undefined;
  readonly #pools = new Map<string, { used: number; endsAt: number }>();

  constructor({ latencyMs, quirks, rateLimit }: FaultSettings) {
    this.quirks = quirks;
    this.latencyMs = latencyMs;
    this.#rateLimit = rateLimit;
  }

  setRateLimit(rateLimit: RateLimit | undefined): void {
    this.#rateLimit = rateLimit;
    this.#pools.clear();
  }

  /** Counts a call and gives its headers. The service's own limits are reported, but only a set one is enforced. */
  count(kind: keyof typeof REPORTED_LIMITS, now: number): Record<string, string> {
    const enforced = kind === "data" ? this.#rateLimit : undefined;
    const { limit = REPORTED_LIMITS[kind], windowMs = MINUTE } = enforced ?? {};
    const open = this.#pools.get(kind);
    const pool = open && now < open.endsAt ? open : { used: 0, endsAt: now + windowMs };
    this.#pools.set(kind, pool);

    const remaining = limit - ++pool.used;
    const headers = { "x-ratelimit-limit": String(limit), "x-ratelimit-remaining": String(Math.max(0, remaining)) };
    if (!enforced || remaining >= 0) return headers;
    const retryAfter = String(Math.ceil(pool.endsAt / 1000));
    throw new Refusal(429, "the rate limit is used up", { ...headers, "x-ratelimit-retryafter": retryAfter });
  }
}

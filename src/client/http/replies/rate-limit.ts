// Reads what a reply's headers say of the rate limit.

/** The service asks for up to a minute. The rest allows for its clock's whole seconds. */
export const LONGEST_WAIT_MS = 65_000;

/** A longer wait must be in the wrong unit. */
const YEAR_MS = 365 * 86_400_000;

// Date.parse finds a date in nearly anything, so the text must first look like one.
const httpDate = (text: string | null): number => (text?.endsWith(" GMT") ? Date.parse(text) : NaN);
const secondsToMs = (text: string | null): number => (/^\d+(\.\d+)?$/.test(text ?? "") ? Number(text) * 1000 : NaN);
const count = (text: string | null): number | undefined => (/^\d+$/.test(text ?? "") ? Number(text) : undefined);

export const poolSize = (headers: Headers): number | undefined => count(headers.get("x-ratelimit-limit"));

export const poolRemaining = (headers: Headers): number | undefined => count(headers.get("x-ratelimit-remaining"));

/** The time of a reply on the server's clock, which can be far from ours. */
const serverTime = (headers: Headers): number => httpDate(headers.get("date")) || Date.now();

/** The wait that a reply asks for, unless its headers are missing, zero, past or junk. */
export function requestedWaitMs(headers: Headers, serverNow = serverTime(headers)): number | undefined {
  const retryAfter = headers.get("retry-after");
  const waits = [
    secondsToMs(headers.get("x-ratelimit-retryafter")) - serverNow,
    secondsToMs(retryAfter),
    httpDate(retryAfter) - serverNow,
  ];
  return waits.find((waitMs) => waitMs > 0 && waitMs < YEAR_MS);
}

/** A `Date` header drops the fraction of its second, which makes a wait up to a second too long. Many of them do better. */
export class ServerClock {
  #offsetMs = -Infinity;

  /** Takes note of a reply that has just come, and returns the time on the server. */
  read(headers: Headers): number {
    const now = performance.now();
    const offsetMs = serverTime(headers) - now;
    // Each header is a lower bound, so the highest is the best, until one shows that the clock was set back.
    const isBetter = offsetMs > this.#offsetMs || offsetMs <= this.#offsetMs - 1000;
    if (isBetter) this.#offsetMs = offsetMs;
    return Math.floor(now + this.#offsetMs);
  }
}

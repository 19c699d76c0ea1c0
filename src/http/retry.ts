// When to try again, and how long to wait first.

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8_000;
const TRANSIENT_STATUSES = [408, 500, 502, 503, 504];

/** The service asks for up to a minute. The rest allows for its clock's whole seconds. */
export const LONGEST_WAIT_MS = 65_000;

export const isTransient = (status: number): boolean => TRANSIENT_STATUSES.includes(status);

/** Doubles with each retry, and is cut by up to half at random so that clients do not return together. */
export const backoffMs = (retries: number): number =>
  Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** retries, LONGEST_BACKOFF_MS) * (1 - Math.random() / 2));

// Date.parse finds a date in nearly anything, so the text must first look like one.
const httpDate = (text: string | null): number => (text?.endsWith(" GMT") ? Date.parse(text) : NaN);
const secondsToMs = (text: string | null): number => (/^\d+(\.\d+)?$/.test(text ?? "") ? Number(text) * 1000 : NaN);

/** The wait that a reply asks for, unless its headers are missing, past or junk. */
export function requestedWaitMs(headers: Headers): number | undefined {
  // The times are on the server's clock, which can be far from ours.
  const now = httpDate(headers.get("date")) || Date.now();
  const retryAfter = headers.get("retry-after");
  const waits = [
    secondsToMs(headers.get("x-ratelimit-retryafter")) - now,
    secondsToMs(retryAfter),
    httpDate(retryAfter) - now,
  ];
  // Anything beyond a year is in the wrong unit.
  return waits.find((ms) => ms > 0 && ms < 365 * 86_400_000);
}

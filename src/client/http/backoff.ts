const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8_000;

/** Doubles with each retry, and is cut by up to half at random so that clients do not return together. */
export const backoffMs = (retries: number): number =>
  Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** retries, LONGEST_BACKOFF_MS) * (1 - Math.random() / 2));

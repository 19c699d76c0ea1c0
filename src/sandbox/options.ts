import type { FaultSettings, RateLimit } from "./gateway/faults.js";
import type { Quirks } from "./quirks.js";
import { HOUR } from "./time.js";
import type { WorldPlan } from "./world/world.js";

/** The settings of `createSandbox`, which are all optional. */
export interface SandboxOptions {
  /** The same seed and clock give the same data. The default is 1. */
  seed?: number | undefined;
  /** How many images the customers have in all. The default is 500. */
  images?: number | undefined;
  /** How many users the customers have in all. The default is 50. */
  users?: number | undefined;
  /** How many rows the package lists have in all. By default that follows from the images. */
  packages?: number | undefined;
  /** How many alerts the customers have in all. By default that follows from the images. */
  alerts?: number | undefined;
  /** Ways for the lists to mislead, as a search service can. */
  quirks?: Quirks | undefined;
  /** The clock for data, tokens, grants and the rate limit. The default is `Date.now`. */
  now?: (() => number | Date) | undefined;
  /** How long every reply takes. The default is 0. */
  latencyMs?: number | undefined;
  /** A limit on data calls. There is none by default. */
  rateLimit?: RateLimit | undefined;
}

export const DEFAULTS = { seed: 1, images: 500, users: 50, latencyMs: 0 };
export const MAXIMA = {
  seed: Number.MAX_SAFE_INTEGER,
  images: 1_000_000,
  users: 1_000_000,
  packages: 1_000_000,
  alerts: 1_000_000,
  latencyMs: 600_000,
};

export function checkInteger(name: string, value: number, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
}

export function checkKeys(options: object, known: string[]): void {
  if (typeof options !== "object" || options === null)
    throw new TypeError(`The options must be an object with ${known.join(", ")}`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`Unknown option "${unknown}". Allowed: ${known.join(", ")}`);
}

export function checkRateLimit(rateLimit: RateLimit | undefined): RateLimit | undefined {
  if (rateLimit === undefined) return undefined;
  checkKeys(rateLimit, ["limit", "windowMs"]);
  const { limit, windowMs } = rateLimit;
  return {
    limit: checkInteger("limit", limit, 0),
    windowMs: windowMs === undefined ? undefined : checkInteger("windowMs", windowMs, 1),
  };
}

export function checkQuirks(quirks: Quirks = {}): Quirks {
  checkKeys(quirks, ["cappedTotal", "unstableTies", "strictWindow"]);
  for (const [name, value] of Object.entries(quirks)) {
    if (value !== undefined && typeof value !== "boolean") throw new TypeError(`${name} must be true or false`);
  }
  return { ...quirks };
}

export function readOptions(options: SandboxOptions): WorldPlan & FaultSettings & { now: () => number } {
  checkKeys(options, [...Object.keys(DEFAULTS), "packages", "alerts", "quirks", "now", "rateLimit"]);
  const read = (name: keyof typeof DEFAULTS): number =>
    checkInteger(name, options[name] ?? DEFAULTS[name], 0, MAXIMA[name]);
  const readCount = (name: "packages" | "alerts"): number | undefined =>
    options[name] === undefined ? undefined : checkInteger(name, options[name], 0, MAXIMA[name]);
  const { now: clock = () => Date.now() } = options;
  const now = (): number => Number(clock());
  if (typeof clock !== "function" || !Number.isFinite(now()))
    throw new TypeError("now must be a function that gives a time");
  return {
    seed: read("seed"),
    images: read("images"),
    users: read("users"),
    packages: readCount("packages"),
    alerts: readCount("alerts"),
    quirks: checkQuirks(options.quirks),
    // On the hour, so that two sandboxes that start moments apart on the real clock nearly always agree.
    epoch: Math.floor(now() / HOUR) * HOUR,
    latencyMs: read("latencyMs"),
    rateLimit: checkRateLimit(options.rateLimit),
    now,
  };
}

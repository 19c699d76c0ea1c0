// How people write a span of time, and a moment.
import { isDay, writeZonedTime } from "../../client/util/formats.js";

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export const A_SPAN = "a span such as 90s, 30m, 8h or 7d";

/** The milliseconds in a span. */
export function readSpan(text: string): number | undefined {
  const [, count, unit] = /^(\d{1,7}(?:\.\d+)?)([smhd])$/.exec(text.trim()) ?? [];
  return count ? Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS] : undefined;
}

/** The moment of `7d` or `-7d` ago, of a day's start in UTC, or of a time with its zone. */
export function readMoment(text: string): Date | undefined {
  const ago = readSpan(text.replace(/^-/, ""));
  const moment = ago === undefined ? (isDay(text) ? text : writeZonedTime(text)) : Date.now() - ago;
  return moment ? new Date(moment) : undefined;
}

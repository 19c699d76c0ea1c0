const HOUR_MS = 3_600_000;

/** The milliseconds in `7d` or `12h`. */
export function readSpan(text: string): number | undefined {
  const [, count, unit] = /^(\d{1,5})([dh])$/.exec(text.trim()) ?? [];
  return count ? Number(count) * (unit === "d" ? 24 : 1) * HOUR_MS : undefined;
}

/** `Date.parse` alone would take the 30th of February for a day in March. */
export const isDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

/** The moment of `7d` or `-7d` ago, of a day's start in UTC, or of a time with its zone. */
export function readMoment(text: string): Date | undefined {
  const ago = readSpan(text.replace(/^-/, ""));
  if (ago !== undefined) return new Date(Date.now() - ago);
  const isAbsolute = isDay(text.slice(0, 10)) && /^.{10}([T ][\d:.]+ ?(Z|[+-]\d\d(:?\d\d)?))?$/.test(text);
  const moment = new Date(text.length > 10 ? text.replace(/[+-]\d\d$/, "$&:00") : text);
  return isAbsolute && !Number.isNaN(moment.getTime()) ? moment : undefined;
}

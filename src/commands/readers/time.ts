const HOUR_MS = 3_600_000;

/** The milliseconds in `7d` or `12h`. */
export function readSpan(text: string): number | undefined {
  const [, count, unit] = /^(\d{1,5})([dh])$/.exec(text.trim()) ?? [];
  return count ? Number(count) * (unit === "d" ? 24 : 1) * HOUR_MS : undefined;
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { h: HOUR, d: DAY, w: 7 * DAY };
const RELATIVE = /^now(?:([+-]\d{1,5})([hdw]))?$/;
const ABSOLUTE = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

export const formatTime = (time: number): string => new Date(time).toISOString().replace(".000Z", "Z");

/** Reads an ISO date or time, in UTC unless it says otherwise, or a time such as `now-7d`. */
export function parseTime(text: string, now: number): number | undefined {
  const relative = RELATIVE.exec(text);
  if (relative) return now + Number(relative[1] ?? 0) * (UNITS[relative[2] ?? ""] ?? 0);

  const [, date, clock = "00:00", zone = "Z"] = ABSOLUTE.exec(text) ?? [];
  const time = date === undefined ? NaN : Date.parse(`${date}T${clock}${zone}`);
  // Date.parse reads 30 February as a day in March.
  return Number.isNaN(time) || !new Date(`${date}T00:00Z`).toISOString().startsWith(`${date}`) ? undefined : time;
}

// The periods of a date histogram. A "local" time here is a wall-clock reading, stored as if it were UTC.
import { badRequest, quoted } from "../../refusal.js";
import { DAY, HOUR } from "../../time.js";

interface Calendar {
  /** The local start of the period that holds a real time. */
  periodOf: (time: number) => number;
  /** The local start of the period after this one. */
  next: (period: number) => number;
  /** The real time at which a period starts. */
  startOf: (period: number) => number;
}

type Interval = [floor: (local: number) => number, next: (period: number) => number];

const MONDAY_AFTER_EPOCH = 4 * DAY;

function fixed(width: number, origin = 0): Interval {
  return [(local) => Math.floor((local - origin) / width) * width + origin, (period) => period + width];
}

function months(count: number): Interval {
  const start = (local: number, ahead: number): number => {
    const date = new Date(Math.floor(local / DAY) * DAY);
    return date.setUTCMonth(date.getUTCMonth() - (date.getUTCMonth() % count) + ahead, 1);
  };
  return [(local) => start(local, 0), (period) => start(period, count)];
}

const INTERVALS = new Map([
  ["year", months(12)],
  ["month", months(1)],
  ["week", fixed(7 * DAY, MONDAY_AFTER_EPOCH)],
  ["day", fixed(DAY)],
  ["hour", fixed(HOUR)],
]);

function parseOffset(text: string): number | undefined {
  const [, sign, hours, minutes] = /^(?:GMT)?([+-])(0\d|1[0-8]):([0-5]\d)(?::\d\d)?$/.exec(text) ?? [];
  return sign === undefined ? undefined : Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * 60_000);
}

function offsetsOf(timeZone: string | undefined): (time: number) => number {
  const constant = timeZone ? parseOffset(timeZone) : 0;
  if (constant !== undefined) return () => constant;
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    return (time) => parseOffset(format.format(time).split(" ").at(-1) ?? "") ?? 0;
  } catch {
    return badRequest(`time_zone must be like "Europe/Oslo" or "+01:00", not ${quoted(timeZone ?? "")}`);
  }
}

export function createCalendar(interval: string, timeZone: string | undefined): Calendar {
  const [floor, next] =
    INTERVALS.get(interval) ?? badRequest(`interval must be one of ${[...INTERVALS.keys()].join(", ")}`);
  const offsetAt = offsetsOf(timeZone);
  return {
    periodOf: (time) => floor(time + offsetAt(time)),
    next,
    // The offset is taken twice, since it can change between the guess and the answer.
    startOf: (period) => period - offsetAt(period - offsetAt(period)),
  };
}

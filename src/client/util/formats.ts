// The forms in which the service knows a CID, a digest and a time.

export const isCid = (text: string): boolean => /^[\da-f]{32}(-\w\w)?$/i.test(text);

/** The console shows a CID in upper case with a checksum, a form that the API does not know. */
export const writeCid = (cid: string): string => (isCid(cid) ? cid.slice(0, 32).toLowerCase() : cid);

/** Tools write a digest after an image's name, a runtime's scheme or `sha256:`. */
export const writeDigest = (digest: string): string =>
  digest.toLowerCase().replace(/^([^\s,@]*@|[\w-]+:\/\/(?!.*@))?(sha256:)?/, "");

/** In UTC, with milliseconds only where they are not zero. */
export const writeTime = (time: Date | number): string => new Date(time).toISOString().replace(".000", "");

/** `Date.parse` alone would take the 30th of February for a day in March. */
export const isDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

const ZONED_TIME = /^([\d-]{10})[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|([+-]\d\d):?(\d\d)?)$/;

/** Writes a zone such as `+0000` or `-08` in full. Returns `undefined` for anything but a time with a zone. */
export function writeZonedTime(text: string): string | undefined {
  const [, day = "", time, hours, minutes = "00"] = ZONED_TIME.exec(text) ?? [];
  const written = `${day}T${time}${hours ? `${hours}:${minutes}` : "Z"}`;
  return isDay(day) && !Number.isNaN(Date.parse(written)) ? written : undefined;
}

export const A_TIME = "a valid Date, or text with a zone, such as 2030-01-31T18:00:00Z";

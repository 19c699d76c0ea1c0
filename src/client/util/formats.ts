// The forms in which the service knows a CID and a time.

/** The console shows a CID in upper case with a checksum, a form that the API does not know. */
export const writeCid = (cid: string): string =>
  /^[\da-f]{32}(-\w\w)?$/i.test(cid) ? cid.slice(0, 32).toLowerCase() : cid;

/** In UTC, with milliseconds only where they are not zero. */
export const writeTime = (time: Date | number): string => new Date(time).toISOString().replace(".000", "");

export const isTimeWithZone = (text: string): boolean =>
  /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(text) && !Number.isNaN(Date.parse(text));

export const A_TIME = "a valid Date, or text with a zone, such as 2030-01-31T18:00:00Z";

const TIME = /^\d{4}-\d\d-\d\dT/;

const isEmpty = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);

/**
 * What a decoded reply must have kept. SDKs differ in the case of names, in how they write times, and in whether they
 * keep empty values, so those are evened out.
 */
export function essence(value: unknown): unknown {
  if (value instanceof Date) return value.getTime();
  if (typeof value === "string") return TIME.test(value) ? Date.parse(value) : value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(essence);
  const entries = Object.entries(value).map(([name, part]) => [name.replaceAll("_", "").toLowerCase(), essence(part)]);
  return Object.fromEntries(entries.filter(([, part]) => !isEmpty(part)));
}

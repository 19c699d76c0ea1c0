export type Fields = Record<string, unknown>;

/** True for an object of named values, and false for a list, a Map, a promise and the like. */
export const isRecord = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === "[object Object]";

/** Not `instanceof`, which fails where a test runner has its own Date. */
export const isDate = (value: unknown): value is Date => Object.prototype.toString.call(value) === "[object Date]";

export const isValidDate = (value: unknown): value is Date => isDate(value) && !Number.isNaN(value.getTime());

export const isBlank = (value: unknown): boolean => typeof value === "string" && value.trim() === "";

/** `Array.isArray`, without the `any` that it lets in. */
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Reads a property of any value, such as one that was thrown. */
export const propertyOf = (value: unknown, name: PropertyKey): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;

/** Returns `undefined` for text that is not JSON. */
export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}

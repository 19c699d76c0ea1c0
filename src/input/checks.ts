// What the checks of options and of parameters have in common.
import { ValidationError } from "../errors.js";

/** Throws. A problem never quotes free text from the caller, since that could be a secret in the wrong place. */
export type Refuse = (problem: string) => never;

export function refuser(subject: string, operationId?: string): Refuse {
  return (problem) => {
    throw new ValidationError(`${subject}: ${problem}.`, { operationId });
  };
}

/** True for an object of named values, and false for a list, a Map, a promise and the like. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

export function refuseUnknownKeys(given: object, known: string[], noun: string, refuse: Refuse, prefix = ""): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) refuse(`unknown ${noun} "${prefix}${unknown}". Allowed: ${known.join(", ") || "none"}`);
}

export function readInteger(value: unknown, name: string, refuse: Refuse, min?: number, max?: number): number {
  const number = value as number;
  if (Number.isSafeInteger(value) && number >= (min ?? number) && number <= (max ?? number)) return number;
  const range = `${min === undefined ? "" : ` from ${min}`}${max === undefined ? "" : ` to ${max}`}`;
  return refuse(`${name} must be an integer${range}, not ${typeof value === "number" ? value : typeof value}`);
}

/** The console shows a CID in upper case with a checksum, a form that the API does not know. */
export function tidyCid(text: string): string {
  const cid = text.trim();
  return /^[\da-f]{32}(-\w\w)?$/i.test(cid) ? cid.slice(0, 32).toLowerCase() : cid;
}

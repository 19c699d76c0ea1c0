// Checks a job's options, for plain JavaScript too. One that is misspelt or empty must not widen the question.
import { ValidationError } from "../index.js";

export const invalid = (parameter: string, expected: string, allowed?: readonly string[]): ValidationError =>
  new ValidationError(`${parameter} must be ${expected}.`, { parameter, expected, allowed });

export function checkNames(options: object, known: readonly string[]): void {
  if (typeof options !== "object" || !options) throw invalid("The options", `an object with ${known.join(", ")}`);
  const parameter = Object.keys(options).find((name) => !known.includes(name));
  if (parameter === undefined) return;
  const message = `"${parameter}" is unknown: an option must be one of ${known.join(", ")}.`;
  throw new ValidationError(message, { parameter, allowed: known });
}

const isText = (item: unknown): item is string => typeof item === "string" && item.trim() !== "";

export function readText(parameter: string, given: unknown): string {
  if (isText(given)) return given.trim();
  throw invalid(parameter, "text, and must not be blank");
}

/** Each text once, as `read` gives it. */
export function readTexts(parameter: string, given: unknown, read: (text: string) => string = String): string[] {
  if (!Array.isArray(given) || given.length === 0 || !given.every(isText)) {
    throw invalid(parameter, "an array of at least one text, with no blank in it");
  }
  return [...new Set(given.map((text) => read(text.trim())))];
}

/** The text "false" must not turn a switch on. */
export function readSwitch(parameter: string, given: unknown = false): boolean {
  if (typeof given === "boolean") return given;
  throw invalid(parameter, "true or false");
}

// How a command fails, and how that is put into words for someone at a shell.
import { closest, distance } from "fastest-levenshtein";
import type { ValidationError } from "../../index.js";

/** A command was called wrongly. The message is ours, and holds no secret. */
export class UsageError extends Error {}

/** Standard output takes no more, so there is no point in going on. */
export class OutputEnded extends Error {}

/** The reader of a pipe has all that it wants, as `head` soon has, or a `--limit` has been reached. */
export class EnoughOutput extends OutputEnded {}

export function unlessEnough(error: unknown): void {
  if (!(error instanceof EnoughOutput)) throw error;
}

/** A name that is further than this from a known one is another name, and no slip. */
const LONGEST_SLIP = 2;

export function unknownName(kind: string, name: string, known: readonly string[], hint?: string): UsageError {
  const lowerCase = known.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), lowerCase) ?? "";
  const meant = distance(name.toLowerCase(), nearest) <= LONGEST_SLIP && known[lowerCase.indexOf(nearest)];
  const advice = meant ? `Did you mean "${meant}"?` : (hint ?? `The ${kind}s are: ${known.join(", ")}.`);
  return new UsageError(`There is no ${kind} "${name}". ${advice}`);
}

/** The client's own message names the builder's functions, which a shell does not have. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { field, expected, allowed = [] } = error as Partial<ValidationError>;
  if (!field) return error.message;
  if (!expected) return unknownName("filter field", field, allowed).message;
  return `In a filter, ${field} must be ${expected}. An operation can send it anyway with --raw-filter.`;
}

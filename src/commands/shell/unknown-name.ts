import { closest } from "fastest-levenshtein";
import { UsageError } from "./errors.js";

/** The error for a name that is not among the known ones. It suggests the nearest. */
export function unknownName(kind: string, name: string, known: string[]): UsageError {
  const nearest = closest(
    name.toLowerCase(),
    known.map((each) => each.toLowerCase()),
  );
  const suggestion = known.find((each) => each.toLowerCase() === nearest);
  return new UsageError(`There is no ${kind} "${name}".${suggestion ? ` Did you mean "${suggestion}"?` : ""}`);
}

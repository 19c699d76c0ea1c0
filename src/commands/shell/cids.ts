import { UsageError } from "./errors.js";
import { wordsIn } from "./flags.js";

/** The console shows a CID in upper case, with a checksum. */
export const CID = /^([\da-f]{32})(-\w\w)?$/i;

/** Each once, in the form that the service knows. */
export function readCids(texts: string[]): string[] {
  const cids = texts.flatMap(wordsIn).map((text) => CID.exec(text.toLowerCase())?.[1] ?? "");
  if (cids.includes("") || cids.length < texts.length) throw new UsageError("A CID must be 32 hex digits.");
  return [...new Set(cids)];
}

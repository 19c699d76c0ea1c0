import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { readFileSync } from "node:fs";

/** For `parseArgs`. A guess at a file's encoding could rename people. */
export const ENCODING_FLAG = { encoding: { type: "string", default: "utf-8" } } as const;

export const ENCODING_ADVICE = "Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.";

/** A byte order mark wins over `encoding`. Each byte that does not fit becomes U+FFFD. */
export function readText(path: string, encoding?: string): string {
  const text = legacyHookDecode(readFileSync(path), encoding);
  if (text.includes("\0")) throw new Error(`${path} is not plain text in that encoding. ${ENCODING_ADVICE}`);
  return text;
}

// Reads a text file as an editor, a spreadsheet or PowerShell may have saved it.
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** With more candidates or a smaller sample, a few accented names can be taken for another alphabet. */
const CANDIDATES = {
  includeEncodings: ["utf-8", "utf-16", "windows-1252"],
  noMatchEncoding: "windows-1252",
  maxBytes: Number.MAX_SAFE_INTEGER,
};

export function readText(path: string): string {
  const bytes = readFileSync(path);
  const { encoding } = chardet.detect(bytes, CANDIDATES);
  if (!encoding) throw new Error(`${path} is not a text file. Save it as CSV or plain text, in UTF-8.`);
  return iconv.decode(bytes, encoding);
}

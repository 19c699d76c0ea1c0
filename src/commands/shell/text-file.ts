// Reads the files that people give to a command.
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { readFile } from "node:fs/promises";
import type { Flag } from "./flags.js";
import type { Host } from "./shell.js";

/** A guess at a file's encoding could rename people. */
export const ENCODING_FLAG: Flag = {
  name: "encoding",
  type: "text",
  description: "The file's encoding, such as windows-1252, if it is not UTF-8 or UTF-16.",
};

export const ENCODING_ADVICE = "Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.";

/** `-` is standard input. A byte order mark wins over `encoding`, and each byte that does not fit becomes U+FFFD. */
export async function readText(host: Pick<Host, "readInput">, path: string, encoding?: string): Promise<string> {
  const text = legacyHookDecode(await (path === "-" ? host.readInput() : readFile(path)), encoding);
  if (text.includes("\0")) throw new Error(`${path} is not plain text. Save it as UTF-8.`);
  return text;
}

// Reads --body.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { parseJson } from "../../client/util/json.js";
import { UsageError } from "../shell/errors.js";

/** It is UTF-8, or UTF-16 with its mark. */
async function textOf(given: string): Promise<string> {
  if (given === "-") return legacyHookDecode(await buffer(process.stdin));
  return given.startsWith("@") ? legacyHookDecode(await readFile(given.slice(1))) : given;
}

export async function readBody(given: string): Promise<unknown> {
  const text = await textOf(given);
  if (text.includes("\ufffd")) throw new UsageError("--body has characters that are not UTF-8. Save it as UTF-8.");
  // The parser's own message would quote the text, which may hold a password.
  const body = parseJson(text);
  if (body === undefined) throw new UsageError(`--body ${text.trim() ? "is not valid JSON" : "must not be empty"}.`);
  return body;
}

// Reads --body.
import { parseJson } from "../../client/util/json.js";
import { UsageError } from "../shell/errors.js";
import type { Host } from "../shell/shell.js";
import { readText } from "../shell/text-file.js";

export async function readBody(host: Host, given: string): Promise<unknown> {
  const text = given === "-" || given.startsWith("@") ? await readText(host, given.replace("@", "")) : given;
  if (text.includes("\ufffd")) throw new UsageError("--body has characters that are not UTF-8. Save it as UTF-8.");
  // The parser's own message would quote the text, which may hold a password.
  const body = parseJson(text);
  if (body === undefined) throw new UsageError(`--body ${text.trim() ? "is not valid JSON" : "must not be empty"}.`);
  return body;
}

// Standard output, which must get all of its text or fail, and standard error, which gets everything else.
import { fstatSync, writeFileSync } from "node:fs";
import { propertyOf } from "../../client/util/json.js";

/** The exit status of anything but a whole answer or a failed gate. */
export const FAILED = 2;

const STDOUT = 1;
const CLEAR_LINE = "\r\x1b[K";

/** Control codes, and the marks that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Writes what could command a terminal as an escape. In JSON, the value stays the same. */
export const visible = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

// Each write hears of its own failure. Without a listener, Node would also print a stack and exit with 1.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Resolves once the text has been taken, and gives false if the reader has left. */
export async function print(text: string): Promise<boolean> {
  try {
    // For a file, process.stdout takes a short write for a whole one.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, text);
    else
      await new Promise((resolve, reject) =>
        process.stdout.write(text, (error) => (error ? reject(error) : resolve(true))),
      );
    return true;
  } catch (cause) {
    if (propertyOf(cause, "code") === "EPIPE") return false;
    throw new Error(`Cannot write the output: ${String(propertyOf(cause, "message"))}.`, { cause });
  }
}

let hasProgressLine = false;

export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  // The cursor goes back, so that a program further down the pipe writes over it.
  process.stderr.write(`${CLEAR_LINE}${text}\r`);
  hasProgressLine = true;
}

export function clearProgress(): void {
  if (hasProgressLine) process.stderr.write(CLEAR_LINE);
  hasProgressLine = false;
}

export function tell(line: string): void {
  clearProgress();
  process.stderr.write(`${visible(line)}\n`);
}

let caveat: string | undefined;

/** Sets what the user must also be told if the command fails or is interrupted from now on. */
export function onFailureTell(sentence: string | undefined): void {
  caveat = sentence;
}

export function reportFailure(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error));
  if (caveat) tell(caveat);
}

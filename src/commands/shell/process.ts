// Runs a program in this process: on its streams, its variables and its signals.
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { buffer } from "node:stream/consumers";
import { exitStatusOf, type Program, reportFailure } from "./command.js";
import { EnoughOutput, messageOf, OutputEnded } from "./errors.js";
import { Shell } from "./shell.js";

const { stdout, stderr } = process;

async function writeOutput(text: string): Promise<void> {
  try {
    // For a file, process.stdout takes a short write for a whole one.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else await new Promise<void>((done, fail) => stdout.write(text, (error) => (error ? fail(error) : done())));
  } catch (cause) {
    const hasReaderLeft = ["EPIPE", "ERR_STREAM_DESTROYED"].includes((cause as NodeJS.ErrnoException).code ?? "");
    throw new (hasReaderLeft ? EnoughOutput : OutputEnded)(`Cannot write the output: ${messageOf(cause)}.`, { cause });
  }
}

function mayEndMidLine(): boolean {
  const output = fstatSync(stdout.fd);
  if (!output.isFile() || output.size === 0) return false;
  try {
    const [file, last] = [openSync("/dev/stdout", "r"), Buffer.alloc(1)];
    readSync(file, last, 0, 1, output.size - 1);
    closeSync(file);
    return last.toString() !== "\n";
  } catch {
    // Not every system lets a program read its own output, and a blank line does less harm than a lost one.
    return true;
  }
}

/** A shell stops its loop only if the command died by the signal. An exit status would mean that it was handled. */
function dieBy(signal: NodeJS.Signals, shell: Shell): void {
  shell.clearProgress();
  if (shell.caveat) reportFailure(shell, "Interrupted.");
  process.removeAllListeners(signal).kill(process.pid, signal);
  // The first process of a container cannot be killed by its own signal.
  process.exit(128 + constants.signals[signal]);
}

export async function start(program: Program): Promise<void> {
  // Each write hears of its own failure. Without a listener, Node would also print a stack and exit with 1.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  const shell = new Shell({
    env: process.env,
    readInput: () => buffer(process.stdin),
    writeOutput,
    mayEndMidLine,
    writeError: (text) => stderr.write(text),
    columns: stdout.isTTY ? stdout.columns || Infinity : undefined,
    isErrorTerminal: stderr.isTTY,
  });

  let received: NodeJS.Signals | undefined;
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    // npm passes Ctrl-C on, so it comes twice. The second must not cut the tidying short.
    process.on(signal, () => {
      received = signal;
      if (shell.onInterrupt) shell.onInterrupt();
      else dieBy(signal, shell);
    });
  }
  process.exitCode = await exitStatusOf(program, process.argv.slice(2), shell);
  if (received) dieBy(received, shell);
}

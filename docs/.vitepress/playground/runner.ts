// Runs one program at a time, and says how it is going.
import { startProgram } from "./isolation.js";
import type { Message } from "./messages.js";
import type { Results } from "./results.js";

const TIME_LIMIT_SECONDS = 15;

type StatusListener = (status: string, isRunning: boolean) => void;

/** Starts a run, and returns a function that stops it. */
export function startRun(runtime: string, program: string, results: Results, report: StatusListener): () => void {
  let isRunning = true;

  function conclude(status: string): void {
    isRunning = false;
    report(status, false);
  }

  function stop(status = "Stopped."): void {
    clearTimeout(deadline);
    endProgram();
    results.abandonRequests();
    if (isRunning) conclude(status);
  }

  function fail({ text, line = 0 }: Message & { kind: "failed" }): void {
    const source = program.split("\n")[line - 1];
    stop();
    results.printFailure(text, source === undefined ? "" : `Line ${line}: ${source.trim().slice(0, 200)}\n`);
    conclude(source === undefined ? "Failed." : `Failed on line ${line}.`);
  }

  function receive(message: Message): void {
    switch (message.kind) {
      case "log":
      case "error":
        return results.print(message);
      case "request":
        return results.addRequest(message);
      case "reply":
        return results.addReply(message);
      case "finished":
        // The worker lives on until the deadline, in case it waits for something that it cannot see.
        return conclude("Finished.");
      case "failed":
        return fail(message);
    }
  }

  report("Running…", true);
  const endProgram = startProgram(runtime, program, receive);
  const deadline = setTimeout(() => stop(`Stopped after ${TIME_LIMIT_SECONDS} seconds.`), TIME_LIMIT_SECONDS * 1000);
  return () => stop();
}

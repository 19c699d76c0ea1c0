// What a command is handed: its input, its output and a way to connect.
import { visible } from "../formats/visible.js";
import type { ConnectOptions, Session } from "./connect.js";
import type { Arguments } from "./flags.js";

/** A process, or a test that stands in for one. */
export interface Host {
  env: Record<string, string | undefined>;
  readInput: () => Promise<Uint8Array>;
  /** Resolves once all of the text has been taken, and else rejects with `OutputEnded`. */
  writeOutput: (text: string) => Promise<void>;
  /** Whether standard output is a file whose last line may have no end. */
  mayEndMidLine?: () => boolean;
  writeError: (text: string) => void;
  /** The width of standard output, if that is a terminal. */
  columns: number | undefined;
  isErrorTerminal: boolean;
}

const CLEAR_LINE = "\r\x1b[K";

export class Shell {
  /** What the user must also be told if the command fails or is interrupted from now on. */
  caveat: string | undefined;
  /** Set by a command that must tidy up after Ctrl-C. The process then waits for that command to end. */
  onInterrupt: (() => void) | undefined;
  #hasProgressLine = false;

  constructor(readonly host: Host) {}

  print(text: string): Promise<void> {
    if (this.host.columns && text) this.clearProgress();
    return this.host.writeOutput(text);
  }

  /** Prints lines that may hold other people's text. */
  printLines(lines: string[]): Promise<void> {
    return this.print(lines.map((line) => `${visible(line)}\n`).join(""));
  }

  /** Says something on standard error. */
  tell(line: string): void {
    this.clearProgress();
    this.host.writeError(`${visible(line)}\n`);
  }

  showProgress(text: string): void {
    this.#hasProgressLine = this.host.isErrorTerminal;
    // The cursor goes back, so that a program further down the pipe writes over it.
    if (this.#hasProgressLine) this.host.writeError(`${CLEAR_LINE}${text}\r`);
  }

  clearProgress(): void {
    if (this.#hasProgressLine) this.host.writeError(CLEAR_LINE);
    this.#hasProgressLine = false;
  }

  /** The client is loaded only now, so that help starts quickly. */
  async connect(given: Arguments, options?: ConnectOptions): Promise<Session> {
    if (given.isOn("sandbox") && this.host.isErrorTerminal) this.tell("This is made-up data from the sandbox.");
    return (await import("./connect.js")).connect(given, this.host.env, options);
  }
}

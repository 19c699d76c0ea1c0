// What a command is, and how one is run. All three programs and every subcommand go through here.
import { writeCid } from "../../client/util/formats.js";
import type { AuthError } from "../../index.js";
import { messageOf } from "./errors.js";
import { type Arguments, type Flag, readArguments } from "./flags.js";
import { type Help, helpText } from "./help.js";
import type { Host, Shell } from "./shell.js";

/** The exit status of anything but a whole answer or a verdict. */
export const FAILED = 2;

export interface Command extends Help {
  /** Runs before the command line is read, and so even if that is refused. */
  prepare?: (words: string[], env: Host["env"]) => void;
  /** Gives the exit status, or nothing for 0. */
  run: (given: Arguments, shell: Shell) => Promise<number | void>;
}

export type Program = (words: string[], shell: Shell) => Promise<number | void>;

export const SANDBOX_FLAG: Flag = {
  name: "sandbox",
  type: "boolean",
  description: "Run on made-up data, with no credentials.",
};

export const YES_FLAG: Flag = {
  name: "yes",
  type: "boolean",
  description: "Make the change. Without this, it is only shown.",
};

export async function runCommand(
  name: string,
  command: Command,
  words: string[],
  shell: Shell,
): Promise<number | void> {
  if (words.includes("--help") || words.includes("-h")) return shell.print(helpText(name, command));
  command.prepare?.(words, shell.host.env);
  return command.run(readArguments(words, command.flags, command.operands), shell);
}

/** It goes by the error's name, since help must start without the client. */
function isLoginToMember(problem: unknown, variable = ""): boolean {
  const { name, memberCid } = (problem ?? {}) as Partial<AuthError>;
  return name === "AuthError" && memberCid === writeCid(variable.trim());
}

export function reportFailure(shell: Shell, problem: unknown): number {
  shell.tell(messageOf(problem));
  if (isLoginToMember(problem, shell.host.env.FALCON_MEMBER_CID)) {
    shell.tell("Check FALCON_MEMBER_CID. It must be the CID of a child, and for the parent it must be unset.");
  }
  if (shell.caveat) shell.tell(shell.caveat);
  return FAILED;
}

export async function exitStatusOf(program: Program, words: string[], shell: Shell): Promise<number> {
  const status = await program(words, shell).catch((error: unknown) => reportFailure(shell, error));
  shell.clearProgress();
  return status ?? 0;
}

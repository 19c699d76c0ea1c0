import { type Command, type Program, runCommand, SANDBOX_FLAG } from "../shell/command.js";
import { VARIABLES } from "../shell/help.js";
import { runDoctor } from "./doctor.js";
import { renderReport } from "./render.js";
import type { Report } from "./report.js";

/** Leaves time to revoke the token within a minute. */
const TIME_FOR_CHECKS_MS = 54_000;
const EXIT_CODES: Record<Report["outcome"], number> = { consistent: 0, contradicted: 1, inconclusive: 2 };

const command: Command = {
  description:
    "Checks whether the spec and the client fit your tenant. It only reads, and its report holds none of your data.",
  flags: [{ name: "json", type: "boolean", description: "Print the report as JSON." }, SANDBOX_FLAG],
  sections: {
    Environment: VARIABLES,
    "Exit status": "0 if nothing contradicts the spec, 1 if something does, and 2 if it could check nothing.",
  },
  example: "container-security-doctor --sandbox",

  async run(given, shell) {
    const { target } = await shell.connect(given);
    const stop = new AbortController();
    shell.onInterrupt = () => stop.abort();
    setTimeout(() => stop.abort(), TIME_FOR_CHECKS_MS).unref();
    function onProgress(stage: string, done: number, total: number): void {
      if (shell.host.isErrorTerminal) shell.showProgress(`${stage}: ${done} of ${total}`);
      else if (done % 20 === 0 || done === total) shell.tell(`${stage}: ${done} of ${total}`);
    }

    const report = await runDoctor(target, { signal: stop.signal, onProgress }).catch((cause: Error) => {
      // Its own message could quote a reply.
      throw new Error(`The doctor stopped on an unexpected ${cause.name}. Please report this.`);
    });
    const sandbox = given.isOn("sandbox");
    const text = `${sandbox ? "This report is about the local sandbox, not the service.\n\n" : ""}${renderReport(report)}`;
    await shell.print(`${given.isOn("json") ? JSON.stringify({ sandbox, ...report }, undefined, 2) : text}\n`);
    return EXIT_CODES[report.outcome];
  },
};

export const main: Program = (words, shell) => runCommand("container-security-doctor", command, words, shell);

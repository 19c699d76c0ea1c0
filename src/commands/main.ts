// container-security: the table of its subcommands. Help and completion come from it.
import { spec } from "../spec/published.js";
import { operationNamed, OPERATIONS } from "./operations/catalogue.js";
import { type Command, type Program, runCommand } from "./shell/command.js";
import { unknownName, UsageError } from "./shell/errors.js";
import { layOut, type Row, VARIABLES, wrap } from "./shell/help.js";

type Subcommand = [name: string, summary: string, load: () => Promise<{ command: Command }>];

/** Each is loaded only when it is used, so that help starts quickly. */
export const SUBCOMMANDS: Subcommand[] = [
  ["findings", "List what is vulnerable, and what fixes it", () => import("./tasks/findings.js")],
  ["compare-findings", "Say what is new and what has gone", () => import("./tasks/compare-findings.js")],
  ["gate", "Fail a CI job on a vulnerability, malware or a secret", () => import("./tasks/gate.js")],
  ["find-affected", "Look up a file of CVE IDs and digests", () => import("./tasks/find-affected.js")],
  ["export-inventory", "Write every image to a file", () => import("./tasks/export-inventory.js")],
  ["poll-alerts", "Print each new alert", () => import("./tasks/poll-alerts.js")],
  ["access-review", "List who holds which role", () => import("./tasks/access-review.js")],
  ["grant", "Give someone a role, for good or for a time", () => import("./tasks/grant.js")],
  ["revoke", "Take away a role, or all of a leaver's", () => import("./tasks/revoke.js")],
  ["sync-users", "Make users and roles match a CSV file", () => import("./tasks/sync-users.js")],
  ["children", "List your child customers", () => import("./tasks/children.js")],
];

const ABOUT_ITSELF: Row[] = [
  ["operations", "List the API's operations. Each of them is a subcommand too."],
  ["completion", "Print a script for tab completion in bash or zsh"],
];

const NAMES = [...[...SUBCOMMANDS, ...ABOUT_ITSELF].map(([name]) => name), ...OPERATIONS.map(({ name }) => name)];

const mainHelp = (): string => `Usage: container-security <subcommand> [flags]

${wrap("Add --help after a subcommand for its flags and an example, and --sandbox to try it with no credentials.")}
${layOut({
  Tasks: SUBCOMMANDS.map(([name, summary]) => [name, summary]),
  More: ABOUT_ITSELF,
  Environment: VARIABLES,
  "Exit status": "0 if all of the answer was written, 1 if the gate failed, and else 2.",
  "Other programs": [
    ["container-security-doctor", "Checks that this package works on your tenant"],
    ["container-security-sandbox", "Serves a local model of the service"],
  ],
})}`;

function operationsHelp(): string {
  const rowsOf = (group: string): Row[] =>
    OPERATIONS.filter(({ endpoint }) => endpoint.group === group).map(({ name, summary }) => [name, summary]);
  const groups = Object.fromEntries(spec.tags.map((tag) => [tag["x-displayName"], rowsOf(tag.name)]));
  return `Usage: container-security <operation> [flags]\n${layOut(groups, 40)}`;
}

async function loadCommand(name: string): Promise<Command | undefined> {
  const operation = operationNamed(name);
  if (operation) return (await import("./operations/subcommand.js")).commandFor(operation);
  return (await SUBCOMMANDS.find(([each]) => each === name.toLowerCase())?.[2]())?.command;
}

export const main: Program = async ([name, ...words], shell) => {
  if (name === undefined) throw new UsageError("Name a subcommand. To list them, run: container-security --help");
  if (["help", "--help", "-h"].includes(name))
    return words[0]?.match(/^(?!help$)\w/) ? main([words[0], "--help"], shell) : shell.print(mainHelp());
  if (name === "--version") return shell.print(`${spec.info.version}\n`);
  if (name === "operations") return shell.print(operationsHelp());
  if (name === "completion") return shell.print((await import("./completion.js")).completionScript(words));
  if (name === "__complete")
    return shell.printLines(await (await import("./completion.js")).complete(words, NAMES, loadCommand));

  const command = await loadCommand(name);
  if (command) return runCommand(`container-security ${operationNamed(name)?.name ?? name}`, command, words, shell);
  if (name.startsWith("-")) throw new UsageError("The subcommand comes first, and its flags after it. See --help.");
  if (["doctor", "sandbox"].includes(name))
    throw new UsageError(`That is a program of its own. Run: container-security-${name}`);
  throw unknownName("subcommand", name, NAMES, "To list them, run: container-security --help");
};

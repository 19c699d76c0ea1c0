import { REAL_FORMAT_CREDENTIALS } from "../../sandbox/gateway/tokens.js";
import { DEFAULTS, MAXIMA, type SandboxOptions } from "../../sandbox/options.js";
import { createSandbox } from "../../sandbox/sandbox.js";
import { type Command, type Program, runCommand } from "../shell/command.js";
import { UsageError } from "../shell/errors.js";
import type { Arguments, Flag } from "../shell/flags.js";

const [DEFAULT_HOST, DEFAULT_PORT] = ["127.0.0.1", 4010];

const LISTEN_ADVICE: Record<string, string> = {
  EADDRINUSE: "the port is already in use. Choose another with --port, or use --port 0 for any free one",
  EACCES: "the port needs more privileges. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "the host name is not known. Check --host",
};

const number = (name: string, description: string, ...range: [number, number?]): Flag => ({
  name,
  type: "number",
  description,
  range,
});

const flags: Flag[] = [
  number("port", `The port, or 0 for any free one. The default is ${DEFAULT_PORT}.`, 0, 65_535),
  { name: "host", type: "text", description: `The address to listen on. The default is ${DEFAULT_HOST}.` },
  { name: "cors", type: "list", description: "Let web pages of this origin use it." },
  number("seed", `The seed of the data. The default is ${DEFAULTS.seed}.`, 0),
  number("images", `How many images to make. The default is ${DEFAULTS.images}.`, 0, MAXIMA.images),
  number("users", `How many users to make. The default is ${DEFAULTS.users}.`, 0, MAXIMA.users),
  number("packages", "How many package rows to make.", 0, MAXIMA.packages),
  number("alerts", "How many alerts to make.", 0, MAXIMA.alerts),
  number("latency", "How many milliseconds every reply takes.", 0, MAXIMA.latencyMs),
  number("rate-limit", "How many calls to allow in each window.", 0),
  number("rate-window", "That window in milliseconds. The default is 60000.", 1),
  { name: "capped-total", type: "boolean", description: "Stop each list's total at 10,000." },
  { name: "unstable-ties", type: "boolean", description: "Shuffle rows with equal sort values on each request." },
  { name: "strict-window", type: "boolean", description: "Require offset + limit to be below 10,000." },
];

function readOptions(given: Arguments): SandboxOptions {
  const sizes = ["seed", "images", "users", "packages", "alerts"].map((name) => [name, given.number(name)] as const);
  const [limit, windowMs] = [given.number("rate-limit"), given.number("rate-window")];
  if (limit === undefined && windowMs !== undefined) throw new UsageError("--rate-window needs --rate-limit.");
  const [cappedTotal, unstableTies, strictWindow] = ["capped-total", "unstable-ties", "strict-window"].map((name) =>
    given.isOn(name),
  );
  return {
    ...Object.fromEntries(sizes),
    latencyMs: given.number("latency"),
    rateLimit: limit === undefined ? undefined : { limit, windowMs },
    quirks: { cappedTotal, unstableTies, strictWindow },
  };
}

const command: Command = {
  description: "Serves a local model of the Container Security and User Management API. Its data lives in memory.",
  flags,
  example: "container-security-sandbox --port 0 --images 3000",

  async run(given, shell) {
    const [host, port] = [given.text("host") ?? DEFAULT_HOST, given.number("port") ?? DEFAULT_PORT];
    const sandbox = createSandbox(readOptions(given));
    const { url } = await sandbox
      .listen({ host, port, cors: given.list("cors") })
      .catch((cause: NodeJS.ErrnoException) => {
        throw new Error(`Cannot listen on ${host}:${port}: ${LISTEN_ADVICE[cause.code ?? ""] ?? cause.message}.`);
      });
    const { clientId, clientSecret } = sandbox.clientOptions;
    const customers = sandbox.customers.map(
      ({ cid, name, parentCid }) => `  ${cid}  ${name} (${parentCid ? "child" : "parent"})`,
    );
    await shell.print(`The sandbox is listening on ${url}

To point the commands and the samples at it:

  export FALCON_BASE_URL=${url}
  export FALCON_CLIENT_ID=${clientId}
  export FALCON_CLIENT_SECRET=${clientSecret}

For tools that insist on the real format:

  ${REAL_FORMAT_CREDENTIALS.clientId}  ${REAL_FORMAT_CREDENTIALS.clientSecret}

Customers:

${customers.join("\n")}

Press Ctrl-C to stop.
`);
  },
};

export const main: Program = (words, shell) => runCommand("container-security-sandbox", command, words, shell);

#!/usr/bin/env node
import { parseArgs } from "node:util";
import { checkInteger, DEFAULTS, MAXIMA, type SandboxOptions } from "./options.js";
import { createSandbox } from "./sandbox.js";

const DEFAULT_PORT = 4010;
const DEFAULT_HOST = "127.0.0.1";

const HELP = `Usage: container-security-sandbox [options]

Serves a local model of the Container Security and User Management API. Its data lives in memory.

  --port <number>    The port, or 0 for any free one (default ${DEFAULT_PORT})
  --host <address>   The address to listen on (default ${DEFAULT_HOST})
  --seed <number>    The seed of the data (default ${DEFAULTS.seed})
  --images <number>  How many images to make (default ${DEFAULTS.images})
  --users <number>   How many users to make (default ${DEFAULTS.users})
  --packages <number>  How many package rows to make
  --alerts <number>  How many alerts to make
  --latency <ms>     How long every reply takes (default ${DEFAULTS.latencyMs})
  --help             Show this text`;

const LISTEN_ADVICE: Record<string, string> = {
  EADDRINUSE: "the port is already in use. Choose another with --port, or use --port 0 for any free one",
  EACCES: "the port needs more privileges. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "the host name is not known. Check --host",
};

interface Flags {
  help: boolean;
  host: string;
  port: number;
  world: SandboxOptions;
}

function readFlags(): Flags {
  const value = { type: "string" } as const;
  const options = {
    port: value,
    host: value,
    seed: value,
    images: value,
    users: value,
    packages: value,
    alerts: value,
    latency: value,
  };
  const { values } = parseArgs({ options: { ...options, help: { type: "boolean", short: "h" } } });
  const number = (name: keyof typeof options, max: number): number | undefined => {
    const text = values[name];
    return text === undefined ? undefined : checkInteger(`--${name}`, /^\d+$/.test(text) ? Number(text) : NaN, 0, max);
  };
  // An empty host would mean every interface.
  if (values.host === "") throw new RangeError("--host must not be empty");
  return {
    help: values.help ?? false,
    host: values.host ?? DEFAULT_HOST,
    port: number("port", 65_535) ?? DEFAULT_PORT,
    world: {
      seed: number("seed", MAXIMA.seed),
      images: number("images", MAXIMA.images),
      users: number("users", MAXIMA.users),
      packages: number("packages", MAXIMA.packages),
      alerts: number("alerts", MAXIMA.alerts),
      latencyMs: number("latency", MAXIMA.latencyMs),
    },
  };
}

function exit(status: number, message: string): never {
  console.error(`container-security-sandbox: ${message}`);
  process.exit(status);
}

async function serve({ host, port, world }: Flags): Promise<void> {
  const sandbox = createSandbox(world);
  const { url, close } = await sandbox
    .listen({ host, port })
    .catch((error: NodeJS.ErrnoException) =>
      exit(1, `cannot listen on ${host}:${port}: ${LISTEN_ADVICE[error.code ?? ""] ?? error.message}.`),
    );
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void close());

  const { clientId, clientSecret } = sandbox.clientOptions;
  console.log(`The sandbox is listening on ${url}

  Client ID:      ${clientId}
  Client secret:  ${clientSecret}

Get a token:

  curl ${url}/oauth2/token -d client_id=${clientId} -d client_secret=${clientSecret}

Press Ctrl-C to stop.`);
}

let flags: Flags;
try {
  flags = readFlags();
} catch (error) {
  exit(2, `${(error as Error).message}\nRun it with --help to see the options.`);
}
if (flags.help) console.log(HELP);
else await serve(flags);

#!/usr/bin/env node
import { REAL_FORMAT_CREDENTIALS } from "../../sandbox/gateway/tokens.js";
import { createSandbox } from "../../sandbox/sandbox.js";
import { type Flags, HELP, readFlags } from "./flags.js";

const LISTEN_ADVICE: Record<string, string> = {
  EADDRINUSE: "the port is already in use. Choose another with --port, or use --port 0 for any free one",
  EACCES: "the port needs more privileges. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "the host name is not known. Check --host",
};

function exit(status: number, message: string): never {
  console.error(`container-security-sandbox: ${message}`);
  process.exit(status);
}

async function serve({ address, options }: Flags): Promise<void> {
  const { host, port } = address;
  const sandbox = createSandbox(options);
  const { url, close } = await sandbox
    .listen(address)
    .catch((error: NodeJS.ErrnoException) =>
      exit(1, `cannot listen on ${host}:${port}: ${LISTEN_ADVICE[error.code ?? ""] ?? error.message}.`),
    );
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void close());

  const { clientId, clientSecret } = sandbox.clientOptions;
  const customers = sandbox.customers.map(
    ({ cid, name, parentCid }) => `  ${cid}  ${name} (${parentCid ? "child" : "parent"})`,
  );
  console.log(`The sandbox is listening on ${url}

  Client ID:      ${clientId}
  Client secret:  ${clientSecret}

For tools that insist on the real format:

  ${REAL_FORMAT_CREDENTIALS.clientId}  ${REAL_FORMAT_CREDENTIALS.clientSecret}

Customers:

${customers.join("\n")}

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

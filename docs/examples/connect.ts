// What every recipe needs: a client, a way to print, and a way to stop.
import { type Client, type ClientOptions, createClient } from "container-security-client";
import { createSandbox, type SandboxOptions } from "container-security-client/sandbox";
import { createHash } from "node:crypto";
import { fstatSync, writeFileSync } from "node:fs";

export interface Connection {
  client: Client;
  /** Tells one login from another without revealing it, so that saved progress is never used on the wrong tenant. */
  fingerprint: string;
  /** The same for `client.forCustomer(cid)`. */
  fingerprintOf: (cid: string) => string;
}

/** Ends the script with status 2, which means that it could not do its job. */
export function stop(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function readEnvironment(): ClientOptions {
  const read = (name: string): string | undefined => process.env[`FALCON_${name}`]?.trim();
  const [clientId, clientSecret, baseUrl, region] = ["CLIENT_ID", "CLIENT_SECRET", "BASE_URL", "CLOUD"].map(read);
  // CI withholds secrets from some jobs, and a result from made-up data must not pass for a real one.
  if (!clientId || !clientSecret || !(baseUrl || region)) {
    stop(
      "Set FALCON_CLIENT_ID, FALCON_CLIENT_SECRET, and FALCON_CLOUD or FALCON_BASE_URL. Or pass --sandbox to try it.",
    );
  }
  return { clientId, clientSecret, baseUrl, region, memberCid: read("MEMBER_CID") };
}

/** For `parseArgs`. */
export const SANDBOX_FLAG = { sandbox: { type: "boolean", default: false } } as const;

export function connect(useSandbox: boolean, sandboxOptions?: SandboxOptions): Connection {
  const options: ClientOptions = useSandbox ? createSandbox(sandboxOptions).clientOptions : readEnvironment();
  const fingerprintOf = (cid?: string): string =>
    createHash("sha256").update(`${options.clientId} ${cid}`).digest("hex");
  return { client: createClient(options), fingerprint: fingerprintOf(options.memberCid), fingerprintOf };
}

// Each write hears of its own failure. Without a listener, Node would also print a stack.
process.stdout.on("error", () => {});

/** Resolves once all of the text is written, and else stops the script. `console.log` would hide a full disk. */
export function print(text: string): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    // For a file, process.stdout takes a short write for a whole one.
    if (fstatSync(1).isFile()) resolve(writeFileSync(1, text));
    else process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  }).catch((error: unknown) => stop(`Cannot write the output: ${messageOf(error)}`));
}

/** The console shows a CID in upper case, with a checksum. */
export const CID = /^([\da-f]{32})(-\w\w)?$/i;

/** The CIDs among a script's arguments, each once. */
export function readCids(texts: string[]): string[] {
  const read = (text: string): string =>
    CID.exec(text.trim().toLowerCase())?.[1] ?? stop(`"${text}" is not a CID of 32 hex digits.`);
  return [...new Set(texts.map(read))];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A recipe's argument to `catch`. */
export const stopOnError = (error: unknown): never => stop(messageOf(error));

/** One child's failure does not stop the others, but the script still ends with status 2. */
export const reportFailure =
  (cid: string) =>
  (error: unknown): void => {
    console.error(`FAILED for the customer ${cid}. ${messageOf(error)}`);
    process.exitCode = 2;
  };

// Where the recipes run: on the service that the environment names, or else on a sandbox with made-up data.
import { createHash } from "node:crypto";
import { type Client, type ClientOptions, createClient, ValidationError } from "container-security-client";
import { createSandbox, type SandboxOptions } from "container-security-client/sandbox";

export interface Connection {
  client: Client;
  /** What the client talks to, in words. */
  target: string;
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

function misconfigured(problem: string): never {
  stop(`${problem}
To use a service, set FALCON_CLIENT_ID, FALCON_CLIENT_SECRET, and FALCON_BASE_URL or FALCON_CLOUD.
To use the local sandbox, set none of them.`);
}

function open(options: ClientOptions, target: string): Connection {
  const fingerprintOf = (cid?: string): string =>
    createHash("sha256").update(`${options.clientId} ${cid}`).digest("hex");
  return { client: createClient(options), target, fingerprint: fingerprintOf(options.memberCid), fingerprintOf };
}

export function connect(sandboxOptions?: SandboxOptions): Connection {
  const read = (name: string): string | undefined => process.env[`FALCON_${name}`]?.trim() || undefined;
  const [clientId, clientSecret, baseUrl, region] = ["CLIENT_ID", "CLIENT_SECRET", "BASE_URL", "CLOUD"].map(read);
  const memberCid = process.env.FALCON_MEMBER_CID?.trim();
  if (memberCid === "") stop("FALCON_MEMBER_CID is blank. Give it a CID, or unset it to work in the parent.");

  if (!clientId && !clientSecret && !baseUrl && !region) {
    // In CI, a missing secret must not look like a real result.
    console.error("No FALCON_ variables are set, so this runs on the local sandbox.");
    return open({ ...createSandbox(sandboxOptions).clientOptions, memberCid }, "the local sandbox, with made-up data");
  }

  if (!clientId) misconfigured("FALCON_CLIENT_ID is not set.");
  if (!clientSecret) misconfigured("FALCON_CLIENT_SECRET is not set.");
  if (!baseUrl && !region) misconfigured("Neither FALCON_BASE_URL nor FALCON_CLOUD is set.");
  if (baseUrl && region) misconfigured("Both FALCON_BASE_URL and FALCON_CLOUD are set.");
  try {
    const target = `the service ${baseUrl ? `at ${baseUrl}` : `in ${region}`}`;
    return open({ clientId, clientSecret, baseUrl, region, memberCid }, target);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    misconfigured(`${baseUrl ? "FALCON_BASE_URL" : "FALCON_CLOUD"} is not valid. ${error.message}`);
  }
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

/** A recipe's argument to `catch`. Status 1 is kept for a result, such as a failed gate. */
export const stopOnError = (error: unknown): never => stop(messageOf(error));

/** One child's failure does not stop the others, but the script still ends with status 2. */
export function reportFailure(cid: string, error: unknown): void {
  console.error(`FAILED for the customer ${cid}. ${messageOf(error)}`);
  process.exitCode = 2;
}

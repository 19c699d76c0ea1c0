// Where the examples run: on the service that the environment names, or else on a sandbox on loopback.
import { type Client, createClient, ValidationError } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

export interface Connection {
  client: Client;
  /** What the client talks to, in words. */
  target: string;
  close: () => Promise<void>;
}

function stop(problem: string): never {
  console.error(problem);
  console.error("To use a service, set FALCON_CLIENT_ID, FALCON_CLIENT_SECRET, and FALCON_BASE_URL or FALCON_CLOUD.");
  console.error("To use the local sandbox, set none of them.");
  process.exit(2);
}

export async function connect(): Promise<Connection> {
  const read = (name: string): string | undefined => process.env[`FALCON_${name}`]?.trim() || undefined;
  const [clientId, clientSecret, baseUrl, region] = ["CLIENT_ID", "CLIENT_SECRET", "BASE_URL", "CLOUD"].map(read);

  if (!clientId && !clientSecret && !baseUrl && !region) {
    const sandbox = createSandbox();
    const { url, close } = await sandbox.listen();
    const client = createClient({ ...sandbox.clientOptions, baseUrl: url, fetch });
    return { client, target: `the local sandbox at ${url}, with made-up data`, close };
  }

  if (!clientId) stop("FALCON_CLIENT_ID is not set.");
  if (!clientSecret) stop("FALCON_CLIENT_SECRET is not set.");
  if (!baseUrl && !region) stop("Neither FALCON_BASE_URL nor FALCON_CLOUD is set.");
  if (baseUrl && region) stop("Both FALCON_BASE_URL and FALCON_CLOUD are set.");
  try {
    const client = createClient({ clientId, clientSecret, baseUrl, region });
    return {
      client,
      target: `the service ${baseUrl ? `at ${baseUrl}` : `in ${region}`}`,
      close: () => Promise.resolve(),
    };
  } catch (error) {
    if (error instanceof ValidationError)
      stop(`${baseUrl ? "FALCON_BASE_URL" : "FALCON_CLOUD"} is not valid. ${error.message}`);
    throw error;
  }
}

// Where a command runs: on the sandbox, or on the service that the environment names.
// No message repeats a value, since a secret may be in the wrong variable.
import type { ClientOptions } from "../../index.js";
import { listRegions } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import { UsageError } from "./errors.js";

export type Target = Pick<ClientOptions, "region" | "baseUrl" | "clientId" | "clientSecret" | "memberCid" | "fetch">;

const REGIONS = listRegions(spec)
  .map(({ name }) => name)
  .join(", ");

export const VARIABLES = `  FALCON_CLIENT_ID      The ID of an API client
  FALCON_CLIENT_SECRET  Its secret
  FALCON_CLOUD          ${REGIONS},
                        or autodiscover
  FALCON_BASE_URL       The service's address, in place of FALCON_CLOUD
  FALCON_MEMBER_CID     A child customer to log in to (optional)`;

async function findProblem({
  clientId,
  clientSecret,
  region,
  baseUrl,
  memberCid,
}: Target): Promise<string | undefined> {
  const missing = [
    !clientId && "FALCON_CLIENT_ID",
    !clientSecret && "FALCON_CLIENT_SECRET",
    !region && !baseUrl && "FALCON_CLOUD (or FALCON_BASE_URL)",
  ];
  if (missing.some(Boolean))
    return `Set ${missing.filter(Boolean).join(", ")}. To try it without credentials, pass --sandbox.`;
  if (region && baseUrl) return "Set FALCON_CLOUD or FALCON_BASE_URL, not both.";
  if (memberCid === "") return "FALCON_MEMBER_CID is blank. Give it a CID, or unset it to work in the parent.";

  // It is loaded late, so that --help starts quickly.
  const { createClient, ValidationError } = await import("../../index.js");
  try {
    createClient({ clientId, clientSecret, region, baseUrl });
    return undefined;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return region
      ? "FALCON_CLOUD is not a known region."
      : "FALCON_BASE_URL must be an https:// URL, or http:// on loopback, with no login or query.";
  }
}

export async function readTarget(useSandbox: boolean): Promise<Target> {
  if (useSandbox) return (await import("../../sandbox/index.js")).createSandbox().clientOptions;

  const read = (name: string): string | undefined => process.env[`FALCON_${name}`]?.trim() || undefined;
  const target = {
    clientId: read("CLIENT_ID"),
    clientSecret: read("CLIENT_SECRET"),
    memberCid: process.env.FALCON_MEMBER_CID?.trim(),
    region: read("CLOUD"),
    baseUrl: read("BASE_URL"),
  };
  const problem = await findProblem(target);
  if (problem) throw new UsageError(problem);
  return target;
}

// What the client needs to know of the service as a whole.
import { listEndpoints, type Spec } from "../../src/spec/model.js";

export function emitService(spec: Spec, version: string): string {
  const server = spec.servers.find((candidate) => candidate["x-regions"]);
  const tokenOperation = (id: string): object => ({
    id,
    path: listEndpoints(spec).find((endpoint) => endpoint.id === id)?.path,
  });
  const constant = (value: unknown): string => `${JSON.stringify(value)} as const`;
  return `/** The version of this package. */
    export const version = "${version}";

    /** The host of each region. */
    export const regions = ${constant(server?.["x-regions"])};

    /** The regions that send a customer on to the right one among them. */
    export const commercialRegions = ${constant(server?.["x-commercial-regions"])};

    /** The rate limit of calls that have no valid token. */
    export const anonymousRateLimit = ${server?.["x-anonymous-rate-limit"]?.value};

    export const tokenOperations = ${constant({ issue: tokenOperation("oauth2AccessToken"), revoke: tokenOperation("oauth2RevokeToken") })};`;
}

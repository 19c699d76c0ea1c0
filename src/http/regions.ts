import { regions } from "../../generated/operations.js";
import type { Reply } from "./call.js";

/**
 * The origin of the region that a reply redirects to, if it is one of the service's.
 * The path is not taken, so that a redirect cannot choose where on that host a secret is sent.
 */
export function redirectedRegion({ status, headers }: Reply): string | undefined {
  const location = `${status === 308 && headers.get("location")}/`;
  return Object.values(regions)
    .map((host) => `https://${host}`)
    .find((origin) => location.startsWith(`${origin}/`));
}

// The step that chooses a request's host, and follows the service to the customer's region.
import { tokenOperations } from "../../generated/service.js";
import { ALL_REGIONS, findRegion, isCommercial, originOf } from "../regions.js";
import type { Address } from "../validation/client-options.js";
import type { Reply, Step } from "./call.js";

const MOST_REDIRECTS = 3;

/**
 * The origin of the region that a reply redirects to, if it is one of the service's.
 * The path is not taken, so that a redirect cannot choose where on that host a secret is sent.
 */
function redirectTarget({ status, headers }: Reply): string | undefined {
  if (status !== 308) return undefined;
  const location = `${headers.get("location")}/`;
  return ALL_REGIONS.map(originOf).find((origin) => location.startsWith(`${origin}/`));
}

/** The commercial region that a token reply names as the customer's. */
function homeRegion({ headers }: Reply): string | undefined {
  const region = findRegion(headers.get("x-cs-region") ?? "");
  return region && isCommercial(originOf(region)) ? originOf(region) : undefined;
}

export function createRouter(address: Address): Step {
  // A move lasts, because redirected calls drain a very small rate limit.
  let { baseUrl, tokenUrl } = address;

  return async (call, next) => {
    const { subject, path } = call.plan;
    const isLogin = subject.operationId === tokenOperations.issue.id;

    for (let redirects = 0; ; redirects++) {
      const outcome = await next({ ...call, url: isLogin && tokenUrl ? tokenUrl : baseUrl + path });
      if (outcome.kind === "failure") return outcome;
      const { reply } = outcome;
      if (isLogin && reply.ok && address.isRegion && isCommercial(baseUrl)) baseUrl = homeRegion(reply) ?? baseUrl;

      const target = redirectTarget(reply);
      if (!target || redirects === MOST_REDIRECTS) return outcome;
      baseUrl = target;
      if (isLogin) tokenUrl = undefined;
      call.events.retry(reply.status, 0);
    }
  };
}

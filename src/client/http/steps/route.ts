// The step that chooses a request's host, and follows the service to the customer's region.
import { tokenOperations } from "../../../../generated/service.js";
import type { Address } from "../../validation/client-options.js";
import { ALL_REGIONS, findRegion, isCommercial, originOf } from "../../validation/regions.js";
import type { Step } from "../call.js";
import type { Reply } from "../replies/reply.js";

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

export class Router {
  // A move lasts, because redirected calls drain a very small rate limit.
  #baseUrl: string;
  #tokenUrl: string | undefined;

  constructor(readonly address: Address) {
    this.#baseUrl = address.baseUrl;
    this.#tokenUrl = address.tokenUrl;
  }

  get baseUrl(): string {
    return this.#baseUrl;
  }

  /** Moves to the customer's own region, but only among the commercial ones, and only if the user named a region. */
  correctRegion(origin: string): void {
    if (this.address.isRegion && isCommercial(this.#baseUrl) && isCommercial(origin)) this.#baseUrl = origin;
  }

  readonly route: Step = async (call, next) => {
    const { subject, path } = call.plan;
    const isLogin = subject.operationId === tokenOperations.issue.id;

    for (let redirects = 0; ; redirects++) {
      const outcome = await next({ ...call, url: (isLogin && this.#tokenUrl) || this.#baseUrl + path });
      if (outcome.kind === "failure") return outcome;
      const { reply } = outcome;
      const home = isLogin && reply.ok && findRegion(reply.headers.get("x-cs-region") ?? "");
      if (home) this.correctRegion(originOf(home));

      const target = redirectTarget(reply);
      if (!target || redirects === MOST_REDIRECTS) return outcome;
      this.#baseUrl = target;
      if (isLogin) this.#tokenUrl = undefined;
      call.events.retry(reply.status, 0);
    }
  };
}

// The step that chooses a request's host, and follows the service to the customer's region.
import { tokenOperations } from "../../../../generated/service.js";
import type { Address } from "../../validation/client-options.js";
import { COMMERCIAL_ORIGINS, findRegion, originOf } from "../../validation/regions.js";
import type { Step } from "../call.js";

const MOST_REDIRECTS = 3;

/**
 * The origin of the commercial region that a URL lies in, if any. A redirect's path is never taken, so that it cannot
 * choose where on that host a secret is sent.
 */
const commercialOriginOf = (url: string | null): string | undefined =>
  COMMERCIAL_ORIGINS.find((origin) => `${url}/`.startsWith(`${origin}/`));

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

  /** Moves among the commercial regions, and never to or from a gateway or GovCloud. Returns whether it may. */
  moveTo(origin: string): boolean {
    const mayMove = COMMERCIAL_ORIGINS.includes(this.#baseUrl) && COMMERCIAL_ORIGINS.includes(origin);
    if (mayMove) this.#baseUrl = origin;
    return mayMove;
  }

  readonly route: Step = async (call, next) => {
    const { subject, path } = call.plan;
    const isLogin = subject.operationId === tokenOperations.issue.id;

    for (let redirects = 0; ; redirects++) {
      const url = (isLogin && this.#tokenUrl) || this.#baseUrl + path;
      const outcome = await next({ ...call, url });
      if (outcome.kind === "failure") return outcome;
      const { reply } = outcome;
      const home = isLogin && reply.ok && findRegion(reply.headers.get("x-cs-region") ?? "");
      if (home) this.moveTo(originOf(home));

      const isRegionalRedirect = reply.status === 308 && commercialOriginOf(url);
      const target = isRegionalRedirect && commercialOriginOf(reply.headers.get("location"));
      if (!target || redirects === MOST_REDIRECTS || !this.moveTo(target)) return outcome;
      if (isLogin) this.#tokenUrl = undefined;
      call.events.retry(reply.status, 0);
    }
  };
}

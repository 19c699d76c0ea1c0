// What the run showed about the connection. The service's own words are never quoted, since they can echo a credential.
import { ApiError, AuthError, ConnectionError, TimeoutError } from "../../index.js";
import { listRegions } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import type { Exchange } from "./guard.js";
import type { Connection } from "./report.js";

const REGIONS = listRegions(spec);
const LARGEST_HARMLESS_SKEW_SECONDS = 60;

const CHECK_HOST = "Check FALCON_CLOUD or FALCON_BASE_URL.";
const PROXY_ADVICE = "If you need a proxy, set HTTPS_PROXY.";

export const WEB_PAGE_ADVICE = `A web page answered in place of the service, such as a proxy's sign-in page. ${CHECK_HOST} ${PROXY_ADVICE}`;

function explainRefusal(status: number): string {
  if (status === 400)
    return "Check FALCON_CLIENT_ID and FALCON_MEMBER_CID, and that the ID and the secret are not swapped.";
  if (status === 401 || status === 403) {
    return (
      "Check FALCON_CLIENT_SECRET, that FALCON_MEMBER_CID is a child of this customer, and that this machine is on " +
      "the customer's IP allowlist. GovCloud credentials work only with their own FALCON_CLOUD."
    );
  }
  if (status === 429) return "There have been too many logins. Wait a minute and try again.";
  if (status >= 500) return "The service or a proxy is failing. Try again later.";
  return `That is not how the token endpoint answers. ${CHECK_HOST}`;
}

export function explainFailedLogin(error: unknown): string {
  if (error instanceof AuthError || error instanceof ApiError) {
    return `The login got HTTP ${error.status} and no token. ${explainRefusal(error.status)}`;
  }
  if (error instanceof TimeoutError) return `The login got no reply in time. Check your firewall. ${PROXY_ADVICE}`;
  return `${(error instanceof ConnectionError && error.diagnosis) || "The connection failed."} ${CHECK_HOST} ${PROXY_ADVICE}`;
}

function regionOf(exchanges: Exchange[]): string | undefined {
  const named = exchanges.map(({ headers }) => headers.get("x-cs-region")).findLast(Boolean);
  const byHost = REGIONS.find(({ host }) => host === exchanges.at(-1)?.host);
  return (byHost ?? REGIONS.find(({ name }) => name === named))?.name;
}

function skewOf(exchanges: Exchange[]): number | undefined {
  const skews = exchanges
    .map(({ headers, receivedAt }) => Date.parse(headers.get("date") ?? "") - receivedAt)
    .filter(Number.isFinite);
  // The header is rounded down and then delayed, so the largest difference is the truest.
  return skews.length > 0 ? Math.round(Math.max(...skews) / 1000) || 0 : undefined;
}

function rateLimitOf(exchanges: Exchange[]): Connection["rateLimit"] {
  const count = (text: string | null): number => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : NaN);
  return exchanges
    .filter(({ isTokenCall }) => !isTokenCall)
    .map(({ headers }) => ({
      limit: count(headers.get("x-ratelimit-limit")),
      remaining: count(headers.get("x-ratelimit-remaining")),
    }))
    .filter(({ limit, remaining }) => limit >= 0 && remaining >= 0)
    .sort((a, b) => a.remaining - b.remaining)[0];
}

/** The facts in the replies' headers and statuses, and any problems that they show. */
export function observe(exchanges: Exchange[]): Omit<Connection, "login" | "tokenRevoked"> {
  const clockSkewSeconds = skewOf(exchanges);
  const statuses = exchanges.filter(({ isTokenCall }) => !isTokenCall).map(({ status }) => status);
  const problems = [
    Math.abs(clockSkewSeconds ?? 0) > LARGEST_HARMLESS_SKEW_SECONDS &&
      "This machine's clock is off by over a minute, so filters on recent times can miss records. Synchronise it.",
    statuses.includes(429) &&
      "The rate limit was reached. All of the customer's tools share it, so try again when they are quieter.",
    statuses.includes(401) &&
      "The service refused a token that it had issued. Check that no proxy drops the Authorization header.",
    statuses.some((status) => status >= 500) &&
      "The service failed on some calls. Run the doctor again to see whether that lasts.",
    statuses.length > 0 &&
      statuses.every((status) => status === 403) &&
      "Every call was denied. Add a read scope to the API client in the console, and check the customer's IP allowlist.",
  ].filter((problem) => problem !== false);
  return { region: regionOf(exchanges), clockSkewSeconds, rateLimit: rateLimitOf(exchanges), problems };
}

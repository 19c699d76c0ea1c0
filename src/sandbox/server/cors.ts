// Which web pages may use the sandbox over HTTP.
import type { IncomingHttpHeaders } from "node:http";

function readOrigin(text: unknown): string {
  const url = typeof text === "string" && URL.canParse(text) ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new TypeError("cors must be an origin such as http://localhost:5173, with no path and no wildcard");
}

export const readOrigins = (cors: string | readonly string[] = []): string[] => [cors].flat().map(readOrigin);

/** A browser sends at least one of these for a page, and none for an address that its user typed. */
export const isFromPage = (headers: IncomingHttpHeaders): boolean =>
  headers.origin !== undefined || headers.referer !== undefined || (headers["sec-fetch-site"] ?? "none") !== "none";

/** What a reply to an allowed page needs, whether or not it is a preflight. */
export const corsHeaders = (headers: IncomingHttpHeaders): Record<string, string> => ({
  "access-control-allow-origin": headers.origin ?? "",
  "access-control-allow-methods": "GET, POST, PATCH, DELETE",
  "access-control-allow-headers": headers["access-control-request-headers"] ?? "authorization, content-type",
  "access-control-expose-headers":
    "date, x-cs-traceid, x-ratelimit-limit, x-ratelimit-remaining, x-ratelimit-retryafter",
  vary: "origin",
});

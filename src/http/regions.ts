import { regions, tokenPaths } from "../../generated/operations.js";
import type { Settings } from "../input/client-options.js";
import type { Call, Reply } from "./call.js";

export interface Router {
  urlOf: (call: Call) => string;
  /** Moves to the region that a reply points to. False if it points nowhere, or anywhere else. */
  follow: (reply: Reply) => boolean;
}

/** Knows where the service is. A move lasts, because redirected calls drain a very small rate limit. */
export function createRouter({ baseUrl, tokenUrl }: Settings): Router {
  const isTokenCall = (call: Call): boolean => call.path === tokenPaths.oauth2AccessToken;
  return {
    urlOf: (call) => (tokenUrl && isTokenCall(call) ? tokenUrl : baseUrl + call.path),

    follow({ status, headers, call }) {
      if (status !== 308) return false;
      const location = headers.get("location") ?? "";
      // Only the origin is taken, so that a redirect cannot choose the path that a secret is sent to.
      const origin = URL.canParse(location) ? new URL(location).origin : "";
      if (!Object.values(regions).some((host) => origin === `https://${host}`)) return false;
      baseUrl = origin;
      if (isTokenCall(call)) tokenUrl = undefined;
      return true;
    },
  };
}

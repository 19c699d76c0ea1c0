// A token that the user manages.
import type { Call } from "../http/call.js";
import { noop } from "../util/abort.js";
import { type SuppliedToken, tidyToken } from "../validation/client-options.js";
import { ArgumentPath } from "../validation/values.js";
import { type TokenSource, tokenWait } from "./token-source.js";

export function suppliedToken({ accessToken }: SuppliedToken): TokenSource {
  async function get(call: Call, rejectedToken?: string): Promise<string> {
    if (typeof accessToken === "string") return accessToken;
    const wait = tokenWait(call, call.timeoutMs);
    try {
      const token = tidyToken(await wait.race(Promise.resolve(accessToken({ rejectedToken }))));
      if (token) return token;
      throw new ArgumentPath(call.plan.subject.operationId, "accessToken").error("accessToken() must return a token.");
    } finally {
      wait.release();
    }
  }

  function revoke(): Promise<void> {
    throw new ArgumentPath("revokeToken").error("clientId and clientSecret must be given to revoke a token.");
  }

  return { get, canRenew: typeof accessToken === "function", discard: noop, revoke };
}

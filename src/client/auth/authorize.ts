// The step that adds the token to a request, and sends it once more with a new one if that token is dead.
import { anonymousRateLimit } from "../../../generated/service.js";
import type { Call, Outcome, Send, Step } from "../http/call.js";
import { poolSize } from "../http/replies/rate-limit.js";
import type { Reply } from "../http/replies/reply.js";
import type { TokenSource } from "./token-source.js";

/** A dead token's calls count as anonymous, and once that small pool is empty they get a 429 in place of a 401. */
class SmallPools {
  readonly #shownBySuccess = new Set<number>();
  #metByNewToken: number | undefined;

  record({ ok, status, headers }: Reply, isNewToken: boolean): void {
    const size = poolSize(headers);
    if (ok) this.#metByNewToken = undefined;
    if (size === undefined || size > anonymousRateLimit) return;
    if (ok) this.#shownBySuccess.add(size);
    if (status === 429 && isNewToken) this.#metByNewToken = size;
  }

  suggestsDeadToken({ status, headers }: Reply): boolean {
    const size = status === 429 ? poolSize(headers) : undefined;
    if (size === undefined || size > anonymousRateLimit) return false;
    return !this.#shownBySuccess.has(size) && size !== this.#metByNewToken;
  }
}

export function createAuthorizer(tokens: TokenSource): Step {
  const smallPools = new SmallPools();

  async function sendWith(token: string, call: Call, next: Send, isNewToken: boolean): Promise<Outcome> {
    call.plan.subject.secrets.add(token);
    const outcome = await next({ ...call, headers: { ...call.headers, authorization: `Bearer ${token}` } });
    if (outcome.kind === "reply") smallPools.record(outcome.reply, isNewToken);
    return outcome;
  }

  return async (call, next) => {
    const token = await tokens.get(call);
    const outcome = await sendWith(token, call, next, false);
    if (outcome.kind === "failure" || !tokens.canRenew) return outcome;

    const { reply } = outcome;
    const isDead = reply.status === 401 || (call.retries.max > 0 && smallPools.suggestsDeadToken(reply));
    if (!isDead) return outcome;
    tokens.discard(token);
    call.events.retry(reply.status, 0);

    const newToken = await tokens.get(call, token);
    const replay = await sendWith(newToken, call, next, true);
    if (replay.kind === "reply" && replay.reply.status === 401) tokens.discard(newToken);
    return replay;
  };
}

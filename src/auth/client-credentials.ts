// Gets tokens with a client ID and secret, keeps them, and renews them in time.
import { AbortScope, noop } from "../abort.js";
import type { Call, Pipeline } from "../http/call.js";
import { SHORT_SECRET_LENGTH } from "../http/find-secret.js";
import { latestCallId } from "../http/start-call.js";
import type { CallOptions } from "../validation/call-options.js";
import type { ClientCredentials } from "../validation/client-options.js";
import { SharedLogin } from "./shared-login.js";
import { createTokenCalls } from "./token-calls.js";
import { type TokenSource, tokenWait } from "./token-source.js";

const RENEWAL_MARGIN_MS = 60_000;
/** While the old token still works, calls wait only this long for a new one. */
const EARLY_RENEWAL_WAIT_MS = 5_000;
const PAUSE_BETWEEN_RENEWALS_MS = 20_000;

interface Token {
  value: string;
  renewAt: number;
  expiresAt: number;
}

export function clientCredentials(credentials: ClientCredentials, send: Pipeline): TokenSource {
  const tokenCalls = createTokenCalls(credentials, send);
  let token: Token | undefined;
  /** A failed login fails every call that had begun by then, so that a long queue does not try it again and again. */
  let failure: { error: unknown; lastCallId: number } | undefined;

  const login = new SharedLogin(async (signal) => {
    const { value, lifetimeMs } = await tokenCalls.issue(signal);
    const expiresAt = Date.now() + lifetimeMs;
    token = { value, expiresAt, renewAt: expiresAt - Math.min(RENEWAL_MARGIN_MS, lifetimeMs / 2) };
    failure = undefined;
    return token;
  });

  const validToken = (): Token | undefined => (token && Date.now() < token.expiresAt ? token : undefined);

  async function renewEarly(call: Call, old: Token): Promise<void> {
    const wait = tokenWait(call, Math.min(call.timeoutMs, EARLY_RENEWAL_WAIT_MS));
    try {
      await login.join(wait);
    } catch {
      call.signal?.throwIfAborted();
      old.renewAt = Date.now() + PAUSE_BETWEEN_RENEWALS_MS;
    } finally {
      wait.release();
    }
  }

  async function logIn(call: Call): Promise<Token> {
    if (failure && call.id <= failure.lastCallId) throw failure.error;
    // The login has its own timeouts and retries. Only a limit given to this very call shortens the wait.
    const wait = tokenWait(call, call.plan.options.timeoutMs);
    try {
      return await login.join(wait);
    } catch (error) {
      if (!wait.signal.aborted) failure = { error, lastCallId: latestCallId() };
      throw error;
    } finally {
      wait.release();
    }
  }

  async function get(call: Call): Promise<string> {
    const { secrets } = call.plan.subject;
    secrets.add(credentials.clientSecret);
    // The ID is not sent with this call, and a short one would be found in ordinary words.
    if (credentials.clientId.length >= SHORT_SECRET_LENGTH) secrets.add(credentials.clientId);

    const held = validToken();
    if (held && Date.now() >= held.renewAt) await renewEarly(call, held);
    return (validToken() ?? (await logIn(call))).value;
  }

  function discard(refused: string): void {
    // Many calls can report one dead token. Only the first may cause a login.
    if (token?.value === refused) token = undefined;
  }

  async function revoke(options: CallOptions): Promise<void> {
    // A call that was made just before this one gets its turn first, and starts its login.
    await Promise.resolve();
    if (login.isRunning) {
      const wait = new AbortScope(options.signal);
      // A login that fails leaves nothing to revoke, and its own callers get the error.
      await login.join(wait).catch(noop);
      wait.release();
    }
    options.signal?.throwIfAborted();
    if (!token) return;
    const { value } = token;
    await tokenCalls.revoke(value, options);
    discard(value);
  }

  return { get, canRenew: true, discard, revoke };
}

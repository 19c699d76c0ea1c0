// Gets tokens with a client ID and secret, keeps them, and renews them in time.
import { ContainerSecurityError, type ErrorFields } from "../errors.js";
import { type Call, latestCallId, type Pipeline } from "../http/call.js";
import { SHORT_SECRET_LENGTH } from "../http/secrets/find-secret.js";
import { AbortScope, noop } from "../util/abort.js";
import type { CallOptions } from "../validation/call-options.js";
import type { ClientCredentials } from "../validation/client-options.js";
import { SharedLogin } from "./shared-login.js";
import { STORE_WAIT_MS, type StoredToken } from "./stored-token.js";
import { createTokenCalls, type IssuedToken } from "./token-calls.js";
import { type TokenSource, tokenWait } from "./token-source.js";

const RENEWAL_MARGIN_MS = 60_000;
/** While the old token still works, calls wait only this long for a new one. */
const EARLY_RENEWAL_WAIT_MS = 5_000;
const PAUSE_BETWEEN_RENEWALS_MS = 20_000;

interface Token extends IssuedToken {
  renewAt: number;
}

const renewalTime = ({ issuedAt, expiresAt }: IssuedToken): number =>
  expiresAt - Math.min(RENEWAL_MARGIN_MS, (expiresAt - issuedAt) / 2);

/** Each call that a login fails gets an error of its own, to carry its own stack. */
function copyOf(error: ContainerSecurityError): ContainerSecurityError {
  const ErrorClass = error.constructor as new (message: string, fields: ErrorFields) => ContainerSecurityError;
  return new ErrorClass(error.message, error);
}

export function clientCredentials(credentials: ClientCredentials, send: Pipeline, stored?: StoredToken): TokenSource {
  const tokenCalls = createTokenCalls(credentials, send);
  let token: Token | undefined;
  /** The store gives only the first token. After that, it could hand back one that was rejected or revoked. */
  let hasHadToken = false;
  /** A failed login fails every call that had begun by then, so that a long queue does not try it again and again. */
  let failure: { error: ContainerSecurityError; lastCallId: number } | undefined;

  const loadFirstToken = async (): Promise<IssuedToken | undefined> => (hasHadToken ? undefined : stored?.load());

  async function obtain(signal: AbortSignal): Promise<IssuedToken> {
    const loaded = stored && (await loadFirstToken());
    if (loaded) return loaded;
    const issued = await tokenCalls.issue(signal);
    // It is awaited, since a function's process may be frozen as soon as its calls return.
    await stored?.save(issued);
    return issued;
  }

  const login = new SharedLogin(async (signal) => {
    const obtained = await obtain(signal);
    token = { ...obtained, renewAt: renewalTime(obtained) };
    hasHadToken = true;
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
    if (failure && call.plan.callId <= failure.lastCallId) throw copyOf(failure.error);
    // The login has its own timeouts and retries. Only a limit given to this very call shortens the wait.
    const { timeoutMs } = call.plan.options;
    const wait = tokenWait(call, timeoutMs && stored ? timeoutMs + 2 * STORE_WAIT_MS : timeoutMs);
    try {
      return await login.join(wait);
    } catch (error) {
      if (wait.signal.aborted || !(error instanceof ContainerSecurityError)) throw error;
      failure = { error, lastCallId: latestCallId() };
      throw copyOf(error);
    } finally {
      wait.release();
    }
  }

  async function get(call: Call): Promise<string> {
    const { secrets } = call.plan.subject;
    secrets.add(credentials.clientSecret);
    // The ID is not sent with this call, and a short one would be found in ordinary words.
    if (credentials.clientId.length >= SHORT_SECRET_LENGTH) secrets.add(credentials.clientId);

    // A stored token may be due for renewal as soon as it is loaded.
    const held = stored && !hasHadToken ? await logIn(call) : validToken();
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
    const current = token ?? (await loadFirstToken());
    options.signal?.throwIfAborted();
    if (!current) return;
    await tokenCalls.revoke(current.value, options);
    hasHadToken = true;
    discard(current.value);
    await stored?.erase();
  }

  return { get, canRenew: true, discard, revoke };
}

import { tokenPaths } from "../generated/operations.js";
import { race } from "./abort.js";
import { AuthError } from "./errors.js";
import { timeout } from "./http/attempt.js";
import { type Call, parseJson } from "./http/call.js";
import { readEnvelope, replyError } from "./http/envelope.js";
import type { Send, TokenSource } from "./http/transport.js";
import type { CallOptions } from "./input/call-options.js";
import { isRecord, refuser } from "./input/checks.js";
import { type Credentials, type Settings, tidyToken } from "./input/client-options.js";

export interface Auth extends TokenSource {
  revoke: (options: CallOptions) => Promise<void>;
  /** What a call must keep out of its errors, besides its tokens. */
  secrets: readonly string[];
}

interface Token {
  value: string;
  renewAt: number;
}

/** A token call in flight, and how many calls are waiting for it. */
interface Login {
  token: Promise<Token>;
  controller: AbortController;
  waiters: number;
}

const RENEWAL_MARGIN_MS = 60_000;

export function createAuth({ identity, timeoutMs }: Settings, send: Send): Auth {
  if (typeof identity === "object") return clientCredentials(identity, send);
  return {
    secrets: [],
    discard: () => typeof identity === "function",
    async get({ operationId, options }) {
      if (typeof identity === "string") return identity;
      const deadline = timeout(operationId, options.timeoutMs ?? timeoutMs, "token from accessToken()");
      const token = tidyToken(await race(Promise.resolve(identity()), options.signal, deadline));
      return token ?? refuser(operationId, operationId)("accessToken() must give a token of printable ASCII");
    },
    revoke: () =>
      refuser("revokeToken")("revoking needs clientId and clientSecret, and this client has an accessToken"),
  };
}

function formCall(
  operationId: keyof typeof tokenPaths,
  form: Record<string, string>,
  secrets: string[],
  options: CallOptions,
): Call {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = new URLSearchParams(form).toString();
  return { operationId, method: "POST", path: tokenPaths[operationId], headers, body, secrets, options };
}

async function requestToken(
  { clientId, clientSecret, memberCid }: Credentials,
  send: Send,
  signal: AbortSignal,
): Promise<Token> {
  const form = {
    client_id: clientId,
    client_secret: clientSecret,
    ...(memberCid && { member_cid: memberCid }),
    grant_type: "client_credentials",
  };
  const reply = await send(formCall("oauth2AccessToken", form, [clientSecret], { signal }));
  const { status, ok } = reply;
  const isRefusal = status >= 400 && status < 500 && status !== 408 && status !== 429;
  if (!ok) throw replyError(reply, undefined, isRefusal ? AuthError : undefined);

  const json = parseJson(reply.body);
  const { access_token, expires_in } = isRecord(json) ? json : {};
  const value = tidyToken(access_token);
  // The body is not quoted, since it may hold a token in a form that we do not know.
  if (!value) throw replyError(reply, "the reply holds no access token", AuthError);
  // Without a stated lifetime, the token serves until a 401.
  const lifetimeMs = Number(expires_in) > 0 ? Number(expires_in) * 1000 : Infinity;
  return { value, renewAt: Date.now() + lifetimeMs - Math.min(RENEWAL_MARGIN_MS, lifetimeMs / 2) };
}

function clientCredentials(credentials: Credentials, send: Send): Auth {
  const { clientId, clientSecret } = credentials;
  let current: Token | undefined;
  let login: Login | undefined;

  function startLogin(): Login {
    // The login has a signal of its own, so that one caller's abort cannot fail the others.
    const controller = new AbortController();
    const token = requestToken(credentials, send, controller.signal)
      .then((issued) => (current = issued))
      .finally(() => endLogin(controller));
    return { token, controller, waiters: 0 };
  }

  function endLogin(controller: AbortController): void {
    if (login?.controller === controller) login = undefined;
    controller.abort();
  }

  async function joinLogin({ operationId, options: { signal, timeoutMs } }: Call): Promise<string> {
    const shared = (login ??= startLogin());
    shared.waiters++;
    try {
      return (await race(shared.token, signal, timeoutMs ? timeout(operationId, timeoutMs, "token") : undefined)).value;
    } finally {
      if (--shared.waiters === 0) endLogin(shared.controller);
    }
  }

  function discard(token: string): true {
    // Many calls can report one dead token. Only the first may cause a login.
    if (current?.value === token) current = undefined;
    return true;
  }

  async function revoke(options: CallOptions): Promise<void> {
    // A login that fails leaves nothing to revoke, and its own callers get the error.
    if (login) await race(Promise.allSettled([login.token]), options.signal);
    const token = current?.value;
    if (!token) return;
    const basic = btoa(String.fromCharCode(...new TextEncoder().encode(`${clientId}:${clientSecret}`)));
    const call = formCall("oauth2RevokeToken", { token }, [clientSecret, basic, token], options);
    call.headers.authorization = `Basic ${basic}`;
    readEnvelope(await send(call));
    discard(token);
  }

  return {
    secrets: [clientSecret],
    get: (call) => (current && Date.now() < current.renewAt ? current.value : joinLogin(call)),
    discard,
    revoke,
  };
}

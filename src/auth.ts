import { tokenPaths } from "../generated/operations.js";
import { race } from "./abort.js";
import { AuthError } from "./errors.js";
import { inTime } from "./http/attempt.js";
import { type Call, parseJson, type Reply, type Send, type TokenSource } from "./http/call.js";
import { readEnvelope, replyError } from "./http/envelope.js";
import type { CallOptions } from "./input/call-options.js";
import { type Settings, tidyToken } from "./input/client-options.js";
import { type Input, mustFor } from "./input/read.js";

export interface Auth extends TokenSource {
  revoke: (options: CallOptions) => Promise<void>;
}

const RENEWAL_MARGIN_MS = 60_000;

function suppliedToken({ accessToken, timeoutMs }: Settings): Auth {
  return {
    async get(call) {
      if (typeof accessToken !== "function") return accessToken as string;
      const token = await inTime(Promise.resolve(accessToken()), { timeoutMs, ...call }, "token");
      return tidyToken(token) ?? mustFor(call.operationId)("a token", "accessToken()");
    },
    discard: () => typeof accessToken === "function",
    revoke: () => mustFor("revokeToken")("given to revoke a token", "clientId and clientSecret"),
  };
}

function clientCredentials({ clientId = "", clientSecret = "", memberCid }: Settings, send: Send): Auth {
  let token: string | undefined;
  let renewAt = 0;
  /** The token call in flight, and how many calls are waiting for it. */
  let login: { done: Promise<string>; controller: AbortController; waiters: number } | undefined;

  function sendForm(
    operationId: keyof typeof tokenPaths,
    form: Record<string, string>,
    options: Partial<Call>,
  ): Promise<Reply> {
    const headers = { ...options.headers, "content-type": "application/x-www-form-urlencoded" };
    const body = String(new URLSearchParams(form));
    return send({ ...options, operationId, method: "POST", path: tokenPaths[operationId], headers, body });
  }

  async function requestToken(signal: AbortSignal): Promise<string> {
    const form = { client_id: clientId, client_secret: clientSecret, ...(memberCid && { member_cid: memberCid }) };
    const reply = await sendForm("oauth2AccessToken", { ...form, grant_type: "client_credentials" }, { signal });
    if (!reply.ok) throw replyError(reply, undefined, [400, 401, 403].includes(reply.status) ? AuthError : undefined);

    const { access_token, expires_in } = (parseJson(reply.text()) ?? {}) as Input;
    token = tidyToken(access_token);
    // The body is not quoted, since it may hold a token in a form that we do not know.
    if (!token) throw replyError(reply, "it holds no token", AuthError);
    // Without a stated lifetime, the token serves until a 401.
    const lifetimeMs = Number(expires_in) * 1000 || Infinity;
    renewAt = Date.now() + lifetimeMs - Math.min(RENEWAL_MARGIN_MS, lifetimeMs / 2);
    return token;
  }

  async function joinLogin(call: Call): Promise<string> {
    // The login has a signal of its own, so that one caller's abort cannot fail the others.
    const controller = new AbortController();
    const end = (): void => {
      if (login === shared) login = undefined;
      shared.controller.abort();
    };
    const shared: NonNullable<typeof login> = (login ??= {
      done: requestToken(controller.signal).finally(end),
      controller,
      waiters: 0,
    });
    shared.waiters++;
    try {
      return await inTime(shared.done, call, "token");
    } finally {
      if (--shared.waiters === 0) end();
    }
  }

  function discard(refused: string): true {
    // Many calls can report one dead token. Only the first may cause a login.
    if (token === refused) token = undefined;
    return true;
  }

  async function revoke(options: CallOptions): Promise<void> {
    // A login that fails leaves nothing to revoke, and its own callers get the error.
    await race(Promise.allSettled([login?.done]), options.signal);
    const revoked = token;
    if (!revoked) return;
    const basic = btoa(String.fromCharCode(...new TextEncoder().encode(`${clientId}:${clientSecret}`)));
    const headers = { ...options.headers, authorization: `Basic ${basic}` };
    readEnvelope(
      await sendForm("oauth2RevokeToken", { token: revoked }, { ...options, headers, secrets: [basic, revoked] }),
    );
    discard(revoked);
  }

  return { get: (call) => (token && Date.now() < renewAt ? token : joinLogin(call)), discard, revoke };
}

export const createAuth = (settings: Settings, send: Send): Auth =>
  settings.accessToken ? suppliedToken(settings) : clientCredentials(settings, send);

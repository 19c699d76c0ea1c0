// The two requests that carry the client's credentials.
import { tokenOperations } from "../../../generated/service.js";
import { ApiError, AuthError } from "../errors.js";
import { nextCallId, type Pipeline, type Plan, type Subject } from "../http/call.js";
import { hasEmptyBody, parseBody, toBase64 } from "../http/replies/body.js";
import { readEnvelope } from "../http/replies/envelope.js";
import { describeFailure } from "../http/replies/reply-error.js";
import { Redactor } from "../http/secrets/redactor.js";
import { propertyOf } from "../util/json.js";
import type { CallOptions } from "../validation/call-options.js";
import { type ClientCredentials, tidyToken } from "../validation/client-options.js";

export interface IssuedToken {
  value: string;
  issuedAt: number;
  /** Without a stated lifetime this is Infinity, and the token serves until a 401. */
  expiresAt: number;
}

interface TokenCalls {
  issue(signal: AbortSignal): Promise<IssuedToken>;
  revoke(token: string, options: CallOptions): Promise<void>;
}

const REFUSALS = [400, 401, 403];

function subjectHiding(operationId: string, hidden: string[]): Subject {
  const secrets = new Redactor();
  for (const secret of hidden) secrets.add(secret);
  return { operationId, writes: false, secrets };
}

function formPost(path: string, form: Record<string, string>, options: CallOptions): Omit<Plan, "subject" | "expects"> {
  const headers = { ...options.headers, "content-type": "application/x-www-form-urlencoded" };
  const body = new URLSearchParams(form).toString();
  return {
    callId: nextCallId(),
    method: "POST",
    path,
    options: { ...options, headers },
    readBody: () => Promise.resolve(body),
  };
}

export function createTokenCalls({ clientId, clientSecret, memberCid }: ClientCredentials, send: Pipeline): TokenCalls {
  // People swap the two, so the ID is hidden as well.
  const credentials = [clientId, clientSecret];

  async function issue(signal: AbortSignal): Promise<IssuedToken> {
    const { id, path } = tokenOperations.issue;
    const subject = subjectHiding(id, credentials);
    const member = memberCid ? { member_cid: memberCid } : undefined;
    const form = { client_id: clientId, client_secret: clientSecret, ...member, grant_type: "client_credentials" };
    const reply = await send({ ...formPost(path, form, { signal }), subject, expects: "json" });

    const value = tidyToken(propertyOf(reply.json, "access_token"));
    const lifetimeMs = Number(propertyOf(reply.json, "expires_in")) * 1000 || Infinity;
    const issuedAt = Date.now();
    if (value) return { value, issuedAt, expiresAt: issuedAt + lifetimeMs };

    // A successful body is not quoted, since it may hold a token in a form that we do not know.
    const { message, fields } = describeFailure(subject, reply, reply.ok ? "The reply holds no token." : undefined);
    throw reply.ok || REFUSALS.includes(reply.status) ? new AuthError(message, fields) : new ApiError(message, fields);
  }

  async function revoke(token: string, options: CallOptions): Promise<void> {
    const { id, path } = tokenOperations.revoke;
    const basic = toBase64(`${clientId}:${clientSecret}`);
    const subject = subjectHiding(id, [...credentials, basic, token]);
    const headers = { ...options.headers, authorization: `Basic ${basic}` };
    const reply = await send({ ...formPost(path, { token }, { ...options, headers }), subject, expects: "bytes" });

    // OAuth lets a server answer with no body at all.
    if (reply.ok && hasEmptyBody(reply)) return;
    readEnvelope(subject, { ...reply, ...parseBody(reply) });
  }

  return { issue, revoke };
}

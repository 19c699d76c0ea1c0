// One call of a method: through openapi-fetch and its middleware to the pipeline, and back through the envelope.
import { AbortScope } from "./abort.js";
import { parseBody, toBytes } from "./http/body.js";
import { bodyReader, pathWithin, settingsOf, toResponse } from "./http/bridge.js";
import type { Pipeline, Reply, SendOptions, Subject } from "./http/call.js";
import { readEnvelope, withCursorPage } from "./http/envelope.js";
import { Redactor } from "./http/secrets.js";
import type { MethodInit } from "./types/binder.js";
import type { Result } from "./types/calls.js";
import type { Operation } from "./types/rules.js";

export interface Connection {
  baseUrl: string;
  send: Pipeline;
  hasMiddleware: boolean;
}

type FetchResult = { response: Response; error?: unknown };

/** Reads a Response that middleware made. openapi-fetch has already taken the body of a failed one. */
async function toReply({ response, error = "" }: FetchResult): Promise<Reply> {
  const { status, statusText, ok, headers, url } = response;
  const failureText = typeof error === "string" ? error : JSON.stringify(error);
  const reply = { status, statusText, ok, headers, url, bytes: toBytes(ok ? await response.text() : failureText) };
  return { ...reply, ...parseBody(reply) };
}

type CallOpenapiFetch = (init: Omit<MethodInit, "headers" | "parseAs">) => Promise<FetchResult>;

/** Sends a Request down the pipeline. */
type Forward = (request: Request, signal: AbortSignal | undefined, init?: RequestInit) => Promise<Reply>;

let emptyResponse: Response | undefined;

/** Nobody reads the Response, so it is left empty. Copying a page into it would add a third to the cost of a call. */
async function callPlainly(call: CallOpenapiFetch, forward: Forward, signal: AbortSignal | undefined): Promise<Reply> {
  let reply: Reply | undefined;
  async function fetch(request: Request): Promise<Response> {
    reply = await forward(request, signal);
    emptyResponse ??= new Response();
    return emptyResponse;
  }
  const result = await call({ fetch });
  return reply ?? toReply(result);
}

/** Middleware may change the request's settings or its signal, read the Response, or put another in its place. */
async function callThroughMiddleware(
  call: CallOpenapiFetch,
  forward: Forward,
  signal: AbortSignal | undefined,
  subject: Subject,
): Promise<Reply> {
  // A Request keeps a listener on its signal until it is collected, so it gets this one and not the caller's.
  const lifetime = new AbortScope(signal);
  const replies = new Map<Response, Reply>();
  async function fetch(request: Request): Promise<Response> {
    lifetime.follow(request.signal);
    const reply = await forward(request, lifetime.signal, settingsOf(request));
    const response = toResponse(reply, subject);
    replies.set(response, reply);
    return response;
  }
  try {
    const result = await call({ fetch, signal: lifetime.signal });
    return replies.get(result.response) ?? (await toReply(result));
  } finally {
    lifetime.release();
  }
}

export async function invoke(
  { baseUrl, send, hasMiddleware }: Connection,
  operation: Operation,
  options: SendOptions,
  callOpenapiFetch: (init: MethodInit) => Promise<FetchResult>,
): Promise<Result<unknown>> {
  const { id: operationId, writes, scope, input, paging } = operation;
  const subject: Subject = { operationId, writes, scope, secrets: new Redactor() };
  const headers =
    "body" in input.properties ? { ...options.headers, "content-type": "application/json" } : options.headers;
  // The pipeline parses the body, and "stream" keeps openapi-fetch from doing so again.
  const call: CallOpenapiFetch = ({ fetch, signal }) => callOpenapiFetch({ fetch, signal, headers, parseAs: "stream" });
  const forward: Forward = (request, signal, init) =>
    send({
      subject,
      options: { ...options, signal, headers: Object.fromEntries(request.headers) },
      method: request.method,
      path: pathWithin(baseUrl, request, operationId),
      readBody: bodyReader(request, subject),
      expects: "json",
      init,
    });

  try {
    const reply = await (hasMiddleware ? callThroughMiddleware : callPlainly)(call, forward, options.signal, subject);
    const envelope = readEnvelope(subject, reply);
    return paging?.kind === "cursor" ? withCursorPage(envelope) : envelope;
  } catch (error) {
    // openapi-fetch loses an abort's reason if it is falsy.
    options.signal?.throwIfAborted();
    throw error;
  }
}

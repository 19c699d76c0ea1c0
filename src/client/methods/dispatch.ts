// The one way into the pipeline: through openapi-fetch and its middleware.
// `raw` calls `dispatch`. The methods and `request` call `invoke`, which adds a reply that has been read whole.
// The objects of a call begin with a field, not a spread, since Node 20 is slow to add fields to a copy.
import type { Client as FetchClient } from "openapi-fetch";
import type { paths } from "../../../generated/schema.js";
import { nextCallId, type Pipeline, type Plan, type SendOptions, type Subject } from "../http/call.js";
import { signalForFetch } from "../http/platform.js";
import { parseBody, readBytes, toBytes } from "../http/replies/body.js";
import { replyError } from "../http/replies/reply-error.js";
import type { Reply } from "../http/replies/reply.js";
import type { DispatchInit, FetchResult, MethodInit } from "../types/binder.js";
import type { Middleware } from "../types/middleware.js";
import { AbortScope, noop, untilAborted } from "../util/abort.js";
import { type Fields, propertyOf } from "../util/json.js";
import { bodyReader, pathWithin, settingsOf, toResponse, withCallDetails } from "./fetch-adapter.js";

/** One customer's way to the service. */
export interface Connection {
  baseUrl: string;
  http: FetchClient<paths>;
  send: Pipeline;
  middleware: readonly Middleware[];
  memberCid: string | undefined;
  /** A hash of the API client's ID. A client that has only a token does not know it. */
  apiClient: string | undefined;
}

interface Dispatch extends Pick<Plan, "subject" | "method" | "expects" | "fetch" | "init"> {
  options: Omit<SendOptions, "headers">;
  /** Whether the caller gets the Response itself. */
  returnsResponse: boolean;
}

let emptyResponse: Response | undefined;

/** Returns what openapi-fetch did, and the reply behind it unless middleware put a Response of its own there. */
export async function dispatch(
  { baseUrl, send, middleware }: Connection,
  { subject, options: { signal, ...limits }, method, init, returnsResponse, ...transport }: Dispatch,
  callOpenapiFetch: (init: DispatchInit) => Promise<FetchResult>,
): Promise<{ result: FetchResult; reply: Reply | undefined }> {
  const { operationId } = subject;
  const callId = nextCallId();
  // Where nobody sees the Request or the Response, they get no signal and no body, which saves a third of a call's cost.
  const isExposed = returnsResponse || middleware.length > 0;
  // A Request keeps a listener on its signal until it is collected, so it gets this one and not the caller's.
  const lifetime = isExposed ? new AbortScope(signal) : undefined;
  const replies = new Map<Response, Reply>();
  let streamClosed: Promise<void> | undefined;

  async function fetch(request: Request): Promise<Response> {
    lifetime?.follow(request.signal);
    const reply = await send({
      callId,
      ...transport,
      subject: request.method === method ? subject : { ...subject, writes: request.method !== "GET" },
      options: { signal: lifetime?.signal ?? signal, headers: Object.fromEntries(request.headers), ...limits },
      method: request.method,
      path: pathWithin(baseUrl, request, operationId),
      readBody: bodyReader(request, subject),
      init: isExposed ? { ...init, ...settingsOf(request) } : init,
    });
    const response = isExposed ? toResponse(reply, subject) : (emptyResponse ??= new Response());
    replies.set(response, reply);
    streamClosed = reply.stream?.closed;
    return response;
  }

  try {
    const work = callOpenapiFetch({
      fetch,
      signal: lifetime && signalForFetch(lifetime.signal),
      middleware: middleware.map((entry) => withCallDetails(entry, { operationId, callId })),
    });
    // The pipeline obeys the signal by itself, but middleware need not.
    const result = await (middleware.length > 0 ? untilAborted(work, signal) : work);
    return { result, reply: replies.get(result.response) };
  } catch (error) {
    // For `raw`, openapi-fetch parses the body. Its own error would quote that, and not say whether a write ran.
    const [unparsed] = [...replies.values()].filter(({ ok, json }) => ok && json === undefined);
    throw unparsed && propertyOf(error, "name") === "SyntaxError" ? replyError(subject, unparsed) : error;
  } finally {
    if (streamClosed) void streamClosed.then(() => lifetime?.release());
    else lifetime?.release();
  }
}

interface Invocation {
  subject: Subject;
  method: string;
  hasBody: boolean;
  options: SendOptions;
  expects: "json" | "bytes";
}

type CallOpenapiFetch = (init: MethodInit) => Promise<FetchResult>;

/** openapi-fetch's `request`, for a path that is known only at run time. */
export type RequestAnyPath = (method: string, path: string, init: object) => Promise<FetchResult>;

export function callPath(
  { http }: Connection,
  { method, path }: { method: string; path: string },
  { query, body }: { query: Fields; body: unknown },
): CallOpenapiFetch {
  return (init) => (http.request as RequestAnyPath)(method, path, { ...init, params: { query }, body });
}

/** Reads a Response that middleware made. openapi-fetch has already taken the body of a failed one. */
async function toReply({ response, error = "" }: FetchResult): Promise<Reply> {
  const { status, statusText, ok, headers, url } = response;
  const failureText = typeof error === "string" ? error : JSON.stringify(error);
  const bytes = ok ? await readBytes(response, noop) : toBytes(failureText);
  const reply = { status, statusText, ok, headers, url, bytes };
  return { ...reply, ...parseBody(reply) };
}

export async function invoke(
  connection: Connection,
  { subject, method, hasBody, options: { headers: given, ...options }, expects }: Invocation,
  callOpenapiFetch: CallOpenapiFetch,
): Promise<Reply> {
  const headers = hasBody ? { ...given, "content-type": "application/json" } : given;
  try {
    const { result, reply } = await dispatch(
      connection,
      { subject, method, options, expects, returnsResponse: false },
      // The pipeline parses the body, and "stream" keeps openapi-fetch from doing so again.
      (init) => callOpenapiFetch({ method, headers, parseAs: "stream", ...init }),
    );
    return reply ?? (await untilAborted(toReply(result), options.signal));
  } catch (error) {
    // openapi-fetch loses an abort's reason if it is falsy.
    options.signal?.throwIfAborted();
    throw error;
  }
}

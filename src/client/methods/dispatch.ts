// The one way into the pipeline: through openapi-fetch and its middleware. The methods, `raw` and `request` all take it.
import type { Client as FetchClient } from "openapi-fetch";
import type { paths } from "../../../generated/schema.js";
import { AbortScope } from "../util/abort.js";
import { bodyReader, pathWithin, settingsOf, toResponse, withCallDetails } from "./fetch-adapter.js";
import { nextCallId, type Pipeline, type Plan } from "../http/plan.js";
import { signalForFetch } from "../http/platform.js";
import type { Reply } from "../http/replies/reply.js";
import type { DispatchInit, FetchResult } from "../types/binder.js";
import type { Middleware } from "../types/middleware.js";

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

export interface Dispatch extends Pick<Plan, "subject" | "options" | "method" | "expects" | "fetch" | "init"> {
  /** Whether the caller gets the Response itself. */
  returnsResponse: boolean;
}

let emptyResponse: Response | undefined;

/** Returns what openapi-fetch did, and the reply behind it unless middleware put a Response of its own there. */
export async function dispatch(
  { baseUrl, send, middleware }: Connection,
  { subject, options, method, init, returnsResponse, ...transport }: Dispatch,
  callOpenapiFetch: (init: DispatchInit) => Promise<FetchResult>,
): Promise<{ result: FetchResult; reply: Reply | undefined }> {
  const { operationId } = subject;
  const callId = nextCallId();
  // Where nobody sees the Request or the Response, they get no signal and no body, which saves a third of a call's cost.
  const isExposed = returnsResponse || middleware.length > 0;
  // A Request keeps a listener on its signal until it is collected, so it gets this one and not the caller's.
  const lifetime = isExposed ? new AbortScope(options.signal) : undefined;
  const replies = new Map<Response, Reply>();
  let streamClosed: Promise<void> | undefined;

  async function fetch(request: Request): Promise<Response> {
    lifetime?.follow(request.signal);
    const reply = await send({
      ...transport,
      callId,
      subject: request.method === method ? subject : { ...subject, writes: request.method !== "GET" },
      options: { ...options, signal: lifetime?.signal ?? options.signal, headers: Object.fromEntries(request.headers) },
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
    const result = await callOpenapiFetch({
      fetch,
      signal: lifetime && signalForFetch(lifetime.signal),
      middleware: middleware.map((entry) => withCallDetails(entry, { operationId, callId })),
    });
    return { result, reply: replies.get(result.response) };
  } finally {
    if (streamClosed) void streamClosed.then(() => lifetime?.release());
    else lifetime?.release();
  }
}

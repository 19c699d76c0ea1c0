// The call of a method or of `client.request`, which gives a reply that has been read whole.
import { noop } from "../util/abort.js";
import { type Connection, dispatch } from "./dispatch.js";
import { parseBody, readBytes, toBytes } from "../http/replies/body.js";
import type { SendOptions, Subject } from "../http/plan.js";
import type { Reply } from "../http/replies/reply.js";
import type { Fields } from "../util/json.js";
import type { FetchResult, MethodInit } from "../types/binder.js";

export interface Invocation {
  subject: Subject;
  method: string;
  hasBody: boolean;
  options: SendOptions;
  expects: "json" | "bytes";
}

export type CallOpenapiFetch = (init: MethodInit) => Promise<FetchResult>;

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
  { subject, method, hasBody, options, expects }: Invocation,
  callOpenapiFetch: CallOpenapiFetch,
): Promise<Reply> {
  const headers = hasBody ? { ...options.headers, "content-type": "application/json" } : options.headers;
  try {
    const { result, reply } = await dispatch(
      connection,
      { subject, method, options, expects, returnsResponse: false },
      // The pipeline parses the body, and "stream" keeps openapi-fetch from doing so again.
      (init) => callOpenapiFetch({ ...init, headers, parseAs: "stream" }),
    );
    return reply ?? (await toReply(result));
  } catch (error) {
    // openapi-fetch loses an abort's reason if it is falsy.
    options.signal?.throwIfAborted();
    throw error;
  }
}

// The end of the pipeline: one request and its reply, within a time and a size.
import { ApiError, TimeoutError, timeoutError, ValidationError } from "../../errors.js";
import { AbortScope } from "../../util/abort.js";
import type { Transport } from "../../validation/client-options.js";
import type { Call, Send } from "../call.js";
import { cacheBypass, isFrameworkSignal, sentOnlyOnce, signalForFetch } from "../platform.js";
import { NO_BYTES, parseBody, readBytes, streamBytes } from "../replies/body.js";
import { replyError } from "../replies/reply-error.js";
import type { Reply } from "../replies/reply.js";
import { connectionError } from "./connection-error.js";

async function readReply(response: Response, call: Call, maxBytes: number): Promise<Reply> {
  const { subject, expects, method } = call.plan;
  const { status, statusText = "", ok, headers } = response;
  const reply: Reply = { status, statusText, ok, headers, url: call.url, bytes: NO_BYTES };
  if (method === "HEAD") return reply;

  const checkSize = (size: number): void => {
    if (size > maxBytes) throw replyError(subject, reply, `The reply is larger than maxResponseBytes, ${maxBytes}.`);
  };
  checkSize(Number(headers.get("content-length")));
  if (ok && expects === "stream") return { ...reply, stream: streamBytes(response, checkSize, call.signal) };

  reply.bytes = await readBytes(response, checkSize);
  return ok && expects === "json" ? Object.assign(reply, parseBody(reply)) : reply;
}

export function createAttempt(transport: Transport): Send {
  async function exchange(call: Call, signal: AbortSignal): Promise<Reply> {
    // `fetch` is taken out first, since a browser's refuses to be called as another object's method.
    const { fetch = transport.fetch, init, method, readBody, subject } = call.plan;
    const body = await readBody();
    signal.throwIfAborted();
    const response = await fetch(call.url, {
      method,
      ...cacheBypass(init),
      ...init,
      headers: call.headers,
      ...(subject.writes ? sentOnlyOnce(body) : { body }),
      redirect: "manual",
      signal: signalForFetch(signal),
    });
    return readReply(response, call, transport.maxResponseBytes);
  }

  return async (call) => {
    const { operationId, writes } = call.plan.subject;
    const scope = new AbortScope(call.signal);
    scope.abortAfter(call.timeoutMs, () => timeoutError(operationId, "complete reply", call.timeoutMs, writes));
    try {
      return { kind: "reply", reply: await scope.race(exchange(call, scope.signal)) };
    } catch (error) {
      // This frees the socket of a body that was not read to its end.
      scope.abort();
      call.signal?.throwIfAborted();
      if (error instanceof ApiError || error instanceof ValidationError || isFrameworkSignal(error)) throw error;
      const reason: unknown = scope.signal.reason;
      return { kind: "failure", error: reason instanceof TimeoutError ? reason : connectionError(call, error) };
    } finally {
      scope.release();
    }
  };
}

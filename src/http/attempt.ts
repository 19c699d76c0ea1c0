// One request and its whole reply, within a time and a size.
import { race } from "../abort.js";
import { ConnectionError, ContainerSecurityError, TimeoutError } from "../errors.js";
import type { Settings } from "../input/client-options.js";
import type { Call, Reply } from "./call.js";
import { asSentence, replyError } from "./envelope.js";
import { holdsSecret, redactorFor } from "./secrets.js";

const utf8 = new TextDecoder();

/** Waits for `work` until the call's signal or its time limit ends the wait. */
export function inTime<Value>(
  work: Promise<Value>,
  { operationId, signal, timeoutMs }: Call,
  awaited: string,
  outcomeUnknown = false,
): Promise<Value> {
  return race(work, signal, timeoutMs, () => {
    const message = `${operationId} got no ${awaited} within ${timeoutMs} ms.`;
    throw new TimeoutError(message, { operationId, cause: new DOMException(message, "TimeoutError"), outcomeUnknown });
  });
}

async function readReply(response: Response, call: Call & Settings): Promise<Reply> {
  const { status, ok, headers, body } = response;
  let text = "";
  const reply = { status, ok, headers, call, text: () => text };
  const checkSize = (size: number): void => {
    if (size > call.maxResponseBytes)
      throw replyError(reply, `it is larger than maxResponseBytes, ${call.maxResponseBytes}`);
  };

  checkSize(Number(headers.get("content-length")));
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  text = utf8.decode(bytes);
  return reply;
}

function connectionError(call: Call, thrown: unknown): ConnectionError {
  const { operationId, writes = false } = call;
  const redact = redactorFor(call);
  // Node's fetch says only "fetch failed", and keeps the reason one level down.
  const reason = redact([thrown, (thrown as Error | undefined)?.cause].filter(Boolean).join(": "));
  const cause = holdsSecret(thrown, redact) ? new Error(reason) : thrown;
  const message = `${operationId} got no complete reply: ${asSentence(reason)}`;
  return new ConnectionError(message, { operationId, cause, outcomeUnknown: writes });
}

export async function attempt(call: Call & Settings, url: string, token: string | undefined): Promise<Reply> {
  // `fetch` is taken out first, since a browser's refuses to be called as another object's method.
  const { fetch, method, body, signal } = call;
  const headers = token ? Object.assign({}, call.headers, { authorization: `Bearer ${token}` }) : call.headers;
  const controller = new AbortController();
  const exchange = async (): Promise<Reply> =>
    readReply(await fetch(url, { method, headers, body, redirect: "manual", signal: controller.signal }), call);
  try {
    signal?.throwIfAborted();
    // The race also ends the wait for a custom fetch that ignores its signal.
    return await inTime(exchange(), call, "complete reply", call.writes);
  } catch (error) {
    controller.abort();
    signal?.throwIfAborted();
    throw error instanceof ContainerSecurityError ? error : connectionError(call, error);
  }
}

// One request and its whole reply, within a time and a size.
import { type Deadline, race } from "../abort.js";
import { ApiError, ConnectionError, TimeoutError } from "../errors.js";
import type { Settings } from "../input/client-options.js";
import { type Call, Reply } from "./call.js";
import { asSentence, replyError, shorten } from "./envelope.js";
import { redactCause, redactorFor } from "./secrets.js";

const utf8 = new TextDecoder();

export function timeout(operationId: string, ms: number, awaited: string, outcomeUnknown = false): Deadline<never> {
  const expire = (): never => {
    const cause = new DOMException(`Timed out after ${ms} ms`, "TimeoutError");
    throw new TimeoutError(`${operationId} got no ${awaited} within ${ms} ms.`, { operationId, cause, outcomeUnknown });
  };
  return { ms, expire };
}

function concatenate(chunks: Uint8Array[], size: number): Uint8Array {
  if (chunks.length === 1 && chunks[0]) return chunks[0];
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** Gives the body as text, or nothing as soon as it proves larger than `maxBytes`. */
async function readBody(
  { body, headers }: Response,
  maxBytes: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (Number(headers.get("content-length")) > maxBytes) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes || signal.aborted) return undefined;
    chunks.push(chunk);
  }
  return utf8.decode(concatenate(chunks, size));
}

async function exchange(
  settings: Settings,
  call: Call,
  url: string,
  init: RequestInit & { signal: AbortSignal },
): Promise<Reply> {
  // Taken out first, since a browser's fetch refuses to be called as another object's method.
  const { fetch, maxResponseBytes } = settings;
  const response = await fetch(url, init);
  const body = await readBody(response, maxResponseBytes, init.signal);
  if (body !== undefined) return new Reply(response, call, body);
  throw replyError(new Reply(response, call, ""), `the reply is larger than maxResponseBytes, ${maxResponseBytes}`);
}

function connectionError(call: Call, url: string, thrown: unknown): ConnectionError {
  const { operationId, writes = false } = call;
  const cause = redactCause(thrown, redactorFor(call));
  // Node's fetch says only "fetch failed", and keeps the reason one level down.
  const reasons = [cause, (cause as Error | undefined)?.cause].map((link) =>
    link instanceof Error ? link.message : "",
  );
  const reason = shorten(reasons.filter(Boolean).join(": ")) || "the connection failed";
  const message = `${operationId} got no complete reply from ${new URL(url).origin}: ${asSentence(reason)}`;
  return new ConnectionError(message, { operationId, cause, outcomeUnknown: writes });
}

export async function attempt(settings: Settings, call: Call, url: string, token: string | undefined): Promise<Reply> {
  const { signal, timeoutMs = settings.timeoutMs } = call.options;
  signal?.throwIfAborted();
  const headers = { accept: "application/json", ...settings.headers, ...call.options.headers, ...call.headers };
  const controller = new AbortController();
  const init = {
    method: call.method,
    headers: token === undefined ? headers : { ...headers, authorization: `Bearer ${token}` },
    body: call.body,
    redirect: "manual" as const,
    signal: controller.signal,
  };
  try {
    // The race also ends the wait for a custom fetch that ignores its signal.
    const deadline = timeout(call.operationId, timeoutMs, "complete reply", call.writes);
    return await race(exchange(settings, call, url, init), signal, deadline);
  } catch (error) {
    controller.abort();
    signal?.throwIfAborted();
    throw error instanceof TimeoutError || error instanceof ApiError ? error : connectionError(call, url, error);
  }
}

import { type Handle, readBody } from "./gateway/messages.js";

export type SandboxFetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** Safari's streams are not async iterable, and Firefox's requests have no stream. */
async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  const reader = request.body?.getReader();
  if (!reader) {
    yield new Uint8Array(await request.arrayBuffer());
    return;
  }
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** What Node's own fetch rejects with when the other side closes the connection. */
const disconnection = (): TypeError =>
  new TypeError("fetch failed", { cause: Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" }) });

/** A `fetch` that answers from the sandbox, whatever the host, and opens no socket. */
export function createFetch(handle: Handle): SandboxFetch {
  return async (input, init) => {
    // A test runner can replace AbortSignal with a class that Request refuses.
    const request = new Request(input, { ...init, signal: null });
    const { method } = request;
    const signal = init?.signal ?? (input instanceof Request ? input : request).signal;
    const { pathname, search } = new URL(request.url);
    const headers = Object.fromEntries(request.headers);
    try {
      const body = await readBody(chunksOf(request));
      signal.throwIfAborted();
      const reply = await handle({ method, target: pathname + search, headers, body, signal });
      if (!reply) throw disconnection();
      return new Response(reply.body, reply);
    } catch (error) {
      // A real fetch rejects with the signal's own reason.
      signal.throwIfAborted();
      throw error;
    }
  };
}

import { type Handle, readBody } from "./gateway/messages.js";

export type SandboxFetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** A `fetch` that answers from the sandbox, whatever the host, and opens no socket. */
export function createFetch(handle: Handle): SandboxFetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { method, signal } = request;
    const { pathname, search } = new URL(request.url);
    const headers = Object.fromEntries(request.headers);
    try {
      const body = await readBody(request.body);
      signal.throwIfAborted();
      const reply = await handle({ method, target: pathname + search, headers, body, signal });
      return new Response(reply.body, reply);
    } catch (error) {
      // A real fetch rejects with the signal's own reason. Reading it here also keeps the request from being collected.
      request.signal.throwIfAborted();
      throw error;
    }
  };
}

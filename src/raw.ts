// client.raw: openapi-fetch as it comes, with real Requests and Responses, over the client's transport.
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import type { paths } from "../generated/schema.js";
import { linkedTo } from "./abort.js";
import type { Send } from "./http/call.js";
import { redactReply } from "./http/secrets.js";
import { mustFor } from "./input/read.js";
import type { BoundOperation } from "./invoke.js";

export type RawClient = FetchClient<paths>;

const unlinkers = new WeakMap<Request, () => void>();

/** A plain Request keeps a listener on the caller's signal until it is collected. This one can let go at once. */
function linkedRequest(url: string, init: RequestInit): Request {
  const [{ signal }, unlink] = linkedTo(init.signal);
  const request = new Request(url, { ...init, signal });
  unlinkers.set(request, unlink);
  return request;
}

export function createRawClient(baseUrl: string, known: BoundOperation[], send: Send): RawClient {
  async function forward(request: Request): Promise<Response> {
    const { method, url, signal } = request;
    // openapi-fetch lets a call choose its own base URL, and the token must not follow it there.
    if (!url.startsWith(`${baseUrl}/`)) mustFor("raw")(baseUrl, "baseUrl");
    const path = url.slice(baseUrl.length);
    const operation = known.find((candidate) => candidate.method === method && candidate.path === path.split("?")[0]);
    const { operationId, writes } = operation ?? { operationId: "raw", writes: method !== "GET" };
    const body = (await request.text()) || undefined;

    const reply = await send({
      operationId,
      method,
      path,
      headers: Object.fromEntries(request.headers),
      body,
      writes,
      signal,
    });
    const [text, headers] = reply.ok ? [reply.text(), reply.headers] : redactReply(reply);
    // A browser reports a redirect as status 0, which no Response can be given.
    return reply.status ? new Response(text || null, { status: reply.status, headers }) : Response.error();
  }

  return createFetchClient<paths>({
    baseUrl,
    Request: linkedRequest as unknown as typeof Request,
    fetch: (request) => forward(request).finally(unlinkers.get(request)),
  });
}

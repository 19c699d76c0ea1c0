// client.raw: openapi-fetch as it comes, with real Requests and Responses, over the client's transport.
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import { operations } from "../generated/operations.js";
import type { Operation } from "../generated/rules.js";
import type { paths } from "../generated/schema.js";
import { onAbort } from "./abort.js";
import type { Dispatch, Reply } from "./http/call.js";
import { redactReply } from "./http/secrets.js";
import { refuser } from "./input/checks.js";

export type RawClient = FetchClient<paths>;

const BODILESS_STATUSES = [204, 205, 304];

const unsubscribers = new WeakMap<Request, () => void>();

/** A plain Request keeps a listener on the caller's signal until it is collected. This one can let go at once. */
function releasableRequest(url: string, { signal, ...init }: RequestInit): Request {
  if (!signal) return new Request(url, init);
  const controller = new AbortController();
  const request = new Request(url, { ...init, signal: controller.signal });
  const unsubscribe = onAbort(signal, () => controller.abort(signal.reason));
  unsubscribers.set(request, unsubscribe);
  return request;
}

function findOperation(method: string, path: string): [id: string, Operation] | undefined {
  const all = Object.values(operations).flatMap((group) => Object.entries(group));
  return all.find(([, operation]) => operation.method === method && operation.path === path);
}

function toResponse(reply: Reply): Response {
  const { status } = reply;
  // A browser reports a redirect as status 0, which no Response can be given.
  if (status === 0) return Response.error();
  const { headers, text } = reply.ok ? { headers: reply.headers, text: reply.body } : redactReply(reply);
  return new Response(BODILESS_STATUSES.includes(status) ? null : text, { status, headers });
}

export function createRawClient(baseUrl: string, dispatch: Dispatch): RawClient {
  async function send(request: Request): Promise<Response> {
    const { method, url, signal } = request;
    // openapi-fetch lets a call choose its own base URL, and the token must not follow it there.
    if (!url.startsWith(`${baseUrl}/`)) refuser("raw")(`a request to ${new URL(url).origin} is not under ${baseUrl}`);
    const path = url.slice(baseUrl.length);
    const [route = path] = path.split("?");
    const [operationId = `${method} ${route}`, operation] = findOperation(method, route) ?? [];
    const writes = operation ? operation.writes : method !== "GET" && method !== "HEAD";
    const body = request.body ? await request.text() : undefined;
    const headers = Object.fromEntries(request.headers);
    return toResponse(await dispatch({ operationId, method, path, headers, body, writes, options: { signal } }));
  }

  return createFetchClient<paths>({
    baseUrl,
    Request: releasableRequest as unknown as typeof Request,
    fetch: (request) => send(request).finally(unsubscribers.get(request)),
  });
}

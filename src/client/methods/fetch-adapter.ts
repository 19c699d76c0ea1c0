// Between openapi-fetch, which deals in Requests and Responses, and the pipeline, which must be able to send twice.
import type { Middleware as FetchMiddleware } from "openapi-fetch";
import type { Plan, Subject } from "../http/call.js";
import type { Bytes, Reply } from "../http/replies/reply.js";
import { redactReply } from "../http/secrets/redactor.js";
import type { Middleware, MiddlewareContext } from "../types/middleware.js";
import { ArgumentPath } from "../validation/values.js";

const STATUSES_WITHOUT_BODY = [204, 205, 304];

/** A call or a middleware can choose its own URL, and the token must not follow it elsewhere. */
export function pathWithin(baseUrl: string, { url }: Request, operationId: string): string {
  if (url.startsWith(`${baseUrl}/`)) return url.slice(baseUrl.length);
  throw new ArgumentPath(operationId).error(`the request's URL must be under the client's baseUrl, ${baseUrl}.`);
}

/** Text stays a string, which every `fetch` takes. Anything else keeps its bytes. */
function toBody(bytes: Bytes): string | Bytes {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

/** A Request's body can be read only once, so the first reading is kept for retries. */
export function bodyReader(request: Request, { operationId, secrets }: Subject): Plan["readBody"] {
  async function read(): Promise<string | Bytes | undefined> {
    if (request.body === null) return undefined;
    if (request.bodyUsed || request.body?.locked) {
      throw new ArgumentPath(operationId).error(
        "middleware has used up the request's body. Read request.clone() instead.",
      );
    }
    // A polyfilled Request has no `body`, and may be able to give only text.
    const body = request.body ? toBody(new Uint8Array(await request.arrayBuffer())) : await request.text();
    if (typeof body === "string") secrets.addPasswordsIn(body);
    return body || undefined;
  }

  let reading: ReturnType<typeof read> | undefined;
  return () => {
    reading ??= read();
    return reading;
  };
}

const FETCH_SETTINGS = ["cache", "credentials", "integrity", "keepalive", "mode", "referrer", "referrerPolicy"];

let plainRequest: Request | undefined;

/** The settings in which a request differs from a plain one. Some runtimes refuse the others, even at their defaults. */
export function settingsOf(request: Request): RequestInit {
  plainRequest ??= new Request("https://example.com/");
  const plain = plainRequest;
  // openapi-fetch copies the settings that it does not know, such as Next.js's `next`, onto the request.
  const added = Object.keys(request).filter((name) => !(name in plain) && !name.startsWith("_"));
  const changed = FETCH_SETTINGS.filter((name) => Reflect.get(request, name) !== Reflect.get(plain, name));
  return Object.fromEntries([...added, ...changed].map((name) => [name, Reflect.get(request, name)]));
}

/** A failed reply is redacted, since middleware and users of the raw client see it. */
export function toResponse(original: Reply, { secrets }: Subject): Response {
  const { status, statusText, headers, url, bytes, stream } = original.ok ? original : redactReply(original, secrets);
  // A browser reports a redirect as status 0, which no Response can be given.
  if (status === 0) return Response.error();

  const hasBody = (stream !== undefined || bytes.length > 0) && !STATUSES_WITHOUT_BODY.includes(status);
  const response = new Response(hasBody ? (stream?.body ?? bytes) : null, { status, statusText, headers });
  return Object.defineProperty(response, "url", { value: url });
}

export function withCallDetails(
  middleware: Middleware,
  details: Pick<MiddlewareContext, "operationId" | "callId">,
): FetchMiddleware {
  return {
    onRequest: async (context) => (await middleware.onRequest?.({ ...context, ...details })) ?? undefined,
    onResponse: async (context) => (await middleware.onResponse?.({ ...context, ...details })) ?? undefined,
    onError: async (context) => (await middleware.onError?.({ ...context, ...details })) ?? undefined,
  };
}

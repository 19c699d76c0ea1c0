// client.raw: openapi-fetch as it comes, with the pipeline as its `fetch`.
import type { ParseAs } from "openapi-fetch";
import { allOperations } from "../../../generated/operations.js";
import { forCaller } from "../errors.js";
import type { Plan, Subject } from "../http/call.js";
import { Redactor } from "../http/secrets/redactor.js";
import type { FetchResult } from "../types/binder.js";
import type { Middleware } from "../types/middleware.js";
import type { RawClient } from "../types/raw.js";
import { readMiddleware } from "../validation/client-options.js";
import { ArgumentPath } from "../validation/values.js";
import { type Connection, dispatch, type RequestAnyPath } from "./dispatch.js";

/** The settings of a raw call that concern the pipeline. The others pass to openapi-fetch untouched. */
interface RawInit {
  fetch?: (request: Request) => Promise<Response>;
  signal?: AbortSignal | null;
  parseAs?: ParseAs;
  cache?: RequestCache;
  middleware?: Middleware[];
}

const VERBS = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"];
const EXPECTATIONS: Partial<Record<ParseAs, Plan["expects"]>> = { json: "json", stream: "stream" };

function subjectOf(method: string, target: string): Subject {
  const [path] = target.split("?");
  const known = allOperations.find((operation) => operation.method === method && operation.path === path);
  return { operationId: known?.id ?? "raw", writes: known?.writes ?? method !== "GET", secrets: new Redactor() };
}

async function sendRaw(connection: Connection, method: string, path: string, init: RawInit): Promise<FetchResult> {
  const { fetch: ownFetch, signal, parseAs = "json", cache, middleware = [] } = init;
  const { result } = await dispatch(
    { ...connection, middleware: [...connection.middleware, ...middleware] },
    {
      subject: subjectOf(method, path),
      method,
      options: { signal: signal ?? undefined },
      expects: EXPECTATIONS[parseAs] ?? "bytes",
      fetch: ownFetch && ((url, settings) => ownFetch(new Request(url, settings))),
      init: cache && { cache },
      returnsResponse: true,
    },
    (settings) => (connection.http.request as RequestAnyPath)(method, path, { ...init, ...settings }),
  );
  return result;
}

export function createRawClient(connection: Connection): RawClient {
  // A list of its own, so that `raw.use()` affects `raw` alone.
  let { middleware } = connection;

  const request = (method: string, path: string, init?: RawInit): Promise<FetchResult> =>
    forCaller(connection.memberCid, () =>
      sendRaw({ ...connection, middleware }, method.toUpperCase(), path, init ?? {}),
    );

  function use(...added: Middleware[]): void {
    middleware = [...middleware, ...readMiddleware(added.filter(Boolean), new ArgumentPath("raw.use", "middleware"))];
  }

  function eject(...removed: Middleware[]): void {
    for (const entry of removed) {
      if (middleware.includes(entry)) middleware = middleware.toSpliced(middleware.indexOf(entry), 1);
    }
  }

  // The wrapper takes any path, and users still get openapi-fetch's own types.
  const verbs = VERBS.map((verb) => [verb, (path: string, init?: RawInit) => request(verb, path, init)]);
  return { ...Object.fromEntries(verbs), request, use, eject } as RawClient;
}

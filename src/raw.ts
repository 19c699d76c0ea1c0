// client.raw: openapi-fetch as it comes, with the pipeline as its `fetch`.
import type { Client as FetchClient, ParseAs } from "openapi-fetch";
import { operations } from "../generated/operations.js";
import type { paths } from "../generated/schema.js";
import { AbortScope } from "./abort.js";
import { bodyReader, pathWithin, settingsOf, toResponse } from "./http/bridge.js";
import type { Plan, Subject } from "./http/call.js";
import { Redactor } from "./http/secrets.js";
import type { Connection } from "./invoke.js";
import type { Fetch } from "./types/options.js";

export type RawClient = FetchClient<paths>;

/** The settings of a raw call that concern the pipeline. The others pass to openapi-fetch untouched. */
interface RawInit {
  fetch?: (request: Request) => Promise<Response>;
  signal?: AbortSignal | null;
  parseAs?: ParseAs;
}

type RawRequest = (method: string, path: string, init?: RawInit) => Promise<unknown>;

const VERBS = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"];
const EXPECTATIONS: Partial<Record<ParseAs, Plan["expects"]>> = { json: "json", stream: "stream" };

function subjectOf(method: string, target: string): Subject {
  const [path] = target.split("?");
  const known = Object.values(operations).find((operation) => operation.method === method && operation.path === path);
  return { operationId: known?.id ?? "raw", writes: known?.writes ?? method !== "GET", secrets: new Redactor() };
}

export function createRawClient(fetchClient: RawClient, { baseUrl, send }: Connection): RawClient {
  // The wrapper adds to any call's settings, whatever its path, and users still get openapi-fetch's own types.
  const requestAnyPath = fetchClient.request as RawRequest;

  const request: RawRequest = async (method, schemaPath, init = {}) => {
    const { fetch: ownFetch, signal, parseAs = "json" } = init;
    const fetch: Fetch | undefined = ownFetch && ((url, settings) => ownFetch(new Request(url, settings)));
    // A Request keeps a listener on its signal until it is collected, so it gets this one and not the caller's.
    const lifetime = new AbortScope(signal);
    let streamClosed: Promise<void> | undefined;

    async function forward(outgoing: Request): Promise<Response> {
      lifetime.follow(outgoing.signal);
      const path = pathWithin(baseUrl, outgoing, "raw");
      const subject = subjectOf(outgoing.method, path);
      const reply = await send({
        subject,
        options: { signal: lifetime.signal, headers: Object.fromEntries(outgoing.headers) },
        method: outgoing.method,
        path,
        readBody: bodyReader(outgoing, subject),
        expects: EXPECTATIONS[parseAs] ?? "bytes",
        init: settingsOf(outgoing),
        fetch,
      });
      streamClosed = reply.stream?.closed;
      return toResponse(reply, subject);
    }

    try {
      return await requestAnyPath(method, schemaPath, { ...init, fetch: forward, signal: lifetime.signal });
    } finally {
      if (streamClosed) void streamClosed.then(() => lifetime.release());
      else lifetime.release();
    }
  };

  const verbs = VERBS.map((verb) => [verb, (path: string, init?: RawInit) => request(verb, path, init)]);
  return { ...fetchClient, ...Object.fromEntries(verbs), request } as RawClient;
}

// The way of every method: openapi-fetch builds the request, and its `fetch` is the transport.
// Auth and retries live there, because middleware cannot send a body twice.
import createFetchClient from "openapi-fetch";
import type { Result } from "../generated/calls.js";
import type { Operation } from "../generated/rules.js";
import type { Reply, Send } from "./http/call.js";
import { readEnvelope } from "./http/envelope.js";
import type { CallOptions } from "./input/call-options.js";
import type { Input } from "./input/read.js";

/** An operation with its ID, and a way to call it with input that has been checked. */
export interface BoundOperation extends Operation {
  operationId: string;
  invoke: (input: Input, options: CallOptions) => Promise<Result<unknown>>;
}

/** How the binder sees openapi-fetch: generated/methods.ts has already typed each call. */
type UntypedRequest = (method: string, path: string, init: object) => Promise<{ response: unknown }>;

/** Stands in for Request, whose streams and signal a method would pay for and never use. */
class Draft {
  constructor(
    readonly path: string,
    readonly init: { headers: Headers; body?: string },
  ) {}
}

export function createBinder(send: Send): (operationId: string, operation: Operation) => BoundOperation {
  const request = createFetchClient({ Request: Draft as unknown as typeof Request }).request as UntypedRequest;

  return (operationId, operation) => ({
    ...operation,
    operationId,
    async invoke({ body, ...query }, options) {
      const { method, writes, scope } = operation;
      const fetch = ({ path, init }: Draft): Promise<Reply> => {
        const headers = body ? { ...options.headers, ...Object.fromEntries(init.headers) } : options.headers;
        return send(Object.assign({}, options, { operationId, method, path, headers, body: init.body, writes, scope }));
      };
      const { response } = await request(method, operation.path, { params: { query }, body, parseAs: "text", fetch });
      return readEnvelope(response as Reply, operation.cursor);
    },
  });
}

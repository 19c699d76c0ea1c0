// The way of every method: openapi-fetch builds the request, and its `fetch` is the transport.
// Auth and retries live there, because middleware cannot send a body twice.
import createFetchClient from "openapi-fetch";
import type { Result } from "../generated/calls.js";
import type { Operation } from "../generated/rules.js";
import type { Dispatch, Reply } from "./http/call.js";
import { readEnvelope } from "./http/envelope.js";
import type { CallOptions } from "./input/call-options.js";
import type { Input } from "./input/parameters.js";

/** Calls an operation with input that has been checked. */
export type Invoke = (id: string, operation: Operation, input: Input, options: CallOptions) => Promise<Result<unknown>>;

/** How the binder sees openapi-fetch: generated/methods.ts has already typed each call. */
type UntypedRequest = (method: string, path: string, init: object) => Promise<{ response: unknown }>;

const JOIN_WITH_COMMAS = { array: { style: "form", explode: false } };

/** Stands in for Request, whose streams and signal a method would pay for and never use. */
class Draft {
  constructor(
    readonly url: string,
    readonly init: { method: string; headers: Headers; body?: string },
  ) {}
}

export function createInvoke(dispatch: Dispatch): Invoke {
  const request = createFetchClient({ Request: Draft as unknown as typeof Request }).request as UntypedRequest;

  return async (operationId, operation, { body, ...query }, options) => {
    const { method, path, writes, scope, input, wrapsResults } = operation;
    // openapi-fetch does not read the spec's `explode`.
    const usesCommas = Object.values(input.properties).some((rule) => rule.type === "ids" && rule.commas);
    const { response } = await request(method, path, {
      params: { query },
      body,
      querySerializer: usesCommas ? JOIN_WITH_COMMAS : undefined,
      parseAs: "text",
      fetch: ({ url, init }: Draft) => {
        const headers = Object.fromEntries(init.headers);
        return dispatch({ operationId, method, path: url, headers, body: init.body, writes, scope, options });
      },
    });
    return readEnvelope(response as Reply, wrapsResults);
  };
}

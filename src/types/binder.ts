// The contract between the generated client, which knows each request, and src/binder.ts, which runs it.
import type { operations } from "../../generated/schema.js";
import type { Paginator } from "./calls.js";
import type { Operation, PagedOperation } from "./rules.js";

export type OperationId = keyof operations;

/** A method's first argument after it has been checked, in the types that openapi-fetch expects. */
export interface WireInput<Id extends OperationId> {
  query: NonNullable<operations[Id]["parameters"]["query"]>;
  body: operations[Id] extends { requestBody: { content: { "application/json": infer Body } } } ? Body : undefined;
}

/** What every method passes on to openapi-fetch. */
export interface MethodInit {
  fetch: (request: Request) => Promise<Response>;
  headers: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
  parseAs: "stream";
}

/** Makes one operation's call of openapi-fetch. */
export type FetchCall<Id extends OperationId> = (
  input: WireInput<Id>,
  init: MethodInit,
) => Promise<{ response: Response; error?: unknown }>;

export type Method<Result> = (parameters?: unknown, options?: unknown) => Promise<Result>;

export interface PagedMethod<Result, Item> extends Method<Result> {
  paginate: (parameters?: unknown, options?: unknown) => Paginator<Item>;
}

/** Puts validation before a call of openapi-fetch, the pipeline under it, and the envelope after it. */
export interface Binder {
  method<Id extends OperationId, Result>(operation: Operation<Id>, call: FetchCall<Id>): Method<Result>;
  pagedMethod<Id extends OperationId, Result, Item>(
    operation: PagedOperation<Id>,
    call: FetchCall<Id>,
  ): PagedMethod<Result, Item>;
}

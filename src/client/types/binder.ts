// The contract between the generated client, which knows each request, and methods/binder.ts, which runs it.
import type { Middleware } from "openapi-fetch";
import type { operations } from "../../../generated/schema.js";
import type { Paginator } from "./calls.js";
import type { Operation, PagedOperation } from "./rules.js";

export type OperationId = keyof operations;

/** A method's first argument after it has been checked, in the types that openapi-fetch expects. */
export interface WireInput<Id extends OperationId> {
  query: NonNullable<operations[Id]["parameters"]["query"]>;
  body: operations[Id] extends { requestBody: { content: { "application/json": infer Body } } } ? Body : undefined;
}

/** What leads a call of openapi-fetch into the pipeline. */
export interface DispatchInit {
  fetch: (request: Request) => Promise<Response>;
  signal: AbortSignal | undefined;
  middleware: Middleware[];
}

/** What every method passes on to openapi-fetch. */
export interface MethodInit extends DispatchInit {
  method: string;
  headers: Record<string, string> | undefined;
  parseAs: "stream";
}

export interface FetchResult {
  response: Response;
  error?: unknown;
}

/** Makes one operation's call of openapi-fetch. */
export type FetchCall<Id extends OperationId, Path extends string = string> = (
  input: WireInput<Id> & { path: Path },
  init: MethodInit,
) => Promise<FetchResult>;

export type Method<Result> = (parameters?: unknown, options?: unknown) => Promise<Result>;

export type Paginate<Item> = (parameters?: unknown, options?: unknown) => Paginator<Item>;

export interface PagedMethod<Result, Item> extends Method<Result> {
  paginate: Paginate<Item>;
}

/** Puts validation before a call of openapi-fetch, the pipeline under it, and the envelope after it. */
export interface Binder {
  method<Id extends OperationId, Path extends string, Result>(
    operation: Operation<Id, Path>,
    call: FetchCall<Id, Path>,
  ): Method<Result>;
  pagedMethod<Id extends OperationId, Path extends string, Result, Item>(
    operation: PagedOperation<Id, Path>,
    call: FetchCall<Id, Path>,
  ): PagedMethod<Result, Item>;
}

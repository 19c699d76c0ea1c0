import type { Result } from "../../generated/calls.js";
import type { Operation, Paging } from "../../generated/rules.js";
import type { Invoke } from "../invoke.js";
import { PaginationError } from "../errors.js";
import { type Input, readParameters } from "../input/parameters.js";
import type { Run } from "./paginator.js";

/** One run over one operation's records. */
export interface Listing {
  id: string;
  operation: Operation;
  paging: Paging;
  run: Run;
  /** The caller's query, checked, and with its `limit` taken out as `pageSize`. */
  query: Input;
  pageSize: number;
  request: (query: Input) => Promise<Result<unknown>>;
}

export function openListing(invoke: Invoke, id: string, operation: Operation, parameters: unknown, run: Run): Listing {
  const paging = operation.paging as Paging;
  const { limit, ...query } = readParameters(id, operation.input, parameters);
  const pageSize = Math.min(Number(limit) || paging.pageSize, run.wanted);
  return { id, operation, paging, run, query, pageSize, request: (page) => invoke(id, operation, page, run.options) };
}

export function recordsOf(operationId: string, resources: unknown): unknown[] {
  if (Array.isArray(resources)) return resources;
  throw new PaginationError(`${operationId} gave a page whose records are not a list.`, { operationId });
}

export function noProgress(operationId: string, position: string): PaginationError {
  const message = `${operationId} makes no progress: the service repeated itself at ${position}. Narrow the filter, or try again later.`;
  return new PaginationError(message, { operationId });
}

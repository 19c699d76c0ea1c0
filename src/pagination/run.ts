import type { Page } from "../../generated/calls.js";
import { PaginationError } from "../errors.js";
import type { CallOptions } from "../input/call-options.js";
import type { Input } from "../input/read.js";
import type { BoundOperation } from "../invoke.js";

/** One loop over one operation's records. */
export interface Run extends BoundOperation {
  /** The caller's query, checked, and with its `limit` taken out as `pageSize`. */
  query: Input;
  pageSize: number;
  /** The options of each request. Their signal also aborts when the loop is left. */
  options: CallOptions;
  concurrency: number;
  /** How many more records the caller will take. */
  maxItems: number;
}

/** A page on its way to the caller, with the total that it reported. */
export interface Batch extends Page<unknown> {
  total?: number | undefined;
}

export function stuck({ operationId }: Run, problem: string, total?: number, cause?: unknown): never {
  throw new PaginationError(`${operationId}: ${problem}.`, { operationId, total, cause });
}

export const noProgress = (run: Run): never => stuck(run, "the service repeats a page, so the rest cannot be reached");

export const recordsOf = (run: Run, resources: unknown): unknown[] =>
  Array.isArray(resources) ? resources : stuck(run, "a page's records must be an array");

import type { Page, Result } from "../types/calls.js";
import { PaginationError } from "../errors.js";
import type { ObjectRule, OffsetPaging, PagedOperation } from "../types/rules.js";
import type { CallOptions } from "../validation/call-options.js";
import type { Fields as Input } from "../json.js";

export type SendInput = (input: Input, options: CallOptions) => Promise<Result<unknown>>;

export interface List {
  operation: PagedOperation;
  send: SendInput;
}

/** One loop over one operation's records. */
export interface Run extends Pick<OffsetPaging, "window" | "seek"> {
  operationId: string;
  invoke: SendInput;
  properties: ObjectRule["properties"];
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

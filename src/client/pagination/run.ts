// What the parts of pagination pass to each other.
import type { Meta } from "../../../generated/types.js";
import { type ErrorFields, PaginationError } from "../errors.js";
import type { SendOptions } from "../http/call.js";
import type { Result } from "../types/calls.js";
import type { Operation, PagedOperation } from "../types/rules.js";
import { type Fields, isList } from "../util/json.js";
import type { Bookmark } from "./checkpoint.js";

/** Calls an operation with input that has been checked. */
export type SendInput = (input: Fields, options: SendOptions) => Promise<Result<unknown>>;

export interface List {
  operation: PagedOperation;
  send: SendInput;
  /** A checkpoint is good only for the customer and the API client that it was made for. */
  memberCid: string | undefined;
  apiClient: string | undefined;
}

/** One loop over one list. */
export interface Run {
  operation: PagedOperation;
  /** The caller's parameters, checked, and without `limit`. */
  parameters: Fields;
  pageSize: number;
  concurrency: number;
  maxItems: number;
  /** The options of each request. Their signal also aborts when the loop is left. */
  options: SendOptions;
  /** Where to go on, if the loop resumes an earlier one. */
  bookmark: Bookmark | undefined;
  send: SendInput;
}

export interface Row {
  record: unknown;
  /** A hash of what makes the record distinct. It is taken before the caller can change the record. */
  id: string;
}

/** Rows on their way to the caller. */
export interface Batch {
  rows: Row[];
  meta: Meta;
  /** How many records the whole list has, if this reply says. */
  total?: number | undefined;
  /** The cursor that continues behind these rows. */
  after?: string | undefined;
  /** Where a loop stands once it has the first `count` of the rows. */
  bookmarkAfter: (count: number) => Bookmark;
}

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** The batch with some of its rows, each given with its index in the batch. */
export function subset(batch: Batch, kept: { row: Row; index: number }[]): Batch {
  return {
    ...batch,
    rows: kept.map(({ row }) => row),
    bookmarkAfter: (count) => batch.bookmarkAfter((kept[count - 1]?.index ?? -1) + 1),
  };
}

export function paginationError(
  { operation }: { operation: Operation },
  sentences: string,
  fields?: ErrorFields,
): PaginationError {
  return new PaginationError(`${operation.id}: ${sentences}`, { ...fields, operationId: operation.id });
}

export const noRecordsError = (run: Run, total?: number): PaginationError =>
  paginationError(run, "The service stopped returning records before the list's end. Try again later.", { total });

/** Records are hashed by recursion, which must stay within the stack. */
const DEEPEST_RECORD = 1000;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => isDeeperThan(levels - 1, part)));

export function recordsIn(run: { operation: Operation }, resources: unknown): unknown[] {
  if (!isList(resources)) {
    throw paginationError(run, "The records of a page must be an array, and the service sent something else.");
  }
  if (resources.some((record) => isDeeperThan(DEEPEST_RECORD, record))) {
    throw paginationError(run, `The service sent a record that is nested past the limit of ${DEEPEST_RECORD} levels.`);
  }
  return resources;
}

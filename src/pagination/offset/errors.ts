// Why a list cannot be finished, and what the caller can do about it with this operation.
import type { PaginationError } from "../../errors.js";
import { paginationError } from "../run.js";
import { isBadRequest, type Query } from "./query.js";

export function windowError({ run, window, listTotal }: Query, reason: string, cause?: unknown): PaginationError {
  const { filter } = run.operation.input.properties;
  const fields = filter?.kind === "filter" ? filter.fields.join(", ") : "";
  const total = listTotal !== undefined && listTotal >= window ? listTotal : undefined;
  return paginationError(
    run,
    `${total ?? `At least ${window}`} records match, but offsets reach only ${window}. ${reason} ` +
      `Narrow the filter and read each part, using ${fields}.`,
    { total, cause },
  );
}

/** For `catch`. The caller's own query has worked, so a 400 is about the bounds that were added to it. */
export const blameBounds =
  (query: Query, reason: string) =>
  (error: unknown): never => {
    throw isBadRequest(error) ? windowError(query, reason, error) : error;
  };

export function unstableError({ run, listTotal }: Query, offset: number): PaginationError {
  const canSort = "sort" in run.operation.input.properties;
  return paginationError(
    run,
    `The pages around offset ${offset} do not fit together, so records could be lost or repeated. ` +
      "The service repeats a page, has identical records on different pages, or keeps changing their order. " +
      (canSort ? "Sort by a field whose values differ and do not change, or narrow the filter." : "Narrow the filter."),
    { total: listTotal },
  );
}

export const noRecordsError = ({ run, listTotal }: Query): PaginationError =>
  paginationError(run, "The service has stopped returning records, though the list was not finished.", {
    total: listTotal,
  });

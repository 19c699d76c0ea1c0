// Why a list cannot be finished, and what the caller can do about it with this operation.
import type { PaginationError } from "../../errors.js";
import { paginationError, type Run } from "../run.js";
import { isBadRequest, type Query } from "./query.js";

function adviceToNarrow({ operation }: Run): string {
  const { filter } = operation.input.properties;
  return `Narrow the filter and read each part, using ${filter?.kind === "filter" ? filter.fields.join(", ") : ""}.`;
}

export function windowError({ run, window, listTotal }: Query, reason: string, cause?: unknown): PaginationError {
  const total = listTotal !== undefined && listTotal >= window ? listTotal : undefined;
  return paginationError(
    run,
    `${total ?? `At least ${window}`} records match, but offsets reach only ${window}. ${reason} ${adviceToNarrow(run)}`,
    { total, cause },
  );
}

/** For `catch`. The caller's own query has worked, so a 400 is about the bounds that were added to it. */
export const blameBounds =
  (query: Query, reason: string) =>
  (error: unknown): never => {
    throw isBadRequest(error) ? windowError(query, reason, error) : error;
  };

export function unstableError({ run, paging, listTotal }: Query, offset: number): PaginationError {
  // No sort tells apart the rows into which one record was expanded.
  const isExpanded = paging.group?.expandedBy.some((name) => run.parameters[name]);
  const canSort = "sort" in run.operation.input.properties && !isExpanded;
  return paginationError(
    run,
    `The pages around offset ${offset} do not fit together, so records could be lost or repeated. ` +
      "The service repeats a page, has identical records on different pages, or keeps changing their order. " +
      (canSort ? "Sort by a field whose values differ and do not change, or narrow the filter." : adviceToNarrow(run)),
    { total: listTotal },
  );
}

import type { PaginationError } from "../../errors.js";
import { paginationError, type Run } from "../run.js";

/** Why a way past the window does not work. It becomes a PaginationError once the rows within reach have been yielded. */
export class Obstacle extends Error {}

export function windowError(run: Run, window: number, total: number | undefined, obstacle: Obstacle): PaginationError {
  const { filter } = run.operation.input.properties;
  const fields = filter?.kind === "filter" ? filter.fields.join(", ") : "";
  return paginationError(
    run,
    `${total ?? `At least ${window}`} records match, but offsets reach only ${window}. ${obstacle.message} ` +
      `Narrow the filter and read each part, using ${fields}.`,
    { total, cause: obstacle.cause },
  );
}

export const lostPlaceError = (run: Run): PaginationError =>
  paginationError(
    run,
    "None of the last records that were read is in the list any more, so the place is lost. Start again without resumeFrom.",
  );

export const unstableError = (run: Run, offset: number, total: number | undefined): PaginationError =>
  paginationError(
    run,
    `The pages around offset ${offset} do not fit together, so records could be lost or repeated. ` +
      "The service repeats a page, has identical records on different pages, or keeps changing the order of those " +
      "with equal sort values. Sort by a field whose values differ and do not change, or narrow the filter.",
    { total },
  );

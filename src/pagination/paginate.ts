import type { Paginator } from "../../generated/calls.js";
import type { Operation } from "../../generated/rules.js";
import type { Invoke } from "../invoke.js";
import { cursorBatches } from "./cursor.js";
import { openListing } from "./listing.js";
import { createPaginator } from "./paginator.js";
import { offsetBatches } from "./window.js";

export function paginate(
  invoke: Invoke,
  id: string,
  operation: Operation,
  parameters: unknown,
  options: unknown,
): Paginator<unknown> {
  return createPaginator(id, options, (run) => {
    const listing = openListing(invoke, id, operation, parameters, run);
    return listing.paging.style === "cursor" ? cursorBatches(listing) : offsetBatches(listing);
  });
}

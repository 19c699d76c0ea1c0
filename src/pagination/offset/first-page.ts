// The first page of a query, which has no earlier page to be checked against.
import { endOf, type Query, type Range, type ServicePage } from "./query.js";

const TRIES = 3;

/**
 * Later pages and checkpoints need a full page of known rows to find their place by. So where the caller starts at an
 * offset and asks for less, the page makes up the difference with rows before the start.
 */
export async function fetchFirstPage(query: Query, start: number): Promise<ServicePage> {
  const { run, window, maxLimit } = query;
  const end = Math.min(start + run.pageSize, window);
  const offset = Math.max(0, end - maxLimit);
  const page = await fetchInsisting(query, { offset, limit: end - offset });
  if (offset === start || endOf(page) > start) return page;
  // The list ends before the start, or else the service has cut the page short.
  return fetchInsisting(query, { offset: start, limit: Math.min(maxLimit, window - start) });
}

async function fetchInsisting(query: Query, range: Range): Promise<ServicePage> {
  for (let tries = 1; ; tries++) {
    const page = await query.fetch(range);
    // We narrow a query only where we expect rows.
    const isEmptyByTotal = !query.isNarrowed && (page.total ?? Infinity) <= range.offset;
    if (page.rows.length > 0 || isEmptyByTotal || tries === TRIES) return page;
  }
}

// Looks for the place again, when a page has no row that was read before.
import { idsOf } from "../run.js";
import { endOf, type Query, type ServicePage } from "./query.js";
import type { Trail } from "./trail.js";

export const hasKnownRow = (page: ServicePage, { seen, ahead }: Trail): boolean =>
  idsOf(page.rows).some((id) => seen.countOf(id) > 0 && !ahead.includes(id));

/** Steps back to a page with a known row. Failing that it returns the first page, which it asks for twice if it is empty. */
export async function searchBack(query: Query, trail: Trail, missed: ServicePage): Promise<ServicePage> {
  const limit = Math.min(query.maxLimit, query.window);
  let page = missed;
  while (page.offset > 0 && !hasKnownRow(page, trail)) {
    page = await query.fetch({ offset: Math.max(0, page.offset - limit), limit });
  }
  return page.rows.length > 0 ? page : query.fetch({ offset: 0, limit });
}

/** Steps forward to a page with a known row, if there is one. */
export async function searchForward(query: Query, trail: Trail, start: number): Promise<ServicePage | undefined> {
  for (let next = start; next < query.window;) {
    // A request for the last row alone cannot be shortened, if the service turns out to have a strict window.
    const offset = Math.min(next, query.window - 2);
    const page = await query.fetch({ offset, limit: Math.min(query.maxLimit, query.window - offset) });
    if (hasKnownRow(page, trail)) return page;
    if (page.rows.length === 0) return undefined;
    next += page.rows.length;
  }
  return undefined;
}

/** A shuffle changes the last row, and a shift changes its offset, so either may be what stays the same. */
export const endAlike = (one: ServicePage, other: ServicePage): boolean =>
  endOf(one) === endOf(other) || one.rows.at(-1)?.id === other.rows.at(-1)?.id;

/** Whether a short page is the last. A service may also cut a page short, and then there are rows behind it. */
export async function isLastPage(query: Query, page: ServicePage): Promise<boolean> {
  const end = endOf(page);
  const { rows } = await query.fetch({ offset: end, limit: Math.min(query.maxLimit, query.window - end) });
  // Rows that keep arriving at the front push the same last row along.
  return rows.length === 0 || (rows.length < page.rows.length && rows.at(-1)?.id === page.rows.at(-1)?.id);
}

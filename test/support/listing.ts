// A plain list service with switches for each way in which a real one goes wrong.
import { failure, ok, stubClient } from "./stub.js";

const START = Date.parse("2026-01-01T00:00:00Z");

/** Rows in time order, of which each `tie` in a row share a second. */
export const makeRows = (count, tie = 1) =>
  Array.from({ length: count }, (_, index) => ({
    image_id: index,
    first_seen: new Date(START + Math.floor(index / tie) * 1000).toISOString(),
  }));

export const ids = (rows) => rows.map((row) => row.image_id);
export const upTo = (end, start = 0) => Array.from({ length: end - start }, (_, index) => start + index);

export function listingClient(rows, quirks = {}) {
  const { total = (count) => count, length = (limit) => limit, before = () => {}, ignoresBound, shufflesTies } = quirks;
  const views = new Map();

  function view({ filter = "", sort = "" }) {
    const [, operator, bound] = (!ignoresBound && /first_seen:([<>])='(.*?)'$/.exec(filter)) || [];
    const kept = rows.filter(
      ({ first_seen }) => !bound || (operator === ">" ? first_seen >= bound : first_seen <= bound),
    );
    // Each query may order tied rows in its own way.
    if (shufflesTies && views.size % 2)
      kept.reverse().sort((a, b) => (a.first_seen < b.first_seen ? -1 : +(a.first_seen > b.first_seen)));
    return sort.endsWith(".desc") ? kept.reverse() : kept;
  }

  return stubClient(
    async (request) => {
      const early = await before(request);
      if (early instanceof Response) return early;
      const [offset, limit] = [Number(request.query.offset), Number(request.query.limit)];
      if (offset + limit > 10_000 || !(limit > 0)) return failure(400, "outside the window");
      const key = `${request.query.filter} ${request.query.sort}`;
      if (!views.has(key)) views.set(key, view(request.query));
      const page = views.get(key).slice(offset, offset + length(limit, request));
      return ok(page, { pagination: { total: total(views.get(key).length, offset + page.length) } });
    },
    { accessToken: "the-token", maxRetries: 0 },
  );
}

/** Reads a paginator to its end or its error. */
export async function drain(paginator) {
  const rows = [];
  try {
    for await (const page of paginator.pages()) rows.push(...page.resources);
    return { rows };
  } catch (error) {
    return { rows, error };
  }
}

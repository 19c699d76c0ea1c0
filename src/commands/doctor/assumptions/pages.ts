// What reading any list page by page rests on.
import { isList, isRecord, propertyOf } from "../../../client/util/json.js";
import type { Endpoint, Pagination } from "../../../spec/model.js";
import type { Input } from "../tenant.js";
import { type Assumption, giveUp, type Page, refute, sameValues, type Trial } from "./assumption.js";

const pagingOf = ({ operation }: Endpoint): Partial<Pagination> => operation["x-pagination"] ?? {};
const pagesByOffset = (endpoint: Endpoint): boolean => pagingOf(endpoint).style === "offset";
const pagesByCursor = (endpoint: Endpoint): boolean => pagingOf(endpoint).style === "cursor";

const MOST_CURSOR_PAGES = 4;
const EXPANDED_LIMIT = 20;

/** The client ignores the order of a record's lists, so this does too. */
const sortLists = (_name: string, value: unknown): unknown =>
  isList(value) ? value.map((item) => JSON.stringify(item)).sort() : value;

function identityOf(endpoint: Endpoint, row: unknown): string {
  const { identity = [] } = pagingOf(endpoint);
  if (isRecord(row) && identity.length > 0) return JSON.stringify(identity.map((field) => row[field]));
  return JSON.stringify(row, sortLists);
}

export function countShared(endpoint: Endpoint, earlier: Page, later: Page): number {
  const known = new Set(earlier.rows.map((row) => identityOf(endpoint, row)));
  return later.rows.filter((row) => known.has(identityOf(endpoint, row))).length;
}

export async function pageOfSeveral(trial: Trial): Promise<Page> {
  const page = await trial.firstPage();
  return page.rows.length >= 2 ? page : giveUp("It needs at least two records.");
}

const offset: Assumption = {
  id: "offset",
  statement:
    "`offset` counts records, which can be recognised in the next reply and keep their order, apart from ties.",
  affects: "paginate() on this list throws a PaginationError after its first page.",
  appliesTo: pagesByOffset,
  async test(trial) {
    const first = await pageOfSeveral(trial);
    const skipped = Math.ceil(first.rows.length / 2);
    const expected = first.rows.length - skipped;
    const shared = countShared(trial.endpoint, first, await trial.page({ offset: skipped }));
    const detail = `At offset ${skipped}, ${shared} of the first ${first.rows.length} records came again.`;
    // Tied records may change places, which the client repairs.
    return Math.abs(shared - expected) < expected / 2 ? detail : refute(`${detail} It should be ${expected}.`);
  },
};

const total: Assumption = {
  id: "total",
  statement: "`total` counts the records, unless it is exactly the number at which the service may stop counting.",
  affects: "paginate() on this list can miss a record that moves, or throw at 10,000 records. Progress is wrong too.",
  appliesTo: pagesByOffset,
  async test(trial) {
    const { rows, total: reported } = await trial.firstPage();
    const { window = Infinity, totalCap } = pagingOf(trial.endpoint);
    if (rows.length === 0 && !reported) giveUp("It needs at least one record.");
    if (reported === undefined) giveUp("The service reports no total, so the client reads on to an empty page.");
    if (reported < rows.length) refute(`The total is ${reported}, but the first page has ${rows.length} records.`);
    if (reported === totalCap?.value)
      giveUp(`The total is exactly ${reported}, which the client takes for "at least".`);
    if (reported >= window - 1) giveUp(`The total is ${reported}, and no offset reaches that far.`);
    const beyond = await trial.page({ offset: reported, limit: 1 });
    if (beyond.rows.length > 0) refute(`The total is ${reported}, but there is a record at that offset.`);
    return `The total is ${reported}, and the page after it is empty.`;
  },
};

const window: Assumption = {
  id: "window",
  statement: "`offset` reaches as far as the spec says.",
  affects: "paginate() on this list throws once it passes the real limit.",
  appliesTo: (endpoint) => pagingOf(endpoint).window !== undefined,
  async test(trial) {
    const { window: reach = 0 } = pagingOf(trial.endpoint);
    const { total: reported = 0 } = await trial.firstPage();
    if (reported < reach) giveUp(`It needs at least ${reach} records.`);
    // One short of the window, since some services want offset + limit below it.
    const { rows } = await trial.page({ offset: reach - 2, limit: 1 });
    return rows.length === 1
      ? `There is a record at offset ${reach - 2}.`
      : refute(`Offset ${reach - 2} gave ${rows.length} records.`);
  },
};

const identity: Assumption = {
  id: "identity",
  statement: "The spec's identity fields tell one record from another.",
  affects: "paginate() on this list can take different records for the same one, and then drops one or throws.",
  appliesTo: (endpoint) => Boolean(pagingOf(endpoint).identity?.length),
  async test(trial) {
    const { rows } = await pageOfSeveral(trial);
    const records = new Set(rows.map((row) => JSON.stringify(row))).size;
    const identities = new Set(rows.map((row) => identityOf(trial.endpoint, row))).size;
    const detail = `${records} different records have ${identities} identities.`;
    return identities === records ? detail : refute(detail);
  },
};

const expandedRows: Assumption = {
  id: "expanded-rows",
  statement: "With a row for each finding, `limit`, `offset` and `total` count either rows or images.",
  affects: "paginate() on this list can throw when it is expanded.",
  appliesTo: (endpoint) => pagingOf(endpoint).group !== undefined,
  async test(trial) {
    const { fields = [] } = pagingOf(trial.endpoint).group ?? {};
    const imageOf = (row: unknown): string => JSON.stringify(fields.map((field) => propertyOf(row, field)));
    const expanded = (query: Input["query"]): Promise<Page> => trial.page({ expand_vulnerabilities: true, ...query });
    const idsIn = (rows: unknown[]): string[] => rows.map((row) => identityOf(trial.endpoint, row)).sort();

    const { rows, total: reported } = await expanded({ limit: EXPANDED_LIMIT });
    const images = [...new Set(rows.map(imageOf))];
    if (images.length === rows.length) giveUp("It needs an image with several vulnerabilities.");
    const second = (await expanded({ limit: 1, offset: 1 })).rows;
    const secondImage = rows.filter((row) => imageOf(row) === images[1]);

    const isByRow = rows.length <= EXPANDED_LIMIT && second.length === 1 && (reported ?? Infinity) >= rows.length;
    if (isByRow) return "They count rows.";
    const isByImage = images.length <= EXPANDED_LIMIT && sameValues(idsIn(second), idsIn(secondImage));
    return isByImage ? "They count images." : refute("They do not all count rows, and do not all count images.");
  },
};

const cursor: Assumption = {
  id: "cursor",
  statement: "Sending `after` back gives the next page.",
  affects: "paginate() on this list throws after its first page, or misses records.",
  appliesTo: pagesByCursor,
  async test(trial) {
    const texts = (rows: unknown[]): string[] => rows.map((row) => JSON.stringify(row)).sort();
    const [one, two] = await Promise.all([trial.page({ limit: 1 }), trial.page({ limit: 2 })]);
    if (two.rows.length <= one.rows.length) giveUp("It needs two assessed images, and a limit that takes effect.");
    if (one.after === undefined) refute("A page that is not the last has no cursor.");
    const next = await trial.page({ limit: 1, after: one.after });
    return sameValues(texts([...one.rows, ...next.rows]), texts(two.rows))
      ? "Two pages of one image hold the same records as one page of two."
      : refute("Two pages of one image differ from one page of two.");
  },
};

const cursorEnd: Assumption = {
  id: "cursor-end",
  statement: "A missing or empty cursor, or an empty page, marks the end.",
  affects: "paginate() on this list throws at its last page.",
  appliesTo: pagesByCursor,
  async test(trial) {
    let page = await trial.firstPage();
    if (page.rows.length === 0) giveUp("It needs an assessed image.");
    const seen = new Set<string>();
    for (let count = 1; page.after !== undefined && page.rows.length > 0; count++) {
      if (count > MOST_CURSOR_PAGES) giveUp("The list is too long to read to its end here.");
      seen.add(JSON.stringify(page.rows[0]));
      page = await trial.page({ after: page.after });
      if (seen.has(JSON.stringify(page.rows[0]))) refute("Following the cursor gave an earlier page again.");
    }
    return "The list ended that way.";
  },
};

export const PAGE_ASSUMPTIONS = [offset, total, window, identity, expandedRows, cursor, cursorEnd];

// What reading any list page by page rests on.
import { isRecord } from "../../json.js";
import type { Endpoint, Pagination } from "../../spec/model.js";
import { type Assumption, giveUp, type Page, refute, sameValues, type Trial } from "./assumption.js";

const pagingOf = ({ operation }: Endpoint): Partial<Pagination> => operation["x-pagination"] ?? {};
const pagesByOffset = (endpoint: Endpoint): boolean => pagingOf(endpoint).style === "offset";
const pagesByCursor = (endpoint: Endpoint): boolean => pagingOf(endpoint).style === "cursor";

const MOST_CURSOR_PAGES = 4;

export function identityOf(endpoint: Endpoint, row: unknown): string {
  const { identity = [] } = pagingOf(endpoint);
  return JSON.stringify(isRecord(row) && identity.length > 0 ? identity.map((field) => row[field]) : row);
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
  statement: "`offset` counts records, and their order holds between requests, apart from ties.",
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
  statement: "No records lie beyond `total`, unless it is exactly the number at which the service may stop counting.",
  affects: "paginate() on this list can end early without an error, and progress totals are wrong.",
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
  affects: "paginate() on this list can take different records for the same one at a page's edge, and throw.",
  appliesTo: (endpoint) => Boolean(pagingOf(endpoint).identity?.length),
  async test(trial) {
    const { rows } = await pageOfSeveral(trial);
    const records = new Set(rows.map((row) => JSON.stringify(row))).size;
    const identities = new Set(rows.map((row) => identityOf(trial.endpoint, row))).size;
    const detail = `${records} different records have ${identities} identities.`;
    return identities === records ? detail : refute(detail);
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

export const PAGE_ASSUMPTIONS = [offset, total, window, identity, cursor, cursorEnd];

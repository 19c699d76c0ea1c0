// A plain list service, with a switch for each way in which a real one misleads. It knows nothing of the spec.
import { Random } from "../../src/sandbox/world/random.js";
import { failure, stubClient } from "./stub.js";

const START = Date.parse("2026-01-01T00:00:00Z");
const timeOfStep = new Map();

/** A row that can stand for an image, a package or an alert. Rows with the same `step` share their sort values. */
export function makeRow(id, step) {
  if (!timeOfStep.has(step)) timeOfStep.set(step, new Date(START + step * 1000).toISOString());
  const time = timeOfStep.get(step);
  return { image_id: id, first_seen: time, last_seen: time, cid: `c${id}`, package_name_version: `pkg ${2e7 + step}` };
}

/** Rows in order, of which each `tie` in a row share their sort values. */
export const makeRows = (count, tie = 1) =>
  Array.from({ length: count }, (_, index) => makeRow(index, Math.floor(index / tie)));

/** Up to 999 new rows, with negative IDs, that sort between `step` and the next. */
export const rowsAfterStep = (step, count) => upTo(count + 1, 1).map((index) => makeRow(-index, step + index / 1000));

export const ids = (rows) => rows.map((row) => row.image_id);
export const upTo = (end, start = 0) => Array.from({ length: end - start }, (_, index) => start + index);

const ORDERINGS = { ">=": (a, b) => a >= b, "<=": (a, b) => a <= b, "<": (a, b) => a < b, ">": (a, b) => a > b };

const times = new Map();
function comparable(field, value) {
  if (!field.endsWith("_seen") || typeof value !== "string") return value;
  if (!times.has(value)) times.set(value, Date.parse(value));
  return times.get(value);
}

/** Shuffles the groups of equal rows that a page touches. */
function shuffleTies(rows, start, end, random) {
  const isTied = (index) => rows[index] && rows[index - 1]?.first_seen === rows[index].first_seen;
  let [first, last] = [start, Math.min(end, rows.length)];
  while (isTied(first)) first--;
  while (isTied(last)) last++;
  const keyed = [];
  for (let index = first, group = 0; index < last; index++) {
    if (!isTied(index)) group++;
    keyed.push({ row: rows[index], key: group + random.below(1e6) / 1e6 });
  }
  return keyed
    .sort((a, b) => a.key - b.key)
    .map(({ row }) => row)
    .slice(start - first, end - first);
}

const scramble = ({ image_id }) => Math.imul(image_id ** 2 + 1, 0x9e3779b1);

/** The same rows as a replica has them, which orders each group of ties in its own way. */
function replicaOf(rows, ties) {
  const groups = [];
  for (const row of rows) {
    if (groups.at(-1)?.[0].first_seen === row.first_seen) groups.at(-1).push(row);
    else groups.push([row]);
  }
  return groups.flatMap((group) =>
    ties === "unrelated replicas" ? group.sort((a, b) => scramble(a) - scramble(b)) : group.reverse(),
  );
}

export class ListService {
  #views = new Map();
  #random;

  /** `rows` are in the order in which the service has them. */
  constructor(rows, quirks = {}) {
    this.rows = rows;
    this.quirks = { window: 10_000, total: (count) => count, length: (limit) => limit, show: (row) => row, ...quirks };
    this.#random = new Random(quirks.seed ?? 1, "ties");
  }

  change(rows) {
    this.rows = rows;
    this.#views.clear();
  }

  #view(filter, sort, isReplica) {
    const key = `${filter} ${sort} ${isReplica}`;
    if (this.#views.has(key)) return this.#views.get(key);
    const { bounds = (all) => all, compare = comparable } = this.quirks;
    let rows = this.rows;
    for (const [, field, operator, value] of bounds([...filter.matchAll(/(\w+):([<>]=?)'(.*?)'/g)])) {
      const bound = compare(field, value);
      rows = rows.filter((row) => row[field] && ORDERINGS[operator](compare(field, row[field]), bound));
    }
    if (isReplica) rows = replicaOf(rows, this.quirks.ties);
    this.#views.set(key, sort.endsWith("desc") ? rows.toReversed() : rows);
    return this.#views.get(key);
  }

  /** Gives the envelope, or `undefined` for a request beyond the window. */
  answer({ filter = "", sort = "", ...query }, request) {
    const { window, total, length, ties, show } = this.quirks;
    const [offset, limit] = [Number(query.offset), Number(query.limit)];
    if (offset + limit > window || !(limit > 0) || offset < 0) return undefined;
    const isReplica = ties?.endsWith("replicas") ? this.#random.chance(0.5) : ties === "by query" && filter !== "";
    const rows = this.#view(filter, sort, isReplica);
    const end = offset + length(limit, request);
    const page = ties === "shuffled" ? shuffleTies(rows, offset, end, this.#random) : rows.slice(offset, end);
    return { resources: page.map(show), meta: { pagination: { total: total(rows.length, offset + page.length) } } };
  }
}

export const capped = (count) => Math.min(count, 10_000);

/** `before` may wait, change the service, or answer in its place. */
export function listingClient(rows, { before = () => {}, ...quirks } = {}) {
  const service = new ListService(rows, quirks);
  const script = async (request) => {
    const early = await before(request, service);
    if (early instanceof Response) return early;
    const envelope = service.answer(request.query, request);
    return envelope ? Response.json(envelope) : failure(400, "outside the window");
  };
  return { service, ...stubClient(script, { accessToken: "the-token", maxRetries: 0 }) };
}

/** Reads a paginator to its end or its error. */
export async function drain(paginator, onPage = () => {}) {
  const rows = [];
  try {
    for await (const page of paginator.pages()) {
      for (const row of page.resources) rows.push(row);
      await onPage(page);
    }
    return { rows };
  } catch (error) {
    return { rows, error };
  }
}

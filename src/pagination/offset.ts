// Reads one query by offset, up to its end or the window, with pages fetched ahead and given in order.
import type { Result } from "../types/calls.js";
import { noop } from "../abort.js";
import type { Fields as Input } from "../json.js";
import { type Batch, noProgress, recordsOf, type Run } from "./run.js";

interface PageRequest {
  offset: number;
  limit: number;
  reply: Promise<Result<unknown>>;
}

/** Enough of a page to know it again. It is text, because the caller may change the records. */
type Fingerprint = [first: string, last: string, length: number];

const repeats = ([first, last, length]: Fingerprint, earlier?: Fingerprint): boolean =>
  length > 0 && first === earlier?.[0] && (last === earlier[1] || length !== earlier[2]);

/** Where a scan stopped. It is filled in as the scan ends. */
export interface Ending {
  /** True if it stopped at the window without having seen the end of the rows. */
  isCutOff?: boolean;
  /** The service's total, unless the rows have shown it to be wrong. */
  total?: number | undefined;
}

export async function* scan(
  run: Run,
  query: Input,
  ending: Ending = {},
  end = run.window ?? Infinity,
): AsyncGenerator<Batch> {
  const { invoke, options, pageSize, concurrency } = run;
  const ahead: PageRequest[] = [];
  /** The offset of the next row. Only rows that were received move it. */
  let position = Number(query.offset ?? 0);
  const horizon = Math.min(end, position + run.maxItems);
  let total: number | undefined;
  let isTotalWrong = false;
  let first: Fingerprint | undefined;
  let previous: Fingerprint | undefined;

  const isExpected = (offset: number): boolean => offset < Math.min(total ?? 0, horizon);

  function request(offset: number, until = end): PageRequest {
    const limit = Math.min(pageSize, until - offset);
    const reply = invoke({ ...query, limit, offset }, options);
    // A failure is thrown in its turn, or never if the loop ends before it.
    reply.catch(noop);
    return { offset, limit, reply };
  }

  /** Makes the queue begin at `position`, and fills it as far as rows are expected. */
  function plan(): void {
    // A long page overtakes requests, and a short one leaves a gap before them.
    while (ahead[0] && ahead[0].offset < position) ahead.shift();
    if (ahead[0]?.offset !== position) ahead.unshift(request(position, ahead[0]?.offset));
    while (ahead.length < concurrency) {
      const { offset, limit } = ahead.at(-1) as PageRequest;
      if (!isExpected(offset + limit)) return;
      ahead.push(request(offset + limit));
    }
  }

  while (position < end) {
    plan();
    const { limit, reply } = ahead.shift() as PageRequest;
    const { meta, resources } = await reply;
    const rows = recordsOf(run, resources);
    const { length } = rows;

    const page: Fingerprint = [JSON.stringify(rows[0]), JSON.stringify(rows.at(-1)), length];
    if (repeats(page, first) || repeats(page, previous)) return position === ending.total ? undefined : noProgress(run);

    position += length;
    const reported = Number.isSafeInteger(meta.pagination?.total) ? meta.pagination?.total : total;
    isTotalWrong ||= position > Math.min(reported ?? Infinity, total ?? Infinity);
    total = reported;
    ending.total = isTotalWrong ? undefined : total;

    // Only an empty page proves the end. So that a small list costs one request, a short first page is believed too
    // if the total agrees.
    const isShort = length < Math.min(limit, meta.pagination?.limit || limit);
    const isLast = length === 0 || (!first && isShort && position === ending.total);

    // Nothing is fetched ahead of the first page, so a loop that ends within it costs one request.
    if (first && !isLast && concurrency > 0 && isExpected(position)) plan();
    first ??= page;
    previous = page;
    yield { resources: rows, meta, total };
    if (isLast) return;
  }
  ending.isCutOff = true;
}

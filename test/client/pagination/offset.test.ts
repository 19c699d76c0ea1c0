import { getEventListeners } from "node:events";
import { PaginationError, ValidationError } from "container-security-client";
import { describe, expect, test, vi } from "vitest";
import { drain, ids, listingClient, ListService, makeRows, upTo } from "../../support/listing.js";
import { failure, issueToken, ok, settle, stubClient, useFakeTimers } from "../../support/stub.js";

const details = (client, parameters, options) => client.images.CombinedImageDetail.paginate(parameters, options);
const pagesAsked = (calls) => calls.map(({ query }) => `${query.offset}+${query.limit}`);
const quiet = async () => {
  for (let turn = 0; turn < 20; turn++) await settle();
};

test("it is lazy, gives records, pages or an array, and can be read again", async () => {
  const { client, calls } = listingClient(makeRows(250));
  const paginator = details(client, { filter: "tag:'a'" });
  await quiet();
  expect(calls).toEqual([]);

  expect(ids(await paginator.toArray())).toEqual(upTo(250));
  expect(pagesAsked(calls)).toEqual(["0+100", "90+100", "180+100", "250+100"]);
  expect(calls.map(({ query }) => query.filter)).toEqual(Array(4).fill("tag:'a'"));

  const [records, sizes] = [[], []];
  for await (const record of paginator) records.push(record);
  for await (const page of paginator.pages()) sizes.push([page.resources.length, page.meta.pagination.total]);
  expect(ids(records)).toEqual(upTo(250));
  expect(sizes).toEqual([
    [100, 250],
    [100, 250],
    [50, 250],
  ]);
});

test.for([undefined, 0])("101 users with the limit %s all come, and a limit is always sent", async (limit) => {
  const { client, calls } = listingClient(makeRows(101));
  expect(await client.users.queryUserV1.paginate({ limit }).toArray()).toHaveLength(101);
  expect(pagesAsked(calls)).toEqual(["0+500"]);
});

test("an empty list has no pages, and reports that", async () => {
  const onProgress = vi.fn();
  expect(await drain(details(listingClient([]).client, {}, { onProgress }))).toEqual({ rows: [] });
  expect(onProgress.mock.calls).toEqual([[{ received: 0, total: 0 }]]);
});

test("it starts at an offset, and fetches no further than maxItems", async () => {
  const { client, calls } = listingClient(makeRows(5000));
  expect(ids(await details(client, { offset: 30, limit: 20 }, { maxItems: 45 }).toArray())).toEqual(upTo(75, 30));
  expect(await details(client, {}, { maxItems: 0 }).toArray()).toEqual([]);
  expect(pagesAsked(calls)).toEqual(["0+100"]);
});

test("a starting offset holds where the service cuts pages short, or the list ends before it", async () => {
  const { client } = listingClient(makeRows(250), { length: (limit) => Math.min(limit, 10) });
  expect(ids(await details(client, { offset: 200, limit: 5 }).toArray())).toEqual(upTo(250, 200));
  const plain = listingClient(makeRows(250)).client;
  for (const offset of [250, 260, 900]) expect(await details(plain, { offset, limit: 5 }).toArray()).toEqual([]);
});

test.for([
  [(count) => count, [250, 250, 250]],
  [() => undefined, [undefined, undefined, undefined]],
  [() => 150, [150, undefined, undefined]],
])("progress has the total while it can be true (%#)", async ([total, totals]) => {
  const seen = [];
  await details(
    listingClient(makeRows(250), { total }).client,
    {},
    { onProgress: (progress) => seen.push(progress) },
  ).toArray();
  expect(seen).toEqual([100, 200, 250].map((received, index) => ({ received, total: totals[index] })));
});

test.for([[{ filtr: "a" }], [{}, { concurrency: 0 }], [{}, { maxItems: -1 }], [{}, { onprogress() {} }]])(
  "it refuses %j and %j",
  async ([parameters, options]) => {
    const { client, calls } = listingClient([]);
    await expect(details(client, parameters, options).toArray()).rejects.toThrow(ValidationError);
    expect(calls).toEqual([]);
  },
);

describe("it trusts rows over metadata", () => {
  test.for([
    ["no total", { total: () => undefined }],
    ["a total of 0", { total: () => 0 }],
    ["a total of one page", { total: () => 100 }],
    ["a total that is not a number", { total: () => "many" }],
    ["a total that only counts what was sent", { total: (_count, sent) => sent }],
    ["short pages", { length: () => 30 }],
    ["short pages that meet a low total", { length: () => 30, total: () => 60 }],
    [
      "a later short page that meets a low total",
      { length: (limit, { number }) => (number === 2 ? 40 : limit), total: () => 140 },
    ],
    ["pages longer than asked", { length: () => 170 }],
  ])("with %s", async ([, quirks]) => {
    expect(ids(await details(listingClient(makeRows(730), quirks).client).toArray())).toEqual(upTo(730));
  });

  test("with a page size that the service lowered, and a total that matches it", async () => {
    const { client } = stubClient(({ query }) =>
      ok(upTo(120).slice(+query.offset, +query.offset + 50), { pagination: { limit: 50, total: 50 } }),
    );
    expect(await details(client).toArray()).toEqual(upTo(120));
  });
});

test("a failing page throws after the rows before it", async () => {
  const before = ({ query }) => (query.offset === "270" ? failure(500) : query.offset > 270 ? failure(400) : quiet());
  const { rows, error } = await drain(details(listingClient(makeRows(2000), { before }).client));
  expect(ids(rows)).toEqual(upTo(280));
  expect(error).toMatchObject({ name: "ApiError", status: 500 });
});

test("a page that failed ahead of its turn is asked for again", async () => {
  let failures = 0;
  const before = ({ query }) => query.offset === "450" && failures++ === 0 && failure(500);
  expect(ids(await details(listingClient(makeRows(900), { before }).client).toArray())).toEqual(upTo(900));
  expect(failures).toBe(2);
});

test("a login that is refused for a page ahead is not tried again", async () => {
  const service = new ListService(makeRows(900));
  const { client, logins } = stubClient(
    ({ query }) => (query.offset === "450" ? quiet().then(() => failure(401)) : Response.json(service.answer(query))),
    { login: ({ number }) => (number === 1 ? issueToken(number) : failure(401)) },
  );
  const { rows, error } = await drain(details(client));
  expect([rows.length, error.name, logins.length]).toEqual([460, "AuthError", 2]);
});

test("a rejection from onProgress ends the loop", async () => {
  const onProgress = async ({ received }) => {
    await settle();
    if (received === 200) throw new Error("disk full");
  };
  const { rows, error } = await drain(details(listingClient(makeRows(500)).client, {}, { onProgress }));
  expect([rows.length, error.message]).toEqual([100, "disk full"]);
});

test.for([
  ["ignores the offset", () => 0, 100],
  ["stops at one offset", (offset) => Math.min(offset, 200), 300],
  ["goes round", (offset) => offset % 300, 370],
])("a service that %s ends in a PaginationError", async ([, start, count]) => {
  const { client } = stubClient(({ query }) => ok(upTo(start(+query.offset) + 100, start(+query.offset))));
  const { rows, error } = await drain(client.users.queryUserV1.paginate({ limit: 100 }));
  expect(rows).toEqual(upTo(count));
  expect(error).toBeInstanceOf(PaginationError);
});

test("resources that are not a list are a PaginationError", async () => {
  await expect(details(stubClient(() => ok({ a: 1 })).client).toArray()).rejects.toThrow(PaginationError);
});

describe("reading ahead", () => {
  test("a loop that stops within the first page costs one request", async () => {
    const { client, calls } = listingClient(makeRows(5000));
    for await (const { image_id } of details(client)) if (image_id === 99) break;
    await quiet();
    expect(calls).toHaveLength(1);
  });

  test.for([
    [undefined, 8],
    [3, 3],
    [1, 1],
  ])("a concurrency of %s keeps %i in flight", async ([concurrency, most]) => {
    let [open, peak] = [0, 0];
    const before = async () => {
      peak = Math.max(peak, ++open);
      await quiet();
      open--;
    };
    const length = (limit, { number }) => (number % 5 ? limit : Math.ceil(limit / 2));
    await details(listingClient(makeRows(3000), { before, length }).client, {}, { concurrency }).toArray();
    expect(peak).toBe(most);
  });

  test("a slow reader holds it back", async () => {
    const { client, calls } = listingClient(makeRows(5000));
    const pages = details(client).pages()[Symbol.asyncIterator]();
    await pages.next();
    await pages.next();
    await quiet();
    // Two replies fill the two pages that were taken, and no more than the concurrency are asked for beyond them.
    expect(calls).toHaveLength(2 + 8);
    await pages.return();
  });

  test.for(["break", "abort"])("a %s cancels what is in flight, and leaves no timer or listener", async (way) => {
    useFakeTimers();
    const controller = new AbortController();
    const { client, calls } = listingClient(makeRows(5000), {
      before: ({ number }) => number > 3 && new Promise(() => {}),
    });
    let last;
    const loop = async () => {
      for await (const { image_id } of details(client, {}, { signal: controller.signal })) {
        last = image_id;
        if (last === 150 && way === "break") break;
        if (last === 150) controller.abort("stop");
      }
    };
    expect(await loop().catch((reason) => reason)).toBe(way === "abort" ? "stop" : undefined);
    await quiet();
    expect(last).toBe(150);
    expect(calls.length).toBeGreaterThan(8);
    expect(calls.slice(3).filter(({ signal }) => !signal.aborted)).toEqual([]);
    expect([vi.getTimerCount(), getEventListeners(controller.signal, "abort")]).toEqual([0, []]);
  });
});

test("a login that is refused while pages are read ahead is not tried again", async () => {
  const ids = Array.from({ length: 100 }, (_, index) => `id-${index}`);
  const { client, logins } = stubClient(
    ({ number, query }) =>
      number === 1 ? ok(ids.slice(0, +query.limit), { pagination: { total: ids.length } }) : failure(401),
    { login: ({ number }) => (number === 1 ? issueToken(1) : failure(403)) },
  );
  await expect(client.users.queryUserV1.paginate({ limit: 20 }).toArray()).rejects.toMatchObject({ name: "AuthError" });
  expect(logins).toHaveLength(2);
});

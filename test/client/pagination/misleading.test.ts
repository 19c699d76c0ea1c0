// Services that mislead within the window: doubtful replies, unstable ties, look-alike records and rows that come and go.
import { PaginationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { capped, drain, ids, listingClient, makeRow, makeRows, rowsAfterStep, upTo } from "../../support/listing.js";
import { failure, ok } from "../../support/stub.js";

const images = (client, parameters, options) => client.images.GetCombinedImages.paginate(parameters, options);
const alerts = (client) => client.alerts.SearchAndReadContainerAlerts.paginate();
const sortedIds = (rows) => ids(rows).sort((a, b) => a - b);

describe("one doubtful reply", () => {
  const pagination = { total: 500 };
  const REPLIES = {
    "[]": () => ok([], { pagination }),
    null: () => ok(null, { pagination }),
    "meta alone": () => Response.json({ meta: { pagination } }),
    "[] with no total": () => ok([]),
    "a 404": () => failure(404),
  };

  test.for(Object.keys(REPLIES))("%s does not end a list, on whichever later page it comes", async (name) => {
    for (const turn of upTo(8, 2)) {
      const { client } = listingClient(makeRows(500), { before: ({ number }) => number === turn && REPLIES[name]() });
      expect(ids(await images(client).toArray())).toEqual(upTo(500));
    }
  });

  test("an empty first page is asked for again, unless its total is 0", async () => {
    const { client } = listingClient(makeRows(500), { before: ({ number }) => number === 1 && REPLIES["[]"]() });
    expect(await images(client).toArray()).toHaveLength(500);
    const empty = listingClient([]);
    expect([await images(empty.client).toArray(), empty.calls.length]).toEqual([[], 1]);
  });

  test("a service that stops answering with rows is an error, not a short list", async () => {
    const { client } = listingClient(makeRows(500), { before: ({ number }) => number > 2 && REPLIES["[]"]() });
    expect((await drain(images(client))).error).toBeInstanceOf(PaginationError);
  });

  test("two ends in different places do not confirm each other", async () => {
    const { client } = listingClient(makeRows(500), {
      total: () => undefined,
      length: (limit, { number }) => ({ 2: 6, 3: 0, 4: 3, 5: 40, 6: 0 })[number] ?? limit,
    });
    expect(ids(await images(client, {}, { concurrency: 1 }).toArray())).toEqual(upTo(500));
  });

  test("a 404 for the page after the last ends the list, and one for the first is an error", async () => {
    // 288 rows end with a full page, and 296 with a short one.
    for (const count of [288, 296]) {
      const before = ({ query }) => query.offset >= count && failure(404);
      const { client } = listingClient(makeRows(count), { before, total: () => undefined });
      expect(ids(await images(client).toArray())).toEqual(upTo(count));
    }
    const missing = listingClient(makeRows(5), { before: () => failure(404) });
    await expect(images(missing.client).toArray()).rejects.toMatchObject({ name: "ApiError", status: 404 });
  });
});

describe("unstable ties", () => {
  test.for([
    ["shuffled", 2],
    ["shuffled", 7],
    ["shuffled", 33],
    ["shuffled", 50],
    ["replicas", 7],
    ["replicas", 49],
  ])("%s in groups of %i are repaired, in order, at no more than 2.6 times the requests", async ([ties, size]) => {
    const all = makeRows(12_000, size);
    const { client, calls } = listingClient(all, { ties });
    const rows = await images(client).toArray();
    expect(sortedIds(rows).join()).toBe(upTo(12_000).join());
    expect(rows.map((row) => row.first_seen).join()).toBe(all.map((row) => row.first_seen).join());
    expect(calls.length).toBeLessThanOrEqual(2.6 * 120);
  });

  test.for([60, 80])("of %i, which is more than half a page, are repaired too", async (size) => {
    const rows = await images(listingClient(makeRows(2000, size), { ties: "shuffled" }).client).toArray();
    expect(sortedIds(rows)).toEqual(upTo(2000));
  });

  test.for([
    ["images", "CombinedImageDetail"],
    ["alerts", "SearchAndReadContainerAlerts"],
    ["packages", "ReadPackagesCombined"],
  ])("cost %s.%s no more than 2.5 times the requests, past the window too", async ([group, operation]) => {
    const stable = listingClient(makeRows(12_000, 50));
    const unstable = listingClient(makeRows(12_000, 50), { ties: "shuffled" });
    await stable.client[group][operation].paginate().toArray();
    const rows = await unstable.client[group][operation].paginate().toArray();
    expect(sortedIds(rows).join()).toBe(upTo(12_000).join());
    expect(unstable.calls.length).toBeLessThanOrEqual(2.5 * stable.calls.length);
  });

  test.for([1, 5, 20])("are repaired after a starting offset, with a limit of %i", async (limit) => {
    for (const seed of upTo(5)) {
      const { client } = listingClient(makeRows(400, 20), { ties: "shuffled", seed });
      expect(sortedIds(await images(client, { offset: 200, limit }).toArray())).toEqual(upTo(400, 200));
    }
  });

  test("are repaired from a checkpoint that holds only the first record after a starting offset", async () => {
    const parameters = { offset: 200, limit: 1 };
    for (const seed of upTo(5)) {
      const { client } = listingClient(makeRows(300, 20), { ties: "shuffled", seed });
      const { value: first } = await images(client, parameters).pages()[Symbol.asyncIterator]().next();
      const rest = await images(client, parameters, { resumeFrom: first.checkpoint }).toArray();
      expect(sortedIds([...first.resources, ...rest])).toEqual(upTo(300, 200));
    }
  });

  test.for([
    [30, 7],
    [60, 25],
  ])("are repaired where the service gives only %i rows at a time, in groups of %i", async ([most, size]) => {
    const length = (limit) => Math.min(limit, most);
    const { client } = listingClient(makeRows(600, size), { ties: "shuffled", length });
    expect(sortedIds(await images(client).toArray())).toEqual(upTo(600));
  });

  test("of several pages cannot be repaired, and no row comes twice before the error", async () => {
    const { rows, error } = await drain(images(listingClient(makeRows(2000, 1000), { ties: "shuffled" }).client));
    expect(error).toBeInstanceOf(PaginationError);
    expect(error.message).toContain("do not fit together");
    expect(new Set(ids(rows)).size).toBe(rows.length);
  });
});

describe("identical records", () => {
  const withTwins = (places) => makeRows(600).map((row, index) => (places.includes(index) ? makeRow("twin", 0) : row));

  test.for([[[3, 4, 50]], [[120, 121, 122]]])("within one page all come: %j", async ([places]) => {
    expect(await alerts(listingClient(withTwins(places)).client).toArray()).toEqual(withTwins(places));
  });

  test.for([[[3, 450]], [[99, 100]], [[97, 98, 99, 100, 101]], [[10, 110, 210]], [upTo(600)], [upTo(400, 150)]])(
    "on different pages all come, or it throws (%#)",
    async ([places]) => {
      const { rows, error } = await drain(alerts(listingClient(withTwins(places)).client));
      expect(error?.name ?? rows).toEqual(error ? "PaginationError" : withTwins(places));
    },
  );

  test.for([2, 47, 49, 94, 98, 100])("that repeat every %i rows all come, or it throws", async (period) => {
    const all = upTo(600).map((index) => makeRow(index % period, 0));
    const { rows, error } = await drain(alerts(listingClient(all).client));
    expect(error?.name ?? rows).toEqual(error ? "PaginationError" : all);
  });
});

describe("a record whose sort value changes", () => {
  const moved = (rows, from, to) => rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]);

  function readWhileMoving(from, to) {
    const { client, service } = listingClient(makeRows(900));
    let pages = 0;
    return drain(images(client, { sort: "tag.asc" }, { concurrency: 1 }), () => {
      if (++pages === 3) service.change(moved(service.rows, from, to));
    });
  }

  test("is fetched in a second pass, if it jumps into the part already read", async () => {
    const { rows, error } = await readWhileMoving(800, 0);
    expect([error, sortedIds(rows)]).toEqual([undefined, upTo(900)]);
  });

  test.for([450, 600, 899])("does not come twice, if it jumps ahead to %i", async (to) => {
    const { rows, error } = await readWhileMoving(10, to);
    expect(new Set(ids(rows)).size).toBe(rows.length);
    expect(error?.name ?? rows.length).toBe(error ? "PaginationError" : 900);
  });

  test("is an error, if it escapes the second pass too", async () => {
    const all = makeRows(900);
    const before = ({ query }, service) => service.change(query.offset < 400 ? all : moved(all, 800, 0));
    const { rows, error } = await drain(images(listingClient(all, { before }).client, { sort: "tag.asc" }));
    expect([error?.name, rows.length]).toEqual(["PaginationError", 899]);
  });
});

describe("rows that come and go", () => {
  test.for([
    ["an exact", (count) => count],
    ["a capped", capped],
    ["no", () => undefined],
  ])("every user can be deleted as it is listed, under %s total", async ([, total]) => {
    const { client, service } = listingClient(upTo(12_345).map(String), { total, window: Infinity });
    const { rows, error } = await drain(client.users.queryUserV1.paginate(), ({ resources }) => {
      const listed = new Set(resources);
      service.change(service.rows.filter((id) => !listed.has(id)));
    });
    expect([error, rows.join(), service.rows]).toEqual([undefined, upTo(12_345).join(), []]);
  });

  test.for([3, 20, 50])("the list may lose its end, with the last %i rows that were read", async (count) => {
    for (const total of [(length) => length, () => undefined]) {
      const { client, service } = listingClient(makeRows(900), { total });
      let read = 0;
      const { rows, error } = await drain(images(client, {}, { concurrency: 1 }), ({ resources }) => {
        read += resources.length;
        if (read === 500) service.change(service.rows.slice(0, read - count));
      });
      expect([error, ids(rows).slice(0, 500), new Set(ids(rows)).size]).toEqual([undefined, upTo(500), rows.length]);
    }
  });

  test.for([
    [260, 1109],
    [0, 1129],
  ])(
    "rows that new ones push past the window do not come twice, as %i come in front and %i go",
    async ([front, gone]) => {
      const before = ({ query }, service) => {
        if (query.offset < 9700 || service.rows.length !== 11_000) return;
        const early = upTo(front).map((index) => makeRow(-1000 - index, -1));
        const late = rowsAfterStep(9400, 799);
        service.change([...early, ...service.rows.slice(0, -gone).toSpliced(9401, 0, ...late)]);
      };
      const { client } = listingClient(makeRows(11_000), { before });
      const rows = ids(await images(client, {}, { concurrency: 1 }).toArray());
      expect(rows.filter((id) => id >= 0).join()).toBe(upTo(11_000 - gone).join());
    },
  );

  test.for([1, 30, 250])("%i new rows at the front after each page repeat and lose nothing", async (count) => {
    const { client, service } = listingClient(makeRows(900));
    let added = 0;
    const { rows, error } = await drain(images(client), () => {
      if (added < 4 * count) service.change([...upTo(count).map(() => makeRow(-++added, -1)), ...service.rows]);
    });
    expect([error, ids(rows).filter((id) => id >= 0)]).toEqual([undefined, upTo(900)]);
    expect(new Set(ids(rows)).size).toBe(rows.length);
  });
});

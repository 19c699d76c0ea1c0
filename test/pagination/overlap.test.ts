// How far pages overlap on a list that looks well behaved, and the change that too little would hide.
import { expect, test } from "vitest";
import { drain, ids, listingClient, makeRow, makeRows, upTo } from "../support/listing.js";

const COUNT = 4000;
const oneAtATime = { concurrency: 1 };
const endOf = ({ query }) => Number(query.offset) + Number(query.limit);
const images = (parameters) => (client) => client.images.GetCombinedImages.paginate(parameters, oneAtATime);

/** How many rows each request repeats from the one before. */
async function overlapsIn(rows, quirks) {
  const { client, calls } = listingClient(rows, quirks);
  await images()(client).toArray();
  return calls.slice(1).map(({ query }, index) => endOf(calls[index]) - Number(query.offset));
}

test("a long export of images overlaps six rows at first, and then two", async () => {
  const overlaps = await overlapsIn(makeRows(11_000));
  expect(overlaps.slice(0, 40)).toEqual([...Array(21).fill(6), ...Array(19).fill(2)]);
  // Past the window the offsets start again, but the export is no shorter for that.
  expect(overlaps.slice(-8, -2)).toEqual(Array(6).fill(2));
});

test("once a tie has moved, it never overlaps fewer than six", async () => {
  const rows = upTo(2 * COUNT).map((id) => makeRow(id, id === 99 ? 98 : id));
  const before = ({ number }, service) => number === 2 && service.change(rows.with(98, rows[99]).with(99, rows[98]));
  const overlaps = await overlapsIn(rows, { before });
  expect(overlaps.slice(-20, -2)).toEqual(Array(18).fill(6));
});

test.for([
  ["users", 3000, (client) => client.users.queryUserV1.paginate({}, oneAtATime)],
  ["packages", 3000, (client) => client.packages.ReadPackagesCombined.paginate({}, oneAtATime)],
  ["image details", 3000, (client) => client.images.CombinedImageDetail.paginate({}, oneAtATime)],
  ["alerts", 3000, (client) => client.alerts.SearchAndReadContainerAlerts.paginate({}, oneAtATime)],
  ["the first images", 1800, images()],
  ["images in small pages", 3000, images({ limit: 90 })],
  ["images in another order", 3000, images({ sort: "repository.asc" })],
])("in %s, a short tie that moves cannot hide a deletion", async ([, fromRow, list]) => {
  const calm = listingClient(makeRows(COUNT));
  await list(calm.client).toArray();
  const lastCalmCall = calm.calls.find((call) => endOf(call) >= fromRow);
  const edge = endOf(lastCalmCall);

  for (const readOfTie of [2, 3, 4, 5]) {
    const tieStart = edge - readOfTie;
    const rows = upTo(COUNT).map((id) => makeRow(id, id >= tieStart && id <= edge ? tieStart : id));
    // The first row goes and another arrives, so the total stays. The tie's unread row jumps over the others, so they
    // keep their offsets.
    const changed = [...rows.toSpliced(edge, 1).toSpliced(tieStart, 0, rows[edge]).slice(1), makeRow(COUNT, COUNT)];
    const before = ({ number }, service) => number === lastCalmCall.number + 1 && service.change(changed);

    const { rows: yielded, error } = await drain(list(listingClient(rows, { before }).client));
    expect([error, ids(yielded).sort((a, b) => a - b)]).toEqual([undefined, upTo(COUNT + 1)]);
  }
});

test("a retry that a growing total sends to the very position does not pass for want of an overlap", async () => {
  for (const growth of upTo(60, 50)) {
    const rows = makeRows(500 + 30 + growth + 1);
    const before = ({ number }, service) => {
      if (number === 3) service.change(rows.slice(30, -1));
      if (number === 4) service.change(rows.slice(30));
    };
    const { client } = listingClient(rows.slice(0, 500), { before });
    expect(ids(await images()(client).toArray())).toEqual(ids(rows));
  }
});

test("a page that was read ahead is not used if a short page has left it too little overlap", async () => {
  const length = (limit, { number }) => (number === 2 ? limit - 1 : limit);
  const { client, calls } = listingClient(makeRows(400), { length });
  expect(ids(await client.images.GetCombinedImages.paginate().toArray())).toEqual(upTo(400));
  expect(calls.map(({ query }) => query.offset).slice(0, 6)).toEqual(["0", "94", "188", "282", "376", "187"]);
});

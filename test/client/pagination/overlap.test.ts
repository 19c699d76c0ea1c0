// Changes at the edge of a page, which too little overlap would hide.
import { expect, test } from "vitest";
import { drain, ids, listingClient, makeRow, makeRows, upTo } from "../../support/listing.js";

const COUNT = 4000;
const oneAtATime = { concurrency: 1 };
const endOf = ({ query }) => Number(query.offset) + Number(query.limit);
const images = (parameters) => (client) => client.images.GetCombinedImages.paginate(parameters, oneAtATime);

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

test("a list that loses its start while it grows at its end comes whole", async () => {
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

// Times single 100-row calls by bare fetch, by our client and by the vendor's SDK, in turn.
import assert from "node:assert/strict";
import { ourClient, vendorClient } from "./clients.js";

const [url] = process.argv.slice(2);
const [ours, vendor] = [ourClient(url), await vendorClient(url)];
const target = `${url}/container-security/combined/image-assessment/images/v1?limit=100`;

const contenders = Object.entries({
  bare: async () => (await fetch(target, { headers: { authorization: "Bearer token" } })).json(),
  ours: () => ours.images.GetCombinedImages({ limit: 100 }),
  vendor: () => vendor.containerImages.getCombinedImages(undefined, undefined, 100),
});

// Over these, each contender follows each other one equally often, and never itself.
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
].map((order) => order.map((index) => contenders[index]));

const [WARM_UP, ROUNDS] = [1000, 3000];
const times = { bare: [], ours: [], vendor: [] };
for (let round = -WARM_UP; round < ROUNDS; round++) {
  for (const [name, call] of ORDERS[(round + WARM_UP) % ORDERS.length]) {
    const start = performance.now();
    const { resources } = await call();
    if (round >= 0) times[name].push(performance.now() - start);
    assert.equal(resources.length, 100);
  }
}
console.log(JSON.stringify(times));

// Reads every image with our paginator and with a page loop over the vendor's SDK, in turn.
import assert from "node:assert/strict";
import { ourClient, vendorClient } from "./clients.js";

const [url, count, rounds] = process.argv.slice(2);
const [ours, vendor] = [ourClient(url), await vendorClient(url)];

const contenders = {
  ours: () => ours.images.GetCombinedImages.paginate().toArray(),
  async vendor() {
    const images = [];
    for (let total = Infinity; images.length < total;) {
      const { resources, meta } = await vendor.containerImages.getCombinedImages(
        undefined,
        undefined,
        100,
        images.length,
      );
      images.push(...resources);
      total = meta.pagination.total;
    }
    return images;
  },
};

// Both log in before the clock starts.
await Promise.all([ours.images.AggregateImageCount(), vendor.containerImages.aggregateImageCount()]);

const times = { ours: [], vendor: [] };
for (let round = 0; round < Number(rounds); round++) {
  for (const [name, readAll] of Object.entries(contenders)) {
    const start = performance.now();
    const images = await readAll();
    times[name].push(performance.now() - start);
    assert.equal(new Set(images.map((image) => image.image_id ?? image.imageId)).size, Number(count));
  }
}
console.log(JSON.stringify(times));

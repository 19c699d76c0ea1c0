// Streams the whole export and keeps nothing. With "heap", it collects garbage and reads the heap every 5,000 rows.
import assert from "node:assert/strict";
import { ourClient } from "./clients.js";

const [url, count, mode] = process.argv.slice(2);
const client = ourClient(url);
await client.roles.GetAvailableRoleIds();

const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
let [rows, heapBytes] = [0, 0];
for await (const row of client.images.ReadCombinedImagesExport.paginate()) {
  assert.ok(row.image_id);
  if (++rows % 5000 === 0 && mode === "heap") {
    globalThis.gc();
    heapBytes = Math.max(heapBytes, process.memoryUsage().heapUsed);
  }
}
const { user, system } = process.cpuUsage(cpuAtStart);
assert.equal(rows, Number(count));
console.log(JSON.stringify({ wallMs: performance.now() - start, cpuMs: (user + system) / 1000, heapBytes }));

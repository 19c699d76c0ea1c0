// Counts the requests that long lists take on the tests' live tenant, without its large ties.
import assert from "node:assert/strict";
import { tsImport } from "tsx/esm/api";

const { playLive } = await tsImport("../../../test/support/live-runs.ts", import.meta.url);
const [rows, ...ids] = process.argv.slice(2);
const tenant = { count: Number(rows), turnover: 0.5, updateRate: 5, replicas: 2, hasLargeTies: false };

const counts = {};
for (const id of ids) {
  const requests = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const result = await playLive({ ...tenant, id, seed });
    assert.deepEqual([result.error, result.lost, result.repeated], [undefined, 0, 0]);
    requests.push(result.requests);
  }
  counts[id] = requests.sort((a, b) => a - b)[2];
}
console.log(JSON.stringify(counts));

// Counts the requests that each kind of long list takes on a well-behaved service.
import assert from "node:assert/strict";
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

const rows = Number(process.argv[2]);
const sandbox = createSandbox({ images: rows, packages: rows, alerts: rows });
const client = createClient(sandbox.clientOptions);

const counts = {};
for (const [group, id] of [
  ["images", "GetCombinedImages"],
  ["images", "CombinedImageDetail"],
  ["packages", "ReadPackagesCombined"],
  ["alerts", "SearchAndReadContainerAlerts"],
]) {
  assert.equal((await client[group][id].paginate().toArray()).length, rows);
  counts[id] = sandbox.requests.filter(({ operationId }) => operationId === id).length;
}
console.log(JSON.stringify(counts));

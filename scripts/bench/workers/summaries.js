// Times grouping and comparing on a tenant's findings, and on ten times as many.
import assert from "node:assert/strict";
import { createClient } from "container-security-client";
import { compareFindings, groupFindings, listFindings } from "container-security-client/jobs";
import { createSandbox } from "container-security-client/sandbox";

const few = await listFindings(createClient(createSandbox({ images: 3000 }).clientOptions)).toArray();
// Each copy has images and repositories of its own, so that the larger list has ten times the work and not only repeats.
const copyOf = (number) =>
  few.map((each) => ({
    ...each,
    repository: `${each.repository}-${number}`,
    image_digest: `${number}${each.image_digest.slice(1)}`,
  }));
const lists = { few: copyOf(0), many: Array.from({ length: 10 }, (_, number) => copyOf(number)).flat() };

const JOBS = {
  groupFindings: (findings) => groupFindings(findings, ["package"]),
  compareFindings: (findings) => compareFindings(findings.slice(findings.length / 10), findings),
};

const times = { rows: few.length };
for (const [name, job] of Object.entries(JOBS)) {
  times[name] = { few: [], many: [] };
  for (let round = 0; round < 9; round++) {
    for (const [size, findings] of Object.entries(lists)) {
      globalThis.gc();
      const start = performance.now();
      assert.ok(job(findings).length > 0);
      times[name][size].push(performance.now() - start);
    }
  }
}
console.log(JSON.stringify(times));

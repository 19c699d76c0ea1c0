// The promise, against a model service and plain arrays: every record that matched throughout comes once, or the loop throws.
import { PaginationError } from "container-security-client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mustFinish, play, scenarios } from "../support/scenarios.js";

const RUNS = Number(process.env.RUNS ?? 300);

async function keepsPromise(scenario) {
  const { yielded, sizes, survivors, error } = await play(scenario);
  if (error) {
    if (mustFinish(scenario)) throw error;
    return void expect(error).toBeInstanceOf(PaginationError);
  }
  const seen = new Set(yielded.map((row) => row.image_id));
  expect({
    repeated: yielded.length - seen.size,
    lost: survivors.filter((row) => !seen.has(row.image_id)).length,
  }).toEqual({ repeated: 0, lost: 0 });
  // A resume can begin behind a short page: the last before an error, or before the list grew.
  if (scenario.resumeChance === 0) {
    expect(sizes.slice(0, -1).filter((size) => size !== scenario.limit)).toEqual([]);
  }
  if (scenario.change === "none" && /GetCombined|Packages|User/.test(scenario.id)) {
    expect(yielded.map((row) => row.first_seen).join()).toBe(survivors.map((row) => row.first_seen).join());
  }
}

test("every record that matched throughout comes exactly once, or the loop throws", { timeout: 600_000 }, async () => {
  await fc.assert(fc.asyncProperty(scenarios, keepsPromise), { seed: 12, numRuns: RUNS });
});

// Each of these once lost or repeated rows with no error, or threw where it should have finished.
const SWAPPING = {
  limit: 100,
  ties: "replicas",
  isCapped: false,
  isStrict: false,
  faults: 0,
  resumeChance: 0.2,
  concurrency: 8,
};
test.for([
  {
    ...SWAPPING,
    id: "SearchAndReadContainerAlerts",
    count: 997,
    tie: 361,
    change: "rows arrive at the end",
    seed: 1232805676,
  },
  {
    ...SWAPPING,
    id: "queryUserV1",
    count: 998,
    limit: 31,
    tie: 392,
    change: "half of what is listed is deleted",
    seed: 173505232,
  },
  {
    ...SWAPPING,
    id: "queryUserV1",
    count: 997,
    tie: 56,
    ties: "shuffled",
    isCapped: true,
    isStrict: true,
    faults: 0.05,
    change: "rows come and go anywhere",
    resumeChance: 0,
    seed: 507179565,
  },
  {
    ...SWAPPING,
    id: "GetCombinedImages",
    count: 1500,
    tie: 41,
    isCapped: true,
    change: "none",
    resumeChance: 0,
    concurrency: 7,
    seed: 135105300,
  },
  {
    ...SWAPPING,
    id: "queryUserV1",
    count: 2998,
    limit: 22,
    tie: 42,
    ties: "shuffled",
    isCapped: true,
    change: "none",
    resumeChance: 0,
    concurrency: 6,
    seed: 156483341,
  },
])("the promise holds with unstable ties of $tie, where the change is $change", keepsPromise);

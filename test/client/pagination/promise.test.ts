// The promise, against a model service and plain arrays: every record that matched throughout comes once, or the loop throws.
import { PaginationError } from "container-security-client";
import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mustFinish, play, scenarios } from "../../support/scenarios.js";
import { runsOf } from "../../support/wide.js";

const RUNS = runsOf(300);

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

function readScenarios(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  const [fields, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const parse = (cell) => (/^([\d.]+|true|false)$/.test(cell) ? JSON.parse(cell) : cell || undefined);
  return rows.map((cells) => Object.fromEntries(fields.map((field, index) => [field, parse(cells[index])])));
}

// Rare runs that a search of many thousands turned up. Each is close to a way of losing or repeating rows unnoticed.
test.for(readScenarios("hard-scenarios.csv"))(
  "$id keeps the promise with ties of $tie, where the change is $change",
  keepsPromise,
);

// Random runs of a list against the model service.
// The window is shrunk to 1,000 rows and no HTTP is involved, which makes room for many runs.
import { ApiError } from "container-security-client";
import fc from "fast-check";
import * as operations from "../../generated/operations.js";
import { paginate } from "../../src/client/pagination/paginator.js";
import { Random } from "../../src/sandbox/world/random.js";
import { ListService, makeRow, makeRows, upTo } from "./listing.js";

const WINDOW = 1000;

export const CHANGES = {
  none: () => {},
  "all that is listed is deleted": ({ remove, page }) => page && remove(page),
  "half of what is listed is deleted": ({ remove, page, random }) =>
    page && remove(page.filter(() => random.chance(0.5))),
  "rows arrive at the front": ({ add, page, random }) =>
    !page && random.chance(0.5) && add("front", 1 + random.below(3)),
  "many rows arrive at the front": ({ add, page, random }) => page && random.chance(0.1) && add("front", 150),
  "half is deleted and many rows arrive": (world) => {
    CHANGES["half of what is listed is deleted"](world);
    CHANGES["many rows arrive at the front"](world);
  },
  "many rows arrive and are deleted as they are listed": ({ add, remove, page, random }) => {
    if (!page) return;
    remove(page.filter((row) => row.image_id < 0));
    if (random.chance(0.2)) add("front", 300);
  },
  "rows arrive at the end": ({ add, page, random }) => !page && random.chance(0.5) && add("end", 1),
  "as many rows come as go": ({ add, remove, rows, page, random }) => {
    if (page || rows.length === 0 || !random.chance(0.3)) return;
    remove([random.pick(rows)]);
    add(random.pick(["front", "end"]), 1);
  },
  "rows come and go anywhere": ({ add, remove, rows, page, random }) => {
    if (page || rows.length === 0) return;
    if (random.chance(0.3)) remove([random.pick(rows)]);
    if (random.chance(0.3)) add(random.pick(["front", "end"]), 1);
  },
  "blocks of any size come and go": ({ add, remove, rows, page, random }) => {
    if (page || rows.length === 0 || !random.chance(0.3)) return;
    const start = random.below(rows.length);
    if (random.chance(0.7)) remove(rows.slice(start, start + random.below(70)));
    if (random.chance(0.7)) add(random.pick(["front", "end"]), random.below(130));
  },
};

export const scenarios = fc.record({
  id: fc.constantFrom(
    "GetCombinedImages",
    "ReadPackagesCombined",
    "CombinedImageDetail",
    "SearchAndReadContainerAlerts",
    "queryUserV1",
  ),
  count: fc.oneof(
    fc.nat(350),
    fc.integer({ min: WINDOW - 5, max: WINDOW + 5 }),
    fc.integer({ min: WINDOW, max: 3 * WINDOW }),
  ),
  limit: fc.oneof(fc.constant(100), fc.integer({ min: 7, max: 100 })),
  tie: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 6, max: 50 }), fc.integer({ min: 51, max: 400 })),
  tiesVary: fc.boolean(),
  ties: fc.constantFrom(undefined, undefined, undefined, "shuffled", "replicas", "unrelated replicas", "by query"),
  isCapped: fc.boolean(),
  isStrict: fc.boolean(),
  faults: fc.constantFrom(0, 0, 0.05),
  change: fc.oneof(fc.constant("none"), fc.constantFrom(...Object.keys(CHANGES))),
  resumeChance: fc.constantFrom(0, 0, 0.2),
  concurrency: fc.integer({ min: 1, max: 9 }),
  seed: fc.nat(),
});

/** Runs of distinct sort values take turns with ties of any size up to `largest`. */
function rowsWithVariedTies(count, largest, random) {
  let [step, left] = [0, 0];
  return upTo(count).map((id) => {
    if (left === 0) [step, left] = [step + 1, random.chance(0.9) ? 1 : 1 + random.below(largest)];
    left--;
    return makeRow(id, step);
  });
}

export async function play(scenario) {
  const { id, count, limit, tie, ties, isCapped, isStrict, faults, change, resumeChance, concurrency, seed } = scenario;
  const random = new Random(seed, "scenario");
  const hasWindow = id !== "queryUserV1";
  const original = scenario.tiesVary ? rowsWithVariedTies(count, tie, random) : makeRows(count, tie);
  const service = new ListService(original, {
    ties,
    seed,
    window: hasWindow ? WINDOW - Number(isStrict) : Infinity,
    total: (rows) => (isCapped ? Math.min(rows, WINDOW) : rows),
    length: (asked) => (random.chance(faults) ? 1 + random.below(asked) : asked),
  });

  const removed = new Set();
  let added = 0;
  const remove = (rows) => {
    for (const row of rows) removed.add(row.image_id);
    service.change(service.rows.filter((row) => !removed.has(row.image_id)));
  };
  function add(where, howMany) {
    // It stops in the end, since no loop can finish a list that grows faster than it is read.
    for (let made = 0; made < howMany && added < 600; made++) {
      added++;
      const { rows } = service;
      service.change(
        where === "front" ? [makeRow(-added, -added), ...rows] : [...rows, makeRow(-added, count + added)],
      );
    }
  }
  const applyChange = (page) => CHANGES[change]({ add, remove, rows: service.rows, page, random });

  let wasFaulty = false;
  let requests = 0;
  async function send(input) {
    if (++requests > 20_000) throw new Error("The loop does not end.");
    applyChange(undefined);
    const { from = Infinity, length } = scenario.outage ?? {};
    if (requests >= from && requests < from + length) return { resources: [], meta: { pagination: { total: 0 } } };
    const envelope = service.answer(input);
    if (!envelope) throw new ApiError("outside the window", { status: 400 });
    // One doubtful reply at a time. An empty first page with a total of 0 has to be believed.
    wasFaulty = !wasFaulty && random.chance(faults);
    return wasFaulty ? { resources: [], meta: random.pick([{}, envelope.meta]) } : envelope;
  }

  const paging = { ...operations[id].paging, pageSize: 100, totalCap: WINDOW, window: hasWindow ? WINDOW : undefined };
  const list = { operation: { ...operations[id], paging }, send };
  const yielded = [];
  const sizes = [];
  let resumeFrom;
  try {
    for (let isDone = false; !isDone;) {
      isDone = true;
      for await (const page of paginate(list, { limit }, { concurrency, resumeFrom }).pages()) {
        yielded.push(...page.resources);
        sizes.push(page.resources.length);
        applyChange(page.resources);
        resumeFrom = page.checkpoint;
        isDone = !random.chance(resumeChance);
        if (!isDone) break;
      }
    }
    return { yielded, sizes, requests, survivors: original.filter((row) => !removed.has(row.image_id)) };
  } catch (error) {
    return { error };
  }
}

/** Where the client has promised to finish, and not only to be right. */
export function mustFinish({ tie, ties, change, faults }) {
  const isUnstable = ties !== undefined && ties !== "by query";
  return !isUnstable || tie === 1 || (tie <= 50 && change === "none" && faults === 0);
}

// Seeded runs of a list on the live tenant. No HTTP is involved, which makes room for many.
import * as operations from "../../generated/operations.js";
import { ApiError } from "../../src/client/errors.js";
import { paginate } from "../../src/client/pagination/paginator.js";
import { Random } from "../../src/sandbox/world/random.js";
import { idIn, LIVE_LISTS, LiveTenant } from "./live-tenant.js";

export function liveScenario(seed) {
  const random = new Random(seed, "live scenario");
  const ids = Object.keys(LIVE_LISTS);
  const id = ids[seed % ids.length];
  const { window, seek, split } = operations[id].paging;
  const endsAtWindow = window && !seek && !split;
  return {
    id,
    count: 1000 + random.below(endsAtWindow ? 8500 : 21_000),
    turnover: (1 + random.below(10)) / 10,
    updateRate: 1 + random.below(10),
    replicas: random.pick([1, 2, 2]),
    hasLargeTies: random.chance(0.75),
    resumeChance: random.pick([0, 0.03]),
    seed,
  };
}

/** Reads the whole list. Each resume comes after a pause of up to a minute. */
export async function playLive(scenario) {
  const { id, count, resumeChance = 0, seed } = scenario;
  const tenant = new LiveTenant(scenario);
  const random = new Random(seed, "resumes");
  async function send(input) {
    if (tenant.requests > 20_000) throw new Error("The loop does not end.");
    const envelope = tenant.answer(input);
    if (!envelope) throw new ApiError("outside the window", { status: 400 });
    return envelope;
  }

  const parameters = "user_uuid" in operations[id].input.properties ? { user_uuid: "u" } : {};
  const records = [];
  let resumeFrom;
  try {
    do {
      const pages = paginate({ operation: operations[id], send }, parameters, { resumeFrom }).pages();
      resumeFrom = undefined;
      for await (const page of pages) {
        records.push(...page.resources);
        if (!random.chance(resumeChance)) continue;
        resumeFrom = page.checkpoint;
        tenant.wait(random.below(60_000));
        break;
      }
    } while (resumeFrom);
  } catch (error) {
    return { error, requests: tenant.requests };
  }

  // Alerts have no ID, so each version of one is a record of its own.
  const versions = new Set(records.map((record) => `${idIn(record)} ${record.last_seen_timestamp}`));
  const found = new Set(records.map(idIn));
  const missed = [...Array(count).keys()].filter((row) => !found.has(row) && !tenant.deleted.has(row));
  const excused = missed.filter((row) => tenant.kind.update && tenant.updates.get(row) >= 2);
  return {
    repeated: records.length - versions.size,
    lost: missed.length - excused.length,
    /** Missed, but their sort value changed at least twice, and so may have in both passes. */
    movedTwice: excused.length,
    requests: tenant.requests,
  };
}

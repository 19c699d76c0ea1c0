// A list that changes while it is read, on replicas that lag behind it and order its ties differently.
import { Random } from "../../src/sandbox/world/random.js";

const START = Date.parse("2026-01-01T00:00:00Z");
const REQUEST_MS = 100;
const LONGEST_LAG_MS = 1000;
const CAP = 10_000;

const timeOf = (second) => new Date(START + second * 1000).toISOString().replace(".000", "");
const nameOf = (value) => `pkg ${2e7 + value}`;
const valueIn = (text) => (text.startsWith("pkg") ? text.slice(4) - 2e7 : (Date.parse(text) - START) / 1000);

/**
 * A row has a `value`, by which its list is sorted and bounded. Each kind says how a row is shown, whether the highest
 * value comes first, and what an update does to the value.
 */
const KINDS = {
  images: {
    show: ({ id, value, seen }) => ({ image_id: id, first_seen: timeOf(value), last_seen: timeOf(seen) }),
  },
  packages: {
    show: ({ id, value, seen }) => ({ cveid: id, package_name_version: nameOf(value), last_seen: timeOf(seen) }),
  },
  users: { show: ({ id }) => `user-${id}`, hasNoWindow: true },
  grants: { show: ({ id }) => ({ role_id: id }), hasNoWindow: true },
  alerts: {
    show: ({ id, value }) => ({ detection_name: id, last_seen_timestamp: timeOf(value) }),
    isDescending: true,
    update: (_value, now) => now,
  },
  rankings: {
    show: ({ id, value }) => ({ package: id, count: value }),
    isDescending: true,
    update: (value, _now, random) => value + random.pick([-1, 0, 0, 1]),
  },
};

export const LIVE_LISTS = {
  GetCombinedImages: KINDS.images,
  ReadCombinedImagesExport: KINDS.images,
  CombinedImageDetail: KINDS.images,
  ReadPackagesCombined: KINDS.packages,
  ReadPackagesCombinedV2: KINDS.packages,
  ReadPackagesCombinedExport: KINDS.packages,
  ReadPackagesByVulnCount: KINDS.rankings,
  ReadPackagesByFixableVulnCount: KINDS.rankings,
  SearchAndReadContainerAlerts: KINDS.alerts,
  queryUserV1: KINDS.users,
  combinedUserRolesV1: KINDS.grants,
  CombinedUserRolesV2: KINDS.grants,
};

/** The number of the row that a record shows. */
export const idIn = (record) =>
  record.image_id ?? record.cveid ?? record.role_id ?? record.detection_name ?? record.package ?? +record.slice(5);

/** Nine values in ten belong to one row, most others to a few, and one in 500 to as many as 300. */
function makeValues(count, hasLargeTies, random) {
  const values = [];
  for (let value = 0; values.length < count; value += 1 + random.below(3)) {
    const isLarge = hasLargeTies && random.chance(1 / 500);
    const size = isLarge ? 10 + random.below(291) : random.chance(0.9) ? 1 : 2 + random.below(5);
    values.push(...Array(size).fill(value));
  }
  return values.slice(0, count);
}

function firstIndexWhere(rows, isAtOrPast) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isAtOrPast(rows[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Replica {
  #applied = 0;

  constructor(rows, number, sign, lagMs) {
    this.compare = (a, b) => sign * (a.value - b.value) || a.placeInTie[number] - b.placeInTie[number] || a.id - b.id;
    this.rows = rows.toSorted(this.compare);
    this.lagMs = lagMs;
  }

  catchUp(changes, nowMs) {
    const indexOf = (row) => firstIndexWhere(this.rows, (other) => this.compare(other, row) >= 0);
    while (changes[this.#applied]?.atMs + this.lagMs <= nowMs) {
      const { removed, added } = changes[this.#applied++];
      if (removed) this.rows.splice(indexOf(removed), 1);
      if (added) this.rows.splice(indexOf(added), 0, added);
    }
  }
}

const COMPARISONS = { ">=": (a, b) => a >= b, "<": (a, b) => a < b };

export class LiveTenant {
  requests = 0;
  deleted = new Set();
  /** How often each row has been updated. */
  updates = new Map();
  #changes = [];
  #nowMs = 0;

  /** `turnover` rows are added each second and as many deleted, and `updateRate` rows are updated. */
  constructor({ id, count, turnover, updateRate, replicas, hasLargeTies, seed }) {
    Object.assign(this, { kind: LIVE_LISTS[id], turnover, updateRate, nextId: 0, random: new Random(seed, "live") });
    const values = makeValues(count, hasLargeTies, this.random);
    this.lastValue = values.at(-1);
    this.rows = values.map((value) => this.#newRow(value));
    const sign = this.kind.isDescending ? -1 : 1;
    const makeReplica = (_, number) => new Replica(this.rows, number, sign, this.random.below(LONGEST_LAG_MS + 1));
    this.replicas = Array.from({ length: replicas }, makeReplica);
  }

  #newRow(value) {
    return { id: this.nextId++, value, seen: value, placeInTie: [this.random.below(1e9), this.random.below(1e9)] };
  }

  wait(durationMs) {
    const { random, rows, kind } = this;
    for (let left = durationMs; left > 0; left -= REQUEST_MS) {
      const atMs = (this.#nowMs += REQUEST_MS);
      const happens = (perSecond) => random.chance((perSecond * REQUEST_MS) / 1000);
      if (happens(this.turnover)) {
        rows.push(this.#newRow(random.pick(rows).value + random.below(2)));
        this.#changes.push({ atMs, added: rows.at(-1) });
      }
      if (happens(this.turnover)) {
        const [removed] = rows.splice(random.below(rows.length), 1);
        this.deleted.add(removed.id);
        this.#changes.push({ atMs, removed });
      }
      if (happens(this.updateRate)) {
        const index = random.below(rows.length);
        const removed = rows[index];
        const seen = this.lastValue + 2 + Math.floor(atMs / 1000);
        const value = kind.update?.(removed.value, seen, random) ?? removed.value;
        rows[index] = { ...removed, value, seen, placeInTie: [1e9 + atMs, 1e9 + atMs] };
        this.updates.set(removed.id, (this.updates.get(removed.id) ?? 0) + 1);
        this.#changes.push({ atMs, removed, added: rows[index] });
      }
    }
  }

  /** Gives the envelope, or `undefined` for a request beyond the window. */
  answer({ filter = "", ...query }) {
    const [offset, limit] = [Number(query.offset), Number(query.limit)];
    this.requests++;
    this.wait(REQUEST_MS);
    if (offset + limit > CAP && !this.kind.hasNoWindow) return undefined;
    const replica = this.random.pick(this.replicas);
    replica.catchUp(this.#changes, this.#nowMs);

    // The rows are in order of their values, so each bound cuts off one end.
    const { rows } = replica;
    let [start, end] = [0, rows.length];
    for (const [, operator, text] of filter.matchAll(/:(>=|<)'(.*?)'/g)) {
      const matches = ({ value }) => COMPARISONS[operator](value, valueIn(text));
      const keepsEnd = (operator === ">=") !== Boolean(this.kind.isDescending);
      if (keepsEnd) start = Math.max(start, firstIndexWhere(rows, matches));
      else
        end = Math.min(
          end,
          firstIndexWhere(rows, (row) => !matches(row)),
        );
    }
    const resources = rows.slice(start + offset, Math.min(end, start + offset + limit)).map(this.kind.show);
    return { resources, meta: { pagination: { total: Math.min(Math.max(0, end - start), CAP) } } };
  }
}

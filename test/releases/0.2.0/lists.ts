// The lists on which 0.2.0 wrote checkpoints.json. Never change either file.
const START = Date.parse("2026-01-01T00:00:00Z");

function rowsOf(count, tie) {
  return Array.from({ length: count }, (_, id) => {
    const step = Math.floor(id / tie);
    const time = new Date(START + step * 1000).toISOString();
    return {
      image_id: id,
      first_seen: time,
      last_seen: time,
      cid: `c${id}`,
      package_name_version: `pkg ${2e7 + step}`,
    };
  });
}

/** Newest first, and with containers that are not sorted. */
const alertsOf = (count) =>
  rowsOf(count, 3)
    .map((row) => ({ ...row, containers_impacted_ids: ["m", "z", "a"].map((name) => `${name}${row.image_id}`) }))
    .reverse();

export const LISTS = {
  short: () => rowsOf(900, 7),
  long: () => rowsOf(10_450, 7),
  "two windows": () => rowsOf(20_500, 7),
  "long ties": () => rowsOf(10_450, 300),
  "newest first": () => rowsOf(10_450, 7).reverse(),
  "few alerts": () => alertsOf(450),
  "many alerts": () => alertsOf(10_450),
  users: () => Array.from({ length: 1200 }, (_, id) => `user-${id}`),
};

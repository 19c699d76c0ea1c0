// What users stored with 0.2.0 opens in this release, and gives exactly the rest.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drain, upTo } from "../support/listing.js";
import { jsonLines, recipe, service, temporaryFile } from "../support/recipes.js";
import { NOW } from "../support/sandbox.js";
import { numberOf, storedList } from "../support/stored-lists.js";
import CHECKPOINTS from "./0.2.0/checkpoints.json";

const DEMO_LOGIN = { FALCON_CLIENT_ID: "sandbox-client-id", FALCON_CLIENT_SECRET: "sandbox-client-secret" };

const numbersOf = (records) => String(records.map(numberOf).sort((a, b) => a - b));
const restOf = ({ rest }) => String(rest.flatMap(([start, end]) => upTo(end, start)));

test.for(CHECKPOINTS)("a checkpoint of $id on $list, after $yielded records", async (stored) => {
  expect(numbersOf(await storedList(stored).open({ resumeFrom: stored.checkpoint }).toArray())).toBe(restOf(stored));
});

const FEW_ALERTS = CHECKPOINTS.filter(({ list }) => list === "few alerts");

test.for(FEW_ALERTS)("after $yielded alerts, whose containers now come in another order", async (stored) => {
  const show = (alert) => ({ ...alert, containers_impacted_ids: alert.containers_impacted_ids.toReversed() });
  const rest = await storedList(stored, { show }).open({ resumeFrom: stored.checkpoint }).toArray();
  expect(numbersOf(rest)).toBe(restOf(stored));
});

test.for(FEW_ALERTS)("after $yielded alerts, with deletions and a checkpoint of today on the way", async (stored) => {
  const { open, service } = storedList(stored);
  const isKept = (number) => number % 5 !== 2;
  service.change(service.rows.filter((alert) => isKept(numberOf(alert))));
  let resumeFrom = stored.checkpoint;
  const { rows } = await drain(open({ resumeFrom, maxItems: 30 }), (page) => (resumeFrom = page.checkpoint));
  rows.push(...(await open({ resumeFrom }).toArray()));
  expect(numbersOf(rows)).toBe(String(restOf(stored).split(",").filter(isKept)));
});

test("the export's state file", async () => {
  const { env, client } = await service({ images: 450, alerts: 0, now: () => NOW });
  const path = temporaryFile("inventory.jsonl");
  const all = await client.images.ReadCombinedImagesExport.paginate().toArray();
  copyFileSync("test/releases/0.2.0/inventory.jsonl.state", `${path}.state`);
  const { rows, bytes } = JSON.parse(readFileSync(`${path}.state`, "utf8")).state;
  // Rows of the right length that the service never sent show that the export did not start again.
  const earlier = `${'"earlier"'.padEnd(bytes - 1)}\n`;
  writeFileSync(`${path}.partial`, earlier);

  expect((await recipe("export-inventory", { ...env, ...DEMO_LOGIN }, path)).stdout).toContain("Wrote 450 images");
  expect(jsonLines(readFileSync(path, "utf8"))).toEqual(["earlier", ...all.slice(rows)]);
});

test("the poller's state file", async () => {
  const { env, sandbox } = await service();
  const path = temporaryFile("alerts.state");
  copyFileSync("test/releases/0.2.0/alerts.state", path);
  const times = { first_seen: "2026-12-26T08:00:00Z", last_seen: "2026-12-26T09:00:00Z" };
  for (const name of ["delivered", "new"]) {
    sandbox.addAlert({ name, severity: "High", container_ids: ["m", "z", "a"], ...times });
  }
  const { stdout } = await recipe("poll-alerts", { ...env, ...DEMO_LOGIN }, path);
  expect(jsonLines(stdout)).toMatchObject([{ detection_name: "new" }]);
});

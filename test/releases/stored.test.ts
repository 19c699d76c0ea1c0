// What users stored with an earlier release opens in this one, and gives exactly the rest. Never change those files.
import { fql } from "container-security-client";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test, vi } from "vitest";
import { drain, upTo } from "../support/listing.js";
import { command } from "../support/command.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { CHILD, NOW, openSandbox } from "../support/sandbox.js";
import { numberOf, storedList } from "../support/stored-lists.js";
import { stubClient, useFakeTimers } from "../support/stub.js";
import VERSION_1 from "./0.2.0/checkpoints.json";
import VERSION_2 from "./0.3.0/checkpoints.json";
import FROM_SANDBOX from "./0.3.0/sandbox-checkpoints.json";
import TOKEN_ENTRIES from "./0.3.0/token-entries.json";
import VERSION_2_OF_040 from "./0.4.0/checkpoints.json";
import WITH_FILTERS from "./0.4.0/filter-checkpoints.json";
import FROM_SANDBOX_OF_040 from "./0.4.0/sandbox-checkpoints.json";
import TOKEN_ENTRIES_OF_040 from "./0.4.0/token-entries.json";
import VERSION_2_OF_050 from "./0.5.0/checkpoints.json";
import FROM_SANDBOX_OF_050 from "./0.5.0/sandbox-checkpoints.json";
import TOKEN_ENTRIES_OF_050 from "./0.5.0/token-entries.json";

const CHECKPOINTS = [...VERSION_1, ...VERSION_2, ...VERSION_2_OF_040, ...VERSION_2_OF_050];
const DEMO_LOGIN = { FALCON_CLIENT_ID: "sandbox-client-id", FALCON_CLIENT_SECRET: "sandbox-client-secret" };

const numbersOf = (records) => String(records.map(numberOf).sort((a, b) => a - b));
const restOf = ({ rest }) => String(rest.flatMap(([start, end]) => upTo(end, start)));

test.for(CHECKPOINTS)("a checkpoint of $id on $list, after $yielded records", async (stored) => {
  expect(numbersOf(await storedList(stored).open({ resumeFrom: stored.checkpoint }).toArray())).toBe(restOf(stored));
});

test.for([...FROM_SANDBOX, ...FROM_SANDBOX_OF_040, ...FROM_SANDBOX_OF_050])(
  "a checkpoint of $id on the sandbox, after $yielded records",
  async (stored) => {
    const { group, id, parameters, memberCid, yielded, checkpoint } = stored;
    const { paginate } = openSandbox().connect({ memberCid })[group][id];
    const all = await paginate(parameters).toArray();
    expect(all.length).toBeGreaterThanOrEqual(yielded);
    expect(await paginate(parameters, { resumeFrom: checkpoint }).toArray()).toEqual(all.slice(yielded));
  },
);

test.for(WITH_FILTERS)("a checkpoint of $filter goes on with that text in fql.raw", async (stored) => {
  const { paginate } = openSandbox().client.images.GetCombinedImages;
  const parameters = { filter: fql.raw(stored.filter) };
  const all = await paginate(parameters).toArray();
  expect(await paginate(parameters, { resumeFrom: stored.checkpoint }).toArray()).toEqual(all.slice(stored.yielded));
});

test.for([...TOKEN_ENTRIES, ...TOKEN_ENTRIES_OF_040, ...TOKEN_ENTRIES_OF_050])(
  "a token entry for $options saves the login",
  async ({ options, key, entry }) => {
    useFakeTimers();
    vi.setSystemTime(entry.issuedAt + 1000);
    const { client, calls, logins } = stubClient(undefined, { ...options, tokenStore: new Map([[key, entry]]) });
    await client.users.queryUserV1();
    expect([logins, calls[0].headers.authorization, calls[0].url.origin]).toEqual([
      [],
      `Bearer ${entry.accessToken}`,
      entry.baseUrl,
    ]);
  },
);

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

test.for([["0.2.0"], ["0.3.0"], ["0.4.0"], ["0.4.0", CHILD], ["0.5.0"], ["0.5.0", CHILD]])(
  "the export's state file of %s %s",
  async ([release, ...cids]) => {
    const { env, client } = await service({ images: 450, alerts: 0, now: () => NOW });
    const given = temporaryFile("inventory.jsonl");
    const path = given.replace(/jsonl$/, [...cids, "jsonl"].join("."));
    const all = await (
      cids[0] ? client.forCustomer(cids[0]) : client
    ).images.ReadCombinedImagesExport.paginate().toArray();
    copyFileSync(`test/releases/${release}/${basename(path)}.state`, `${path}.state`);
    const { rows, bytes } = JSON.parse(readFileSync(`${path}.state`, "utf8")).state;
    // Rows of the right length that the service never sent show that the export did not start again.
    const earlier = `${'"earlier"'.padEnd(bytes - 1)}\n`;
    writeFileSync(`${path}.partial`, earlier);

    const { stdout } = await command({ ...env, ...DEMO_LOGIN }, "export-inventory", given, ...cids);
    expect(stdout).toContain(`Wrote ${all.length} images`);
    expect(jsonLines(readFileSync(path, "utf8"))).toEqual(["earlier", ...all.slice(rows)]);
  },
);

test("the poller's state file of 0.2.0", async () => {
  const { env, sandbox } = await service();
  const path = temporaryFile("alerts.state");
  copyFileSync("test/releases/0.2.0/alerts.state", path);
  const times = { first_seen: "2026-12-26T08:00:00Z", last_seen: "2026-12-26T09:00:00Z" };
  for (const name of ["delivered", "new"]) {
    sandbox.addAlert({ name, severity: "High", container_ids: ["m", "z", "a"], ...times });
  }
  const { stdout } = await command({ ...env, ...DEMO_LOGIN }, "poll-alerts", path);
  expect(jsonLines(stdout)).toMatchObject([{ detection_name: "new" }]);
});

test.for(["0.3.0", "0.4.0", "0.5.0"])("the poller's state file and journal of %s", async (release) => {
  const { env, sandbox } = await service();
  const path = temporaryFile("alerts.state");
  for (const ending of ["", ".journal"]) copyFileSync(`test/releases/${release}/alerts.state${ending}`, path + ending);
  const times = { first_seen: "2026-12-31T01:00:00Z", last_seen: "2026-12-31T02:00:00Z" };
  const later = upTo(150).map((index) => `later-${index}`);
  for (const name of ["delivered", ...later]) {
    sandbox.addAlert({ name, severity: "High", container_ids: ["m", "z", "a"], ...times });
  }
  const { stdout } = await command({ ...env, ...DEMO_LOGIN }, "poll-alerts", path);
  expect(jsonLines(stdout).map((alert) => alert.detection_name)).toEqual(later.slice(99));
});

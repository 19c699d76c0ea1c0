import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, ContainerAlert } from "../../index.js";
import { jsonLines } from "../formats/printers.js";
import type { Command } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";
import { fileFor, Journal, StateFile, withLock } from "../shell/state-file.js";

const DAY_SECONDS = 86_400;
/** Each poll reaches this far behind the start of the last one, for alerts that the service records late. */
const OVERLAP_MS = DAY_SECONDS * 1000;

interface Memory {
  polledAt: number;
  /** The keys of the alerts that the last poll found. */
  keys: string[];
}

/** Alerts have no ID. One that happens again gets a new last_seen_timestamp, and so a new key. */
function keyOf(alert: ContainerAlert): string {
  const what = [alert.detection_name, alert.detection_event_simple_name, alert.detection_description, alert.severity];
  const when = [alert.first_seen_timestamp, alert.last_seen_timestamp];
  const where = alert.containers_impacted_ids?.toSorted() ?? [];
  return createHash("sha256")
    .update(JSON.stringify([what, when, where]))
    .digest("base64url");
}

/** It must not resolve until the alert is safe. */
type Deliver = (alert: ContainerAlert) => Promise<void>;

async function poll(client: Client, path: string, fingerprint: string, deliver: Deliver): Promise<void> {
  const [state, journal] = [new StateFile<Memory>(path, fingerprint), new Journal(`${path}.journal`)];
  const startedAt = Date.now();
  let last = state.load();
  if (!last) {
    // This is saved before the first page, so that a first poll which fails still fixes where to begin.
    last = { polledAt: startedAt, keys: [] };
    journal.clear();
    state.save(last);
  }
  const delivered = new Set([...last.keys, ...journal.read()]);
  const found = new Set<string>();

  // With no sort, the list goes on past 10,000 alerts.
  const since = new Date(last.polledAt - OVERLAP_MS);
  const alerts = client.alerts.SearchAndReadContainerAlerts.paginate({ filter: (f) => f.gte("last_seen", since) });
  for await (const { resources } of alerts.pages()) {
    const fresh: string[] = [];
    for (const alert of resources) {
      const key = keyOf(alert);
      found.add(key);
      if (delivered.has(key)) continue;
      await deliver(alert);
      delivered.add(key);
      fresh.push(key);
    }
    // Saving all of the state after each page would write every key again and again.
    journal.append(fresh);
  }
  // The time moves on only after a whole list, so a poll that fails is covered by the next.
  state.save({ polledAt: startedAt, keys: [...found] });
  journal.clear();
}

export const command: Command = {
  operands: "[state file]",
  description:
    "Prints each new alert as a line of JSON, and remembers in a file, alerts.state by default, which ones it has " +
    "printed. The first run prints those of the last 24 hours.",
  flags: [
    { name: "every", type: "text", description: "Keep polling, with this many seconds between." },
    ...ANY_CUSTOMERS,
  ],
  example: "container-security poll-alerts alerts.state --sandbox",

  async run(given, shell) {
    const [path = "alerts.state"] = given.operands;
    const seconds = Number(given.text("every"));
    if (given.has("every") && !(seconds > 0 && seconds <= DAY_SECONDS)) {
      throw new UsageError(`--every must be a number of seconds, up to ${DAY_SECONDS}.`);
    }
    const session = await shell.connect(given);
    const { ContainerSecurityError } = await import("../../index.js");

    async function pollOne(client: Client, cid?: string): Promise<void> {
      const deliver: Deliver = (alert) => shell.print(jsonLines(undefined).page([cid ? { cid, ...alert } : alert]));
      await poll(client, fileFor(path, cid), session.fingerprint(cid), deliver).catch((error: unknown) => {
        if (!seconds || !(error instanceof ContainerSecurityError)) throw error;
        shell.tell(`This poll${cid ? ` of ${cid}` : ""} failed, and the next one will cover it. ${error.message}`);
      });
    }
    await withLock(path, async () => {
      do await inEachCustomer(session, shell, pollOne);
      while (seconds && (await sleep(seconds * 1000, true)));
    });
  },
};

// Prints each new alert as a line of JSON, and remembers in a file which ones it has printed.
// Usage: poll-alerts.ts [state file] [--every <seconds>] [--sandbox]
import { type Client, type ContainerAlert, ContainerSecurityError } from "../index.js";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { connect, print, SANDBOX_FLAG, stop, stopOnError } from "../../docs/examples/connect.js";
import { Journal, StateFile, withLock } from "./shell/state-file.js";

/** Each poll reaches this far behind the start of the last one, for alerts that the service records late. */
const OVERLAP_MS = 24 * 60 * 60 * 1000;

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

/** Replace this with your own delivery. It must not resolve until the alert is safe. */
const deliver = (alert: ContainerAlert): Promise<void> => print(`${JSON.stringify(alert)}\n`);

async function poll(client: Client, state: StateFile<Memory>, journal: Journal): Promise<void> {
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

async function main(): Promise<void> {
  const options = { ...SANDBOX_FLAG, every: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const seconds = Number(values.every);
  if (values.every !== undefined && !(seconds > 0 && seconds <= 86_400))
    stop("--every must be a number of seconds, up to 86400.");

  const { client, fingerprint } = connect(values.sandbox);
  const [path = "alerts.state"] = positionals;
  const [state, journal] = [new StateFile<Memory>(path, fingerprint), new Journal(`${path}.journal`)];
  await withLock(path, async () => {
    if (values.every === undefined) return poll(client, state, journal);
    for (;;) {
      await poll(client, state, journal).catch((error: unknown) => {
        if (!(error instanceof ContainerSecurityError)) throw error;
        console.error(`This poll failed, and the next one will cover it. ${error.message}`);
      });
      await sleep(seconds * 1000);
    }
  });
}

main().catch(stopOnError);

// One poll for new alerts, from a state to a state.
import { sha256 } from "js-sha256";
import { isList } from "../client/util/json.js";
import type { Client, ContainerAlert, RequestOptions } from "../index.js";
import { toBase64Url } from "../util/base64.js";
import { checkNames, invalid } from "./options.js";

/** Each poll reaches this far behind the start of the last one, for alerts that the service records late. */
const OVERLAP_MS = 86_400_000;

/** Plain JSON, to store between polls. Every later release will read it. */
export interface PollState {
  /** When the last poll that found alerts began, in milliseconds since 1970. */
  polledAt: number;
  /** The keys of the alerts that it found. */
  keys: string[];
}

export interface PollOptions extends Pick<RequestOptions, "signal"> {
  /** What the last poll gave. Without it, the poll covers the last 24 hours. */
  state?: PollState | null | undefined;
  /** It is awaited for each new alert, and must not resolve until the alert is safe. `key` tells it from the others. */
  onAlert: (alert: ContainerAlert, key: string) => unknown;
}

/** Alerts have no ID. One that happens again gets a new last_seen_timestamp, and so a new key. States hold these. */
function keyOf(alert: ContainerAlert): string {
  const what = [alert.detection_name, alert.detection_event_simple_name, alert.detection_description, alert.severity];
  const when = [alert.first_seen_timestamp, alert.last_seen_timestamp];
  const where = alert.containers_impacted_ids?.toSorted() ?? [];
  // Web Crypto is missing in some places where the client runs, such as a page without HTTPS.
  const hash = sha256.array(JSON.stringify([what, when, where]));
  return toBase64Url(String.fromCharCode(...hash));
}

/**
 * Hands each new alert to `onAlert`, and gives the state for the next poll. If it throws, keep the old state: the next
 * poll then covers this one, and may repeat its alerts.
 */
export async function pollAlerts(client: Client, options: PollOptions): Promise<PollState> {
  checkNames(options, ["state", "onAlert", "signal"]);
  const { onAlert, signal } = options;
  const startedAt = Date.now();
  const state = options.state ?? { polledAt: startedAt, keys: [] };
  if (!Number.isFinite(state.polledAt) || !isList(state.keys)) throw invalid("state", "what an earlier poll gave");
  if (typeof onAlert !== "function") throw invalid("onAlert", "a function");

  const delivered = new Set(state.keys);
  const found = new Set<string>();
  const since = new Date(state.polledAt - OVERLAP_MS);
  // With no sort, the list goes on past 10,000 alerts.
  const alerts = client.alerts.SearchAndReadContainerAlerts.paginate(
    { filter: (f) => f.gte("last_seen", since) },
    { signal },
  );
  for await (const alert of alerts) {
    const key = keyOf(alert);
    if (!delivered.has(key) && !found.has(key)) await onAlert(alert, key);
    found.add(key);
  }
  // An outage can answer with an empty list, so that moves nothing.
  return found.size > 0
    ? { polledAt: startedAt, keys: [...found] }
    : { polledAt: state.polledAt, keys: [...delivered] };
}

import type { Readers } from "../../fql/matcher.js";
import { formatTime } from "../../time.js";
import type { Alert } from "../../world/model.js";
import { canSee } from "../../world/world.js";
import type { Handlers, Schemas } from "../context.js";
import {
  cachedRows,
  countBySeverity,
  type ListContext,
  matcherOf,
  paged,
  rankOf,
  sorted,
  sortKeyOf,
  type SortKeys,
} from "../listing.js";

const readers: Readers<Alert> = {
  cid: (alert) => alert.cid,
  container_id: (alert) => alert.containers.map((container) => container.id),
  last_seen: (alert) => alert.lastSeen,
  name: (alert) => alert.name,
  severity: (alert) => alert.severity,
};

// The sortable fields are not published, so both the filter's names and the record's work.
const sortKeys: SortKeys<Alert> = {
  containers_impacted_count: (alert) => alert.containers.length,
  detection_name: (alert) => alert.name,
  first_seen: (alert) => alert.firstSeen,
  first_seen_timestamp: (alert) => alert.firstSeen,
  last_seen: (alert) => alert.lastSeen,
  last_seen_timestamp: (alert) => alert.lastSeen,
  name: (alert) => alert.name,
  severity: (alert) => rankOf(alert.severity),
};

const selectAlerts = (context: ListContext): Alert[] =>
  context.world.alerts.filter((alert) => canSee(context.viewer, alert.cid)).filter(matcherOf(context, readers));

export const toAlert = (alert: Alert): Schemas["ContainerAlert"] => ({
  detection_name: alert.name,
  detection_description: alert.description,
  detection_event_simple_name: alert.event,
  severity: alert.severity,
  containers_impacted_count: String(alert.containers.length),
  containers_impacted_ids: alert.containers.map((container) => container.id),
  first_seen_timestamp: formatTime(alert.firstSeen),
  last_seen_timestamp: formatTime(alert.lastSeen),
});

export const alertHandlers: Handlers = {
  ReadContainerAlertsCountBySeverity: (context) => ({
    resources: countBySeverity(selectAlerts(context)).map(({ severity, count }): Schemas["AlertSeverityCount"] => ({
      label: severity,
      count,
    })),
  }),

  ReadContainerAlertsCount: (context) => ({ resources: [{ count: selectAlerts(context).length }] }),

  SearchAndReadContainerAlerts(context) {
    const alerts = cachedRows(context, () => sorted(context, selectAlerts(context), sortKeys));
    return paged(context, alerts, toAlert, sortKeyOf(context, sortKeys));
  },
};

// Lists the alerts of the last 24 hours, newest first.
import { connect } from "./connect.js";

const { client, close } = await connect();

const yesterday = new Date(Date.now() - 24 * 60 * 60 * 1000);
const alerts = client.alerts.SearchAndReadContainerAlerts.paginate({
  filter: (f) => f.gte("last_seen", yesterday),
  sort: "last_seen.desc",
});

for await (const { last_seen_timestamp, severity, detection_name, containers_impacted_count } of alerts) {
  console.log(`${last_seen_timestamp}  ${severity}  ${detection_name}  containers: ${containers_impacted_count}`);
}
await close();

import type { Alert, Severity } from "../world/model.js";
import type { World } from "../world/world.js";
import { checkInput, readOwner, readTime } from "./input.js";

/** An alert to add. It belongs to the parent unless `cid` says otherwise. */
export interface NewAlert {
  name: string;
  severity: Severity;
  description?: string;
  /** The kind of event behind it. The default is `ProcessStart`. */
  event?: string;
  cid?: string;
  /** The default is `last_seen`. */
  first_seen?: Date | string;
  /** The default is now. */
  last_seen?: Date | string;
  container_ids?: string[];
}

export function addAlert(world: World, given: NewAlert, now: number): Alert {
  checkInput("NewAlert", given, "alert");
  const { name, severity, description = "", event = "ProcessStart", container_ids: ids = [] } = given;
  const lastSeen = readTime("alert.last_seen", given.last_seen, now);
  const firstSeen = given.first_seen === undefined ? lastSeen : readTime("alert.first_seen", given.first_seen, now);
  if (firstSeen > lastSeen) throw new RangeError("alert.first_seen must not be later than alert.last_seen");

  const containers = ids.map((id) => ({ id }));
  const alert = {
    cid: readOwner(world, "alert", given.cid),
    name,
    severity,
    description,
    event,
    containers,
    firstSeen,
    lastSeen,
  };
  world.addAlert(alert);
  return alert;
}

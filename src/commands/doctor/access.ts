import { spec } from "../../spec/published.js";
import type { Visit } from "./replies/survey.js";
import type { GroupAccess } from "./report.js";
import { isNotFound, isSuccess } from "./tenant.js";

function accessTo(group: string, visits: Visit[]): GroupAccess {
  const canRead = visits.some(({ sample }) => sample && (isSuccess(sample.reply) || isNotFound(sample.reply)));
  const denied = visits.filter(({ sample }) => sample?.reply.status === 403);
  const unnamed = `for ${group}, whose name is not published`;
  const missingScopes = [...new Set(denied.map(({ endpoint }) => endpoint.operation["x-console-scope"] ?? unnamed))];
  if (denied.length === 0) return { group, verdict: canRead ? "readable" : "not checked", missingScopes };
  const neededBy = spec.tags.find(({ name }) => name === group)?.["x-needed-by"];
  if (neededBy && !canRead) return { group, verdict: "not granted", missingScopes, neededBy };
  return { group, verdict: canRead ? "partly readable" : "denied", missingScopes };
}

/** Which groups of operations the credentials can read. */
export function summariseAccess(visits: Visit[]): GroupAccess[] {
  const groups = new Set(visits.map(({ endpoint }) => endpoint.group));
  return [...groups].map((group) =>
    accessTo(
      group,
      visits.filter(({ endpoint }) => endpoint.group === group),
    ),
  );
}

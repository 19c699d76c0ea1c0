import { Refusal } from "../refusal.js";
import { aggregateHandlers } from "./aggregates.js";
import { alertHandlers } from "./alerts.js";
import { baseImageHandlers } from "./base-images.js";
import { complianceHandlers } from "./compliance.js";
import type { Answer, Context } from "./context.js";
import { imageSummaryHandlers } from "./image-summaries.js";
import { imageHandlers } from "./images.js";
import { packageHandlers } from "./packages.js";
import { roleHandlers } from "./roles.js";
import { userHandlers } from "./users.js";

// Each handler's query and body are typed from the spec, and the gateway has checked them against it.
const handlers = {
  ...userHandlers,
  ...aggregateHandlers,
  ...roleHandlers,
  ...packageHandlers,
  ...complianceHandlers,
  ...imageHandlers,
  ...imageSummaryHandlers,
  ...baseImageHandlers,
  ...alertHandlers,
} as Record<string, (context: Context) => Answer>;

export function answer(context: Context): Answer {
  const handler = handlers[context.endpoint.id];
  if (!handler) throw new Refusal(501, `the sandbox does not model ${context.endpoint.id}`);
  return handler(context);
}

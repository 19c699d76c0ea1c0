import { Refusal } from "../refusal.js";
import { aggregateHandlers } from "./users/aggregates.js";
import { alertHandlers } from "./alerts/handlers.js";
import { baseImageHandlers } from "./images/base-images.js";
import { childHandlers } from "./children/handlers.js";
import { complianceHandlers } from "./compliance/handlers.js";
import type { Answer, Context } from "./context.js";
import { imageSummaryHandlers } from "./images/summaries.js";
import { imageHandlers } from "./images/handlers.js";
import { packageHandlers } from "./packages/handlers.js";
import { roleHandlers } from "./roles/handlers.js";
import { userHandlers } from "./users/handlers.js";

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
  ...childHandlers,
} as Record<string, (context: Context) => Answer>;

export function answer(context: Context): Answer {
  const handler = handlers[context.endpoint.id];
  if (!handler) throw new Refusal(501, `the sandbox does not model ${context.endpoint.id}`);
  return handler(context);
}

import { version } from "../../generated/service.js";
import type { CallDefaults } from "../validation/client-options.js";
import type { Call, Plan } from "./call.js";
import { CallEvents } from "./events.js";
import { isBrowser } from "./platform.js";
import { RetryBudget } from "./retry.js";

let callsStarted = 0;

/** IDs only grow, so a call with a higher one started later. */
export const latestCallId = (): number => callsStarted;

export function callStarter(defaults: CallDefaults): (plan: Plan) => Call {
  // In a browser, a User-Agent would have to pass a cross-origin check, or be dropped.
  const userAgent: Record<string, string> = isBrowser() ? {} : { "user-agent": `container-security-client/${version}` };
  const commonHeaders = { accept: "application/json", ...userAgent, ...defaults.headers };

  return (plan) => {
    const { signal, timeoutMs = defaults.timeoutMs, maxRetries = defaults.maxRetries, headers } = plan.options;
    callsStarted++;
    return {
      id: callsStarted,
      plan,
      signal,
      timeoutMs,
      retries: new RetryBudget(maxRetries),
      events: new CallEvents(defaults.onEvent, callsStarted, plan),
      url: plan.path,
      headers: { ...commonHeaders, ...headers },
    };
  };
}

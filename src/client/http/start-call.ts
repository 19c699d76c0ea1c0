import { version } from "../../../generated/service.js";
import type { CallDefaults } from "../validation/client-options.js";
import { type Call, RetryBudget } from "./call.js";
import { CallEvents } from "./events.js";
import type { Plan } from "./plan.js";
import { isBrowser } from "./platform.js";

export function callStarter(defaults: CallDefaults, memberCid: string | undefined): (plan: Plan) => Call {
  // In a browser, a User-Agent would have to pass a cross-origin check, or be dropped.
  const userAgent: Record<string, string> = isBrowser() ? {} : { "user-agent": `container-security-client/${version}` };
  const commonHeaders = { accept: "application/json", ...userAgent, ...defaults.headers };

  return (plan) => {
    const { signal, timeoutMs = defaults.timeoutMs, maxRetries = defaults.maxRetries, headers } = plan.options;
    return {
      plan,
      memberCid,
      signal,
      timeoutMs,
      retries: new RetryBudget(maxRetries),
      events: new CallEvents(defaults.onEvent, plan, memberCid),
      url: plan.path,
      headers: { ...commonHeaders, ...headers },
    };
  };
}

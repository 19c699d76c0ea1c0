import { timeoutError } from "../errors.js";
import type { Call } from "../http/call.js";
import { AbortScope } from "../util/abort.js";
import type { CallOptions } from "../validation/call-options.js";

export interface TokenSource {
  /** `rejectedToken` is the one that the service has just refused for this call. */
  get(call: Call, rejectedToken?: string): Promise<string>;
  /** Whether a token other than the one in use can be had. */
  readonly canRenew: boolean;
  /** Takes note that the service no longer accepts a token. */
  discard(token: string): void;
  revoke(options: CallOptions): Promise<void>;
}

/** The scope of a call's wait for its token. The call was not sent, so the outcome of a write is not in doubt. */
export function tokenWait({ plan, signal }: Call, timeoutMs: number | undefined): AbortScope {
  const { operationId } = plan.subject;
  const scope = new AbortScope(signal);
  if (timeoutMs) scope.abortAfter(timeoutMs, () => timeoutError(operationId, "token", timeoutMs));
  return scope;
}

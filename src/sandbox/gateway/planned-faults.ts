// The failures that a test has planned with failNext.
import { type Endpoint, writes } from "../../spec/model.js";
import { endpoints } from "../../spec/published.js";
import { checkInteger, checkKeys } from "../options.js";

const KINDS = ["disconnect", "hang", "empty-page", "partial"] as const;

/** How calls fail. It needs a `status` or a `kind`. */
export interface Fault {
  /** The reply's status, from 400 to 599. With `partial`, it is the code of the error in a successful reply. */
  status?: number | undefined;
  /** Drop the connection, never answer, answer with no records, or answer with half of them and an error. */
  kind?: (typeof KINDS)[number] | undefined;
  /** How many calls fail. The default is 1. */
  times?: number | undefined;
  /** How many calls succeed first. The default is 0. */
  skip?: number | undefined;
  /** Whether a write happens before its reply fails. By default it does not. */
  afterApply?: boolean | undefined;
}

function checkKind(endpoint: Endpoint, { status, kind }: Fault): void {
  if (kind !== undefined && !KINDS.includes(kind)) throw new RangeError(`kind must be one of ${KINDS.join(", ")}`);
  if (kind === undefined || status !== undefined) checkInteger("status", status ?? NaN, 400, 599);
  if (status !== undefined && kind !== undefined && kind !== "partial") {
    throw new RangeError(`A fault of the kind ${kind} has no status`);
  }
  const fits =
    kind === "empty-page" ? endpoint.takesToken && !writes(endpoint) : kind !== "partial" || endpoint.takesToken;
  if (!fits) throw new RangeError(`The kind ${kind} does not apply to ${endpoint.id}, which lists no records`);
}

export class PlannedFaults {
  readonly #queues = new Map<string, (Fault & { times: number; skip: number })[]>();

  add(operationId: string, fault: Fault): void {
    const endpoint = endpoints.find(({ id }) => id === operationId);
    if (!endpoint) throw new RangeError(`Unknown operation "${operationId}"`);
    checkKeys(fault, ["status", "kind", "times", "skip", "afterApply"]);
    checkKind(endpoint, fault);
    if (typeof (fault.afterApply ?? false) !== "boolean") throw new TypeError("afterApply must be true or false");
    const counts = {
      times: checkInteger("times", fault.times ?? 1, 1),
      skip: checkInteger("skip", fault.skip ?? 0, 0),
    };
    this.#queues.set(operationId, [...(this.#queues.get(operationId) ?? []), { ...fault, ...counts }]);
  }

  /** The fault that this call meets, if any. It stays planned until it is spent. */
  meet(operationId: string): Fault | undefined {
    const [next] = this.#queues.get(operationId) ?? [];
    if (!next || next.skip === 0) return next;
    next.skip--;
    return undefined;
  }

  spend(operationId: string): void {
    const queue = this.#queues.get(operationId) ?? [];
    const [next] = queue;
    if (next && --next.times === 0) queue.shift();
  }
}

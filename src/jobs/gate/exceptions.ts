// Which findings a team has accepted.
import type { Finding } from "../findings/finding.js";
import { checkNames, invalid } from "../options.js";

export interface Exception {
  /** A CVE ID or a detection's name, in any letter case. */
  id: string;
  /** From this moment on, it no longer counts. */
  expires?: Date | undefined;
  reason?: string | undefined;
}

export interface AcceptedFinding extends Finding {
  reason: string | null;
  /** When its exception ends, as an ISO time. */
  expires: string | null;
}

const endOf = ({ expires }: Exception): number => expires?.getTime() ?? Infinity;

export class Exceptions {
  /** For each ID, the entry that lasts longest. */
  readonly #longest = new Map<string, Exception>();

  constructor(
    exceptions: readonly Exception[],
    private readonly ignoreUnfixed: boolean,
  ) {
    for (const exception of exceptions) {
      checkNames(exception, ["id", "expires", "reason"]);
      const { id, expires } = exception;
      if (typeof id !== "string" || !id.trim()) throw invalid("An exception's id", "text that is not blank");
      if (expires !== undefined && !Number.isFinite(expires?.getTime?.()))
        throw invalid("An exception's expires", "a valid Date");
      const rival = this.#longest.get(id.trim().toLowerCase());
      if (!rival || endOf(exception) > endOf(rival)) this.#longest.set(id.trim().toLowerCase(), exception);
    }
  }

  get canAccept(): boolean {
    return this.ignoreUnfixed || this.expired.length < this.#longest.size;
  }

  get expired(): Exception[] {
    return [...this.#longest.values()].filter((exception) => endOf(exception) <= Date.now());
  }

  accept(finding: Finding): AcceptedFinding | undefined {
    const exception = this.#longest.get((finding.detection ?? finding.cve_id ?? "").toLowerCase());
    if (exception && endOf(exception) > Date.now()) {
      return { ...finding, reason: exception.reason ?? null, expires: exception.expires?.toISOString() ?? null };
    }
    // A fix that could not be looked up is null, and may well exist.
    return this.ignoreUnfixed && finding.fixes?.length === 0
      ? { ...finding, reason: "It has no fix.", expires: null }
      : undefined;
  }
}

// Which findings a team has accepted.
import { isValidDate } from "../../client/util/json.js";
import { type Finding, isFixable } from "../findings/finding.js";
import { checkNames, invalid, readText } from "../options.js";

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

const idOf = ({ detection, cve_id }: Finding): string => (detection ?? cve_id ?? "").toLowerCase();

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
      const key = readText("An exception's id", id).toLowerCase();
      if (expires !== undefined && !isValidDate(expires)) throw invalid("An exception's expires", "a valid Date");
      const rival = this.#longest.get(key);
      if (!rival || endOf(exception) > endOf(rival)) this.#longest.set(key, exception);
    }
  }

  get canAccept(): boolean {
    return this.ignoreUnfixed || this.expired.length < this.#longest.size;
  }

  get expired(): Exception[] {
    return [...this.#longest.values()].filter((exception) => endOf(exception) <= Date.now());
  }

  unused(accepted: Finding[]): Exception[] {
    const used = new Set(accepted.map(idOf));
    return [...this.#longest].flatMap(([id, exception]) =>
      used.has(id) || endOf(exception) <= Date.now() ? [] : exception,
    );
  }

  accept(finding: Finding): AcceptedFinding | undefined {
    const exception = this.#longest.get(idOf(finding));
    if (exception && endOf(exception) > Date.now()) {
      return { ...finding, reason: exception.reason ?? null, expires: exception.expires?.toISOString() ?? null };
    }
    return this.ignoreUnfixed && !isFixable(finding)
      ? { ...finding, reason: "It has no fix.", expires: null }
      : undefined;
  }
}

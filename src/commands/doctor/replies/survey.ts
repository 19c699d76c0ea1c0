// Calls every reading operation, and compares its replies with the spec.
import { type Endpoint, writes } from "../../../spec/model.js";
import { endpoints } from "../../../spec/published.js";
import { contradicts, type Finding, type ReplyCheck } from "../report.js";
import {
  errorsIn,
  explainStatus,
  Inconclusive,
  type Input,
  isNotFound,
  isRejection,
  isSuccess,
  type Reply,
  type Tenant,
} from "../tenant.js";
import { Comparison } from "./schema-differences.js";
import { candidateInputs, needsIds, withSwitchesOn } from "./inputs.js";
import type { Privacy } from "./privacy.js";
import { countRecords } from "./records.js";

export const READS = endpoints.filter((endpoint) => endpoint.takesToken && !writes(endpoint));

const NO_RECORDS = "The tenant has no records for it.";

/** A call and its reply, which the checks of assumptions start from. */
interface Sample {
  input: Input;
  reply: Reply;
}

/** What has been learned about one operation. */
export class Visit {
  readonly comparison: Comparison;
  /** The most telling call: one with records, or else one that succeeded. */
  sample: Sample | undefined;
  whyNoSample = "No earlier reply had the values that it needs as input.";
  #records = 0;
  #wrongStatus: number | undefined;

  constructor(readonly endpoint: Endpoint) {
    this.comparison = new Comparison(endpoint.reply.schema);
  }

  async make(tenant: Tenant, inputs: Input[], privacy: Privacy): Promise<void> {
    const call = async (input: Input): Promise<Sample> => {
      const reply = await tenant.ask(this.endpoint, input);
      privacy.remember(reply.body);
      if (isSuccess(reply)) this.comparison.add(reply.body);
      return { input, reply };
    };
    try {
      for (const input of inputs) {
        const sample = await call(input);
        if (!this.sample || isSuccess(sample.reply)) this.sample = sample;
        this.#records = isSuccess(sample.reply) ? countRecords(this.endpoint, sample.reply) : 0;
        if (this.#records > 0) break;
      }
      if (!this.sample) return;
      this.#checkStatus(this.sample.reply);
      const fuller = this.#records > 0 && withSwitchesOn(this.endpoint, this.sample.input);
      if (fuller) this.#checkStatus((await call(fuller)).reply);
    } catch (error) {
      if (!(error instanceof Inconclusive)) throw error;
      this.whyNoSample = error.message;
    }
  }

  toCheck(privacy: Privacy): ReplyCheck {
    const { id, status: expected } = this.endpoint;
    const findings: Finding[] = this.comparison.findings(privacy.show);
    if (this.#wrongStatus) findings.unshift({ kind: "wrong status", expected, actual: this.#wrongStatus });
    const verdict = findings.some(contradicts) ? "failed" : this.#records > 0 ? "passed" : "not checked";
    return {
      operationId: id,
      verdict,
      reason: verdict === "not checked" ? this.#whyNotChecked() : undefined,
      status: this.sample?.reply.status,
      records: this.#records,
      findings,
      unseenFields: this.#records > 0 ? this.comparison.unseenFields : [],
    };
  }

  #checkStatus(reply: Reply): void {
    const { status, operation } = this.endpoint;
    const meansNoRecords = isNotFound(reply) && "404" in operation.responses;
    const isWrong = isSuccess(reply) ? reply.status !== status : isRejection(reply) && !meansNoRecords;
    if (isWrong) this.#wrongStatus = reply.status;
  }

  #whyNotChecked(): string {
    const reply = this.sample?.reply;
    if (!reply) return this.whyNoSample;
    if (!isSuccess(reply)) return isNotFound(reply) ? NO_RECORDS : explainStatus(reply);
    return errorsIn(reply).length > 0 ? "The reply had errors and no records." : NO_RECORDS;
  }
}

/** Works in rounds, since an operation may need an ID that only an earlier round can give. */
export async function survey(tenant: Tenant, privacy: Privacy, onVisited: () => void): Promise<Visit[]> {
  const visits = READS.map((endpoint) => new Visit(endpoint));
  const waiting = new Set(visits);
  for (;;) {
    const round = [...waiting]
      .map((visit) => {
        const sources = needsIds(visit.endpoint) ? visits.map(({ comparison }) => comparison.identifiers) : [];
        return { visit, inputs: candidateInputs(visit.endpoint, sources) };
      })
      .filter(({ inputs }) => inputs.length > 0);
    if (round.length === 0) return visits;
    for (const { visit } of round) waiting.delete(visit);
    await Promise.all(round.map(({ visit, inputs }) => visit.make(tenant, inputs, privacy).then(onVisited)));
  }
}

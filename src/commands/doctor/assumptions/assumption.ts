// What an assumption is, and the means to test one.
import { propertyOf } from "../../../client/util/json.js";
import type { Endpoint } from "../../../spec/model.js";
import type { Visit } from "../replies/survey.js";
import {
  errorsIn,
  explainStatus,
  Inconclusive,
  type Input,
  isNotFound,
  isRejection,
  isSuccess,
  listIn,
  type Reply,
  resourcesIn,
  type Tenant,
} from "../tenant.js";

export interface Assumption {
  id: string;
  statement: string;
  /** What stops working if it is wrong. */
  affects: string;
  appliesTo: (endpoint: Endpoint) => boolean;
  /** Returns what confirmed it, or throws Refuted or Inconclusive. */
  test: (trial: Trial) => string | Promise<string>;
}

/** The message is ours, and fit for the report. */
export class Refuted extends Error {}

export function refute(detail: string): never {
  throw new Refuted(detail);
}

export function giveUp(reason: string): never {
  throw new Inconclusive(reason);
}

export const operation =
  (id: string) =>
  (endpoint: Endpoint): boolean =>
    endpoint.id === id;

export const textOf = (record: unknown, field: string): string => {
  const value = propertyOf(record, field);
  return typeof value === "string" ? value : "";
};

export const sameValues = (a: unknown[], b: unknown[]): boolean => JSON.stringify(a) === JSON.stringify(b);

export interface Page {
  rows: unknown[];
  total: number | undefined;
  /** The cursor of the next page. */
  after: string | undefined;
}

function toPage(reply: Reply): Page {
  if (isNotFound(reply)) return { rows: [], total: 0, after: undefined };
  if (isRejection(reply)) refute(`The service refused the request with HTTP ${reply.status}.`);
  if (!isSuccess(reply)) giveUp(explainStatus(reply));
  if (reply.body === undefined || errorsIn(reply).length > 0) giveUp("A reply was not JSON, or it had errors.");

  const resources = resourcesIn(reply);
  const total = propertyOf(propertyOf(propertyOf(reply.body, "meta"), "pagination"), "total");
  const cursor = propertyOf(resources, "after") ?? "";
  const after = typeof cursor === "string" ? cursor : JSON.stringify(cursor);
  return {
    rows: listIn(propertyOf(resources, "results") ?? resources),
    total: Number.isSafeInteger(total) ? Number(total) : undefined,
    after: ["", "null", "[]", "{}"].includes(after) ? undefined : after,
  };
}

/** One test of an assumption on one operation. */
export class Trial {
  readonly endpoint: Endpoint;

  constructor(
    private readonly tenant: Tenant,
    private readonly visits: Visit[],
    readonly visit: Visit,
    /** A repeat asks afresh, in case the tenant has changed since the survey. */
    private readonly isRepeat: boolean,
  ) {
    this.endpoint = visit.endpoint;
  }

  /** Gives up unless the operation's plain call worked, since a refusal would then say nothing about the assumption. */
  #sample(): { input: Input; reply: Reply } {
    const { sample, whyNoSample } = this.visit;
    if (!sample) giveUp(whyNoSample);
    if (!isSuccess(sample.reply) && !isNotFound(sample.reply)) giveUp(explainStatus(sample.reply));
    return sample;
  }

  async firstPage(): Promise<Page> {
    return this.isRepeat ? this.page({}) : toPage(this.#sample().reply);
  }

  /** The survey's call, with these changes. */
  reply({ query, body }: Input): Promise<Reply> {
    const { input } = this.#sample();
    return this.tenant.ask(this.endpoint, { query: { ...input.query, ...query }, body: body ?? input.body });
  }

  async page(query: Input["query"], body?: unknown): Promise<Page> {
    return toPage(await this.reply({ query, body }));
  }

  /** The same test on another operation. */
  on(operationId: string): Trial {
    const visit = this.visits.find(({ endpoint }) => endpoint.id === operationId);
    return new Trial(this.tenant, this.visits, visit ?? giveUp(`The spec has no ${operationId}.`), this.isRepeat);
  }

  /** The records that the survey got from another operation. */
  rowsOf(operationId: string): unknown[] {
    return toPage(this.on(operationId).#sample().reply).rows;
  }
}

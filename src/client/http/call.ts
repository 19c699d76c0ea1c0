// One call: the plan that the pipeline is given, and what its steps pass to each other.
import { version } from "../../../generated/service.js";
import type { ConnectionError, TimeoutError } from "../errors.js";
import type { Fetch } from "../types/options.js";
import type { CallOptions } from "../validation/call-options.js";
import type { CallDefaults } from "../validation/client-options.js";
import { CallEvents } from "./events.js";
import { isBrowser } from "./platform.js";
import type { Bytes, Reply } from "./replies/reply.js";
import type { Redactor } from "./secrets/redactor.js";

/** What an error about a call needs to know of it. */
export interface Subject {
  operationId: string;
  /** Whether sending it twice could change something twice. */
  writes: boolean;
  scope?: string | undefined;
  /** Hides the secrets that were sent with it. */
  secrets: Redactor;
}

export interface SendOptions extends CallOptions {
  /** Set for a later page of a list. The earlier pages show that its job is making progress. */
  continuesJob?: boolean;
}

export interface Plan {
  callId: number;
  subject: Subject;
  options: SendOptions;
  method: string;
  /** The path and query, without the base URL, which a redirect can change. */
  path: string;
  /** Returns the same body each time. It is read late, so that a write keeps its place among the calls around it. */
  readBody: () => Promise<string | Bytes | undefined>;
  /** How to read a successful reply. */
  expects: "json" | "bytes" | "stream";
  /** Stands in for the client's `fetch`. */
  fetch?: Fetch | undefined;
  /** More settings for `fetch`, such as `cache`. */
  init?: RequestInit | undefined;
}

/** Returns the last reply, whatever its status, and throws if there was none. */
export type Pipeline = (plan: Plan) => Promise<Reply>;

let callsStarted = 0;

/** IDs only grow, so a call with a higher one started later. */
export const nextCallId = (): number => ++callsStarted;
export const latestCallId = (): number => callsStarted;

/** How often one call may still be repeated. */
export class RetryBudget {
  #used = 0;

  constructor(readonly max: number) {}

  get used(): number {
    return this.#used;
  }

  get left(): number {
    return Math.max(0, this.max - this.#used);
  }

  spend(count: number): void {
    this.#used += count;
  }
}

/** A plan on its way, with the client's defaults and what is counted across its attempts. */
export interface Call {
  plan: Plan;
  memberCid: string | undefined;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  retries: RetryBudget;
  events: CallEvents;
  /** The region step completes it. */
  url: string;
  /** The auth step adds the token. */
  headers: Record<string, string>;
}

/** How an attempt ended. A step may try again after either kind. An error that is thrown is final. */
export type Outcome = { kind: "reply"; reply: Reply } | { kind: "failure"; error: ConnectionError | TimeoutError };

export type Send = (call: Call) => Promise<Outcome>;

export type Step = (call: Call, next: Send) => Promise<Outcome>;

/** Fills in the client's defaults. */
export function callStarter(defaults: CallDefaults, memberCid: string | undefined): (plan: Plan) => Call {
  // In a browser, a User-Agent would have to pass a cross-origin check, or be dropped.
  const userAgent: Record<string, string> = isBrowser() ? {} : { "user-agent": `container-security-client/${version}` };
  const commonHeaders = { accept: "application/json", ...userAgent, ...defaults.headers };

  return (plan) => {
    const { signal, timeoutMs = defaults.timeoutMs, maxRetries = defaults.maxRetries, headers } = plan.options;
    const { callId, method, subject } = plan;
    const allHeaders = { ...commonHeaders, ...headers };
    subject.secrets.addCredentialsIn(allHeaders);
    const names = { callId, operationId: subject.operationId, method, ...(memberCid && { memberCid }) };
    return {
      plan,
      memberCid,
      signal,
      timeoutMs,
      retries: new RetryBudget(maxRetries),
      events: new CallEvents(defaults.onEvent, names, subject.secrets),
      url: plan.path,
      headers: allHeaders,
    };
  };
}

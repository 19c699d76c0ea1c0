// What the pipeline is asked to send.
import type { Fetch } from "../types/options.js";
import type { CallOptions } from "../validation/call-options.js";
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

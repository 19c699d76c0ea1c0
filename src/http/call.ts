// What the steps of the pipeline pass to each other.
import type { ConnectionError, TimeoutError } from "../errors.js";
import type { Fetch } from "../types/options.js";
import type { CallOptions } from "../validation/call-options.js";
import type { CallEvents } from "./events.js";
import type { RetryBudget } from "./retry.js";
import type { Redactor } from "./secrets.js";

export type Bytes = Uint8Array<ArrayBuffer>;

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

/** What the pipeline is asked to send. */
export interface Plan {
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

/** A plan on its way, with the client's defaults and what is counted across its attempts. */
export interface Call {
  id: number;
  plan: Plan;
  memberCid?: string | undefined;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  retries: RetryBudget;
  events: CallEvents;
  /** The region step completes it. */
  url: string;
  /** The auth step adds the token. */
  headers: Record<string, string>;
}

export interface Reply {
  status: number;
  statusText: string;
  ok: boolean;
  headers: Headers;
  url: string;
  /** Empty if the body comes as `stream`. */
  bytes: Bytes;
  /** The parsed body of a successful reply, if JSON was expected and came. */
  json?: unknown;
  /** True if that JSON stops before its end. */
  isCutShort?: boolean;
  stream?: { body: ReadableStream<Bytes>; closed: Promise<void> };
}

/** How an attempt ended. A step may try again after either kind. An error that is thrown is final. */
export type Outcome = { kind: "reply"; reply: Reply } | { kind: "failure"; error: ConnectionError | TimeoutError };

export type Send = (call: Call) => Promise<Outcome>;

export type Step = (call: Call, next: Send) => Promise<Outcome>;

/** Returns the last reply, whatever its status, and throws if there was none. */
export type Pipeline = (plan: Plan) => Promise<Reply>;

import type { CallOptions } from "../input/call-options.js";

/** One call, in a form that can be sent again. Its options override the client's. */
export interface Call extends CallOptions {
  operationId: string;
  method: string;
  /** The path and query, without the base URL, which a redirect can change. */
  path: string;
  body?: string | undefined;
  /** Whether sending it twice could change something twice. */
  writes?: boolean | undefined;
  scope?: string | undefined;
  /** What no error about this call may show, besides the client secret. Each token that it is sent with is added. */
  secrets?: (string | undefined)[];
}

/** A response whose body has been read. openapi-fetch can take it for a Response, which spares a second stream. */
export interface Reply extends Pick<Response, "status" | "ok" | "headers"> {
  call: Call;
  text: () => string;
}

/** Gives the last reply, whatever its status. It throws only if there was none to give. */
export type Send = (call: Call, tokens?: TokenSource) => Promise<Reply>;

export interface TokenSource {
  get: (call: Call) => string | Promise<string>;
  /** Takes note that the service refused a token. True if another one can be had. */
  discard: (token: string) => boolean;
}

export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}

import type { CallOptions } from "../input/call-options.js";

/** One call, in a form that can be sent again. */
export interface Call {
  operationId: string;
  method: string;
  /** The path and query, without the base URL, which a redirect can change. */
  path: string;
  headers: Record<string, string>;
  body?: string | undefined;
  /** Whether sending it twice could change something twice. */
  writes?: boolean | undefined;
  scope?: string | undefined;
  options: CallOptions;
  /** What no error or event about this call may show. Each token that it is sent with is added. */
  secrets: string[];
}

/** A response whose body has been read. */
export class Reply {
  readonly status: number;
  readonly ok: boolean;
  readonly headers: Headers;

  constructor(
    response: Response,
    readonly call: Call,
    readonly body: string,
  ) {
    this.status = response.status;
    this.ok = this.status >= 200 && this.status < 300;
    this.headers = response.headers;
  }

  /** With this, openapi-fetch can take a Reply for a Response, and no second body stream has to be made. */
  text(): string {
    return this.body;
  }
}

/** Sends a call with the client's token. */
export type Dispatch = (call: Omit<Call, "secrets">) => Promise<Reply>;

export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}

// Every request of the doctor passes through here, retries and token calls included.
import type { Fetch } from "../../index.js";
import { writes } from "../../spec/model.js";
import { endpoints } from "../../spec/published.js";

export const MOST_REQUESTS = 200;
/** Kept for the call that revokes the token, which can be redirected. */
const RESERVED_REQUESTS = 4;

export interface Exchange {
  isTokenCall: boolean;
  host: string;
  status: number;
  headers: Headers;
  receivedAt: number;
}

/** Lets through only the spec's reads and token calls, and only so many. */
export class Guard {
  readonly exchanges: Exchange[] = [];
  /** The bearer tokens that were sent, so that the report can keep them out. */
  readonly tokens = new Set<string>();
  #requests = 0;

  constructor(
    private readonly send: Fetch,
    /** The path of the base URL, which a proxy may have. */
    private readonly basePath: string,
  ) {}

  get requests(): number {
    return this.#requests;
  }

  get isSpent(): boolean {
    return this.#requests >= MOST_REQUESTS - RESERVED_REQUESTS;
  }

  readonly fetch: Fetch = async (url, init) => {
    const { host, pathname } = new URL(url);
    // A redirect to a region leaves the proxy's path behind.
    const isAt = (path: string): boolean => pathname === path || pathname === this.basePath + path;
    const endpoint = endpoints.find(({ method, path }) => method === init.method && isAt(path));
    if (!endpoint || (endpoint.takesToken && writes(endpoint))) {
      throw new Error("The doctor sends only the requests that the spec marks as reads.");
    }
    if (endpoint.id === "oauth2RevokeToken" ? this.#requests >= MOST_REQUESTS : this.isSpent) {
      throw new Error("The doctor has made all the requests that it may.");
    }

    this.#requests++;
    const token = /^Bearer (.+)/.exec(new Headers(init.headers).get("authorization") ?? "")?.[1];
    if (token) this.tokens.add(token);
    const response = await this.send(url, init);
    const { status, headers } = response;
    this.exchanges.push({ isTokenCall: !endpoint.takesToken, host, status, headers, receivedAt: Date.now() });
    return response;
  };
}

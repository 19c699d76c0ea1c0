import type { regions } from "../../../generated/service.js";
import type { ClientEvent } from "./events.js";
import type { Middleware } from "./middleware.js";

/**
 * A region of the service.
 * @useDeclaredType
 */
export type Region = keyof typeof regions;

/** The part of `fetch` that the client uses. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** What a token store keeps. It is plain JSON, and it holds a live token, so guard it as you would the secret. */
export interface TokenEntry {
  version: 1;
  /** The key that it was stored under. It is not used for any other. */
  key: string;
  /** Empty once the token has been revoked. */
  accessToken: string;
  /** In milliseconds since 1970. */
  issuedAt: number;
  /** In milliseconds since 1970, or `null` if the service gave no lifetime. */
  expiresAt: number | null;
  /** The address that the token is for, which the login may have corrected. */
  baseUrl: string;
}

/** Lets a token outlive its process. A Map fits. Either function may be async, and is waited for one second at most. */
export interface TokenStore {
  /** Returns the entry that `set` was given. Anything else leads to a normal login. */
  get(key: string): unknown;
  set(key: string, token: TokenEntry): unknown;
}

/** Returns a token. After a 401 it is told which one the service rejected, so that it can drop that from its cache. */
export type TokenProvider = (context: { rejectedToken?: string | undefined }) => string | Promise<string>;

/** Give `region` or `baseUrl`, and either `clientId` with `clientSecret`, or `accessToken`. */
export interface ClientOptions {
  /** The customer's region, such as `eu-1` or `EU1`, or `autodiscover` to let the service choose a commercial one. */
  region?: Region | "autodiscover" | (string & {}) | undefined;
  /** The service's address, in place of `region`. It must be HTTPS, except on loopback. */
  baseUrl?: string | undefined;
  /** Where to get tokens, if not from the service itself. */
  tokenUrl?: string | undefined;
  /** The ID of an API client. */
  clientId?: string | undefined;
  /** That API client's secret. */
  clientSecret?: string | undefined;
  /** A child customer to log in to, for credentials of its parent. It must not be blank. */
  memberCid?: string | undefined;
  /** A token that you manage. A function is called before each attempt, so it should cache. */
  accessToken?: string | TokenProvider | undefined;
  /** Keeps tokens between processes, for `clientId` and `clientSecret`. */
  tokenStore?: TokenStore | undefined;
  /** Makes every request, token calls included. Use it for a proxy or a private CA. */
  fetch?: Fetch | undefined;
  /** The time allowed for one attempt, including the reply's body. The default is 30,000. */
  timeoutMs?: number | undefined;
  /** How many times a failed attempt may be repeated, where that is safe. The default is 3. */
  maxRetries?: number | undefined;
  /** The most requests in flight at once, for a parent and its children together. Further calls wait for a turn. The default is 64. */
  maxConcurrency?: number | undefined;
  /** The largest reply body to accept. The default is 256 MiB. */
  maxResponseBytes?: number | undefined;
  /** Headers for every request. */
  headers?: Record<string, string> | Headers | undefined;
  /** openapi-fetch middleware. It runs once around each call and its retries, and never sees a token. */
  middleware?: readonly Middleware[] | undefined;
  /** Sees each request, response and retry. What it throws is ignored. */
  onEvent?: ((event: ClientEvent) => unknown) | undefined;
}

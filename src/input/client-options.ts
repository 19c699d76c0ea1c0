import { regions } from "../../generated/operations.js";
import type { Rule } from "../../generated/rules.js";
import type { ClientEvent } from "../http/events.js";
import { callback, SEND_RULES } from "./call-options.js";
import { type Check, type Must, mustFor, readArgument, trimmed } from "./read.js";

export type Region = keyof typeof regions;

/** The part of `fetch` that the client uses. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** Give `region` or `baseUrl`, and either `clientId` with `clientSecret`, or `accessToken`. */
export interface ClientOptions {
  /** The customer's region, in any case. */
  region?: Region | (string & {}) | undefined;
  /** The service's address, in place of `region`. It must be HTTPS, except on loopback. */
  baseUrl?: string | undefined;
  /** Where to get tokens, if not from the service itself. */
  tokenUrl?: string | undefined;
  clientId?: string | undefined;
  clientSecret?: string | undefined;
  /** A child customer to log in to, for credentials of its parent. */
  memberCid?: string | undefined;
  /** A token that you manage. A function is called before each attempt, so it should cache. */
  accessToken?: string | (() => string | Promise<string>) | undefined;
  /** Makes every request, token calls included. Use it for a proxy or a private CA. */
  fetch?: Fetch | undefined;
  /** The time allowed for one attempt, including the reply's body. The default is 30,000. */
  timeoutMs?: number | undefined;
  /** How many times a failed attempt may be repeated, where that is safe. The default is 3. */
  maxRetries?: number | undefined;
  /** The largest reply body to accept. The default is 256 MiB. */
  maxResponseBytes?: number | undefined;
  /** Headers for every request. */
  headers?: Record<string, string> | Headers | undefined;
  /** Sees each request, response and retry. What it throws is ignored. */
  onEvent?: ((event: ClientEvent) => unknown) | undefined;
}

/** The options, checked and with their defaults. Blank text counts as not given, as an unset variable often arrives. */
export interface Settings extends ClientOptions {
  baseUrl: string;
  fetch: Fetch;
  timeoutMs: number;
  maxRetries: number;
  maxResponseBytes: number;
  headers?: Record<string, string>;
}

/** A token without the space round it, if it could stand in a header. */
export const tidyToken = (token: unknown): string | undefined =>
  typeof token === "string" ? /^\s*([!-~]+)\s*$/.exec(token)?.[1] : undefined;

/** Matched against a parsed URL, so that no trick of spelling gets past it. */
const SAFE_URL = /^(https:\/\/[^/@]+|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)\/[^?#]*$/;

function url(value: unknown, must: Must): string {
  const text = trimmed(value, must);
  const href = URL.canParse(text) ? new URL(text).href : "";
  return !text || SAFE_URL.test(href) ? href : must("an https:// URL, or http:// on loopback, with no login or query");
}

const RULES: Record<string, Rule | Check> = {
  region: "trimmed",
  baseUrl: url,
  tokenUrl: url,
  clientId: "trimmed",
  clientSecret: "trimmed",
  memberCid: "cid",
  accessToken: (value, must) =>
    typeof value === "function" ? value : trimmed(value, must) && (tidyToken(value) ?? must("a token")),
  fetch: callback,
  maxResponseBytes: { min: 1 },
  onEvent: callback,
  ...SEND_RULES,
};

export function readSettings(given: unknown): Settings {
  const must: Must = mustFor("createClient");
  const options = readArgument<Partial<Settings>>("createClient", { properties: RULES }, given);
  const { baseUrl, region = "", accessToken } = options;

  const host = Object.entries(regions).find(([name]) => name === region.toLowerCase())?.[1];
  if (baseUrl && region) must("left out with a baseUrl", "region");
  if (!baseUrl && !host) must(`one of ${Object.keys(regions).join(", ")}, unless a baseUrl is given`, "region");
  for (const name of ["clientId", "clientSecret", "memberCid", "tokenUrl"] as const) {
    if (accessToken && options[name]) must("left out with an accessToken", name);
  }
  if (!accessToken && !(options.clientId && options.clientSecret))
    must("given, unless an accessToken is", "clientId and clientSecret");

  return {
    // The global is looked up for each request, so that a test can replace it later.
    fetch: (address, init) => fetch(address, init),
    timeoutMs: 30_000,
    maxRetries: 3,
    maxResponseBytes: 2 ** 28,
    ...options,
    baseUrl: baseUrl ? baseUrl.replace(/\/+$/, "") : `https://${host}`,
  };
}

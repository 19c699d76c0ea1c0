// Checks createClient's options, and sorts them by the part of the client that needs them.
import { regions } from "../../../generated/service.js";
import type { EventListener } from "../types/events.js";
import type { Middleware } from "../types/middleware.js";
import type { Fetch, TokenProvider, TokenStore } from "../types/options.js";
import { isList, propertyOf } from "../util/json.js";
import { readFunction, readOptions, SEND_OPTIONS } from "./options.js";
import { findRegion, originOf } from "./regions.js";
import { ArgumentPath, integerFrom, listOf, notBlank, readCid, readTrimmed } from "./values.js";

export interface Address {
  baseUrl: string;
  tokenUrl: string | undefined;
}

export interface ClientCredentials {
  kind: "credentials";
  clientId: string;
  clientSecret: string;
  memberCid: string | undefined;
}

export interface SuppliedToken {
  kind: "token";
  accessToken: string | TokenProvider;
}

export type Identity = ClientCredentials | SuppliedToken;

export interface CallDefaults {
  timeoutMs: number;
  maxRetries: number;
  headers: Record<string, string>;
  onEvent: EventListener | undefined;
}

export interface Transport {
  fetch: Fetch;
  maxResponseBytes: number;
}

export interface Settings {
  address: Address;
  identity: Identity;
  tokenStore: TokenStore | undefined;
  callDefaults: CallDefaults;
  transport: Transport;
  maxConcurrency: number;
  middleware: Middleware[];
}

/** Matched against a parsed URL, so that no trick of spelling gets past it. */
const SAFE_URL = /^(https:\/\/[^/@]+|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)\/[^?#]*$/;

/** Not `URL.canParse`, which the jsdom of Jest 29 lacks. */
function parseUrl(text: string): string {
  try {
    return new URL(text).href;
  } catch {
    return "";
  }
}

function readUrl(value: unknown, path: ArgumentPath): string {
  const text = readTrimmed(value, path);
  const href = parseUrl(text);
  if (text === "" || SAFE_URL.test(href)) return href;
  throw path.mustBe("an https:// URL, or http:// on loopback, with no login or query");
}

/** Returns a token without the whitespace around it, if it could stand in a header. */
export const tidyToken = (token: unknown): string | undefined =>
  typeof token === "string" ? /^[!-~]+$/.exec(token.trim())?.[0] : undefined;

function readAccessToken(value: unknown, path: ArgumentPath): SuppliedToken["accessToken"] {
  if (typeof value === "function") return readFunction(value, path);
  const token = readTrimmed(value, path);
  if (token === "" || tidyToken(token)) return token;
  throw path.mustBe("a token, or a function that returns one");
}

function isMiddleware(value: unknown): value is Middleware {
  const hooks = ["onRequest", "onResponse", "onError"].map((name) => propertyOf(value, name)).filter(Boolean);
  return hooks.length > 0 && hooks.every((hook) => typeof hook === "function");
}

export function readMiddleware(value: unknown, path: ArgumentPath): Middleware[] {
  if (isList(value) && value.every(isMiddleware)) return [...value];
  throw path.mustBe("an array of objects with onRequest, onResponse or onError functions");
}

const isTokenStore = (value: unknown): value is TokenStore =>
  ["get", "set"].every((name) => typeof propertyOf(value, name) === "function");

function readTokenStore(value: unknown, path: ArgumentPath): TokenStore {
  if (isTokenStore(value)) return value;
  throw path.mustBe("an object with get and set functions");
}

const READERS = {
  region: readTrimmed,
  baseUrl: readUrl,
  tokenUrl: readUrl,
  clientId: readTrimmed,
  clientSecret: readTrimmed,
  memberCid: notBlank(readCid),
  accessToken: readAccessToken,
  tokenStore: readTokenStore,
  fetch: readFunction<Fetch>,
  ...SEND_OPTIONS,
  maxConcurrency: integerFrom(1),
  maxResponseBytes: integerFrom(1),
  middleware: readMiddleware,
  onEvent: readFunction<EventListener>,
};

/** A blank address or credential counts as not given, since that is how an unset variable often arrives. */
type Options = { [Key in keyof typeof READERS]?: ReturnType<(typeof READERS)[Key]> };

function toAddress({ baseUrl, region, tokenUrl }: Options, path: ArgumentPath): Address {
  if (baseUrl && region) throw path.property("region").error("region must be left out with a baseUrl.");
  if (baseUrl) return { baseUrl: baseUrl.replace(/\/+$/, ""), tokenUrl };

  const found = findRegion(region ?? "");
  if (found) return { baseUrl: originOf(found), tokenUrl };
  throw path
    .property("region")
    .error(`region must be one of ${listOf(Object.keys(regions))} or autodiscover, unless a baseUrl is given.`);
}

function toIdentity(options: Options, path: ArgumentPath): Identity {
  const { accessToken, clientId, clientSecret, memberCid, tokenUrl, tokenStore } = options;
  if (accessToken) {
    for (const [name, value] of Object.entries({ clientId, clientSecret, memberCid, tokenUrl, tokenStore })) {
      if (value) throw path.property(name).error(`${name} must be left out with an accessToken.`);
    }
    return { kind: "token", accessToken };
  }
  if (clientId && clientSecret) return { kind: "credentials", clientId, clientSecret, memberCid };
  const missing = path.property(clientId ? "clientSecret" : "clientId");
  throw missing.error("clientId and clientSecret must be given, unless an accessToken is.");
}

/** The credentials for a child of `parent`. */
export function readChild(parent: Identity, cid: unknown): ClientCredentials {
  const path = new ArgumentPath("forCustomer");
  if (parent.kind === "token") throw path.error("clientId and clientSecret must be given to log in to a child.");
  return { ...parent, memberCid: READERS.memberCid(cid, path.property("cid")) };
}

export function readSettings(value: unknown): Settings {
  const path = new ArgumentPath("createClient");
  const options = readOptions<Options>(READERS, value, path);
  const { timeoutMs = 30_000, maxRetries = 3, maxConcurrency = 64, maxResponseBytes = 2 ** 28 } = options;
  // The global is looked up for each request, so that a test can replace it later.
  const globalFetch: Fetch = (url, init) => fetch(url, init);
  return {
    address: toAddress(options, path),
    identity: toIdentity(options, path),
    tokenStore: options.tokenStore,
    callDefaults: { timeoutMs, maxRetries, headers: options.headers ?? {}, onEvent: options.onEvent },
    transport: { fetch: options.fetch ?? globalFetch, maxResponseBytes },
    maxConcurrency,
    middleware: options.middleware ?? [],
  };
}

import { regions } from "../../generated/operations.js";
import type { ClientEvent } from "../http/events.js";
import { readCallback, readOptions, readSendOptions, SEND_OPTIONS } from "./call-options.js";
import { readInteger, type Refuse, refuser, tidyCid } from "./checks.js";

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

export interface Credentials {
  clientId: string;
  clientSecret: string;
  memberCid: string | undefined;
}

export interface Settings {
  baseUrl: string;
  tokenUrl: string | undefined;
  identity: Credentials | string | (() => unknown);
  fetch: Fetch;
  timeoutMs: number;
  maxRetries: number;
  maxResponseBytes: number;
  headers: Record<string, string>;
  onEvent: ClientOptions["onEvent"];
}

const CREDENTIAL_OPTIONS = ["clientId", "clientSecret", "memberCid", "tokenUrl"];
const OTHER_OPTIONS = ["region", "baseUrl", "accessToken", "fetch", "maxResponseBytes", "onEvent"];
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const refuse: Refuse = refuser("createClient");

/** Blank text counts as not given, since that is how an unset variable often arrives. */
function readText(options: Record<string, unknown>, name: string): string | undefined {
  const value = options[name] ?? "";
  return typeof value === "string" ? value.trim() || undefined : refuse(`${name} must be a string`);
}

function readUrl(options: Record<string, unknown>, name: string): URL | undefined {
  const text = readText(options, name);
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && LOOPBACK.test(url.hostname))) {
    refuse(`${name} must be a URL that starts with https://. Plain HTTP is allowed only on loopback`);
  }
  return url.username || url.password ? refuse(`${name} must not hold a user name or password`) : url;
}

function readBaseUrl(options: Record<string, unknown>): string {
  const url = readUrl(options, "baseUrl");
  const region = readText(options, "region")?.toLowerCase();
  if (url && region) refuse("give baseUrl or region, not both");
  if (url?.search || url?.hash) refuse("baseUrl must not have a query or a fragment");
  if (url) return url.origin + url.pathname.replace(/\/+$/, "");
  if (region && Object.hasOwn(regions, region)) return `https://${regions[region as Region]}`;
  return refuse(
    `${region ? "region must be" : "give baseUrl, or a region that is"} one of ${Object.keys(regions).join(", ")}`,
  );
}

/** Gives the token without the space round it, or nothing if it could not stand in a header. */
export const tidyToken = (token: unknown): string | undefined =>
  typeof token === "string" ? /^\s*(?:Bearer +)?([!-~]+)\s*$/i.exec(token)?.[1] : undefined;

function readIdentity(options: Record<string, unknown>): Settings["identity"] {
  const { accessToken } = options;
  if (typeof accessToken === "function" || readText(options, "accessToken")) {
    const conflict = CREDENTIAL_OPTIONS.find((name) => readText(options, name));
    if (conflict) refuse(`give accessToken or ${conflict}, not both`);
    if (typeof accessToken === "function") return accessToken as () => unknown;
    return tidyToken(accessToken) ?? refuse("accessToken must be printable ASCII without spaces");
  }
  const [clientId, clientSecret, memberCid] = CREDENTIAL_OPTIONS.map((name) => readText(options, name));
  if (!clientId || !clientSecret) {
    refuse(`${clientId ? "clientSecret" : "clientId"} is missing: give clientId and clientSecret, or accessToken`);
  }
  return { clientId, clientSecret, memberCid: memberCid && tidyCid(memberCid) };
}

export function readSettings(given: unknown): Settings {
  const options = readOptions(given, [...OTHER_OPTIONS, ...CREDENTIAL_OPTIONS, ...SEND_OPTIONS], refuse);
  const { timeoutMs = 30_000, maxRetries = 3, headers = {} } = readSendOptions(options, refuse);
  return {
    baseUrl: readBaseUrl(options),
    tokenUrl: readUrl(options, "tokenUrl")?.href,
    identity: readIdentity(options),
    // The global is looked up for each request, so that a test can replace it later.
    fetch: readCallback<Fetch>(options.fetch, "fetch", refuse) ?? ((url, init) => fetch(url, init)),
    timeoutMs,
    maxRetries,
    maxResponseBytes: readInteger(options.maxResponseBytes ?? 256 * 1024 * 1024, "maxResponseBytes", refuse, 1),
    headers,
    onEvent: readCallback(options.onEvent, "onEvent", refuse),
  };
}

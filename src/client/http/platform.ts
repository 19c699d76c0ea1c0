// Where hosts differ.
import { propertyOf } from "../util/json.js";
import type { Bytes } from "./replies/reply.js";

/** Every browser, in a page or a worker, names itself like this. No server runtime does. */
export const isBrowser = (): boolean => typeof navigator !== "undefined" && /^Mozilla\//.test(navigator.userAgent);

/** Returns `undefined` if this host refuses the settings. */
function trialRequest(init: RequestInit): Request | undefined {
  try {
    return new Request("https://example.com/", init);
  } catch {
    return undefined;
  }
}

let hasCacheSetting: boolean | undefined;

/** Keeps a host's cache from answering, unless the call has a setting for it, such as Next.js's or Cloudflare's. */
export function cacheBypass(init: RequestInit = {}): RequestInit | undefined {
  // An older workerd throws at `cache`. React Native does not report it back, and would add a parameter to the URL.
  hasCacheSetting ??= trialRequest({ cache: "no-store" })?.cache === "no-store";
  return hasCacheSetting && !("next" in init || "cf" in init) ? { cache: "no-store" } : undefined;
}

/** If a connection is lost, Bun sends a request again unless it was a new connection, and Deno unless the body is a Blob. */
export const sentOnlyOnce = (body: string | Bytes | undefined): RequestInit =>
  "Deno" in globalThis ? { body: new Blob([body ?? ""]) } : { body, keepalive: false };

/** Next.js throws these from `fetch` on purpose, to learn that a page cannot be rendered ahead of time. */
export const isFrameworkSignal = (thrown: unknown): boolean => typeof propertyOf(thrown, "digest") === "string";

const isAcceptedByClass = new WeakMap<object, boolean>();

/** A test runner can bring an AbortSignal class that the host's `fetch` refuses. The call still ends with the signal. */
export function signalForFetch(signal: AbortSignal): AbortSignal | undefined {
  const isAccepted =
    isAcceptedByClass.get(AbortController) ?? trialRequest({ signal: new AbortController().signal }) !== undefined;
  isAcceptedByClass.set(AbortController, isAccepted);
  return isAccepted ? signal : undefined;
}

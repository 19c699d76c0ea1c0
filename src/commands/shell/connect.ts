// Where a command runs: on the sandbox, or on the service that the environment names.
// No message repeats a value, since a secret may be in the wrong variable.
import { createHash } from "node:crypto";
import { isCid } from "../../client/util/formats.js";
import { type Client, type ClientOptions, createClient, type Fetch, type Middleware } from "../../index.js";
import { findCids, listChildCids, listChildren } from "../../jobs/index.js";
import type { SandboxOptions } from "../../sandbox/index.js";
import { listRegions } from "../../spec/model.js";
import { spec } from "../../spec/published.js";
import { UsageError } from "./errors.js";
import { type Arguments, wordsIn } from "./flags.js";

const CHILDREN_OF_ONE_CLIENT = 100;

type Variables = Record<string, string | undefined>;

export type Target = Pick<ClientOptions, "region" | "baseUrl" | "clientId" | "clientSecret" | "memberCid" | "fetch">;

export interface ConnectOptions {
  middleware?: Middleware[];
  sandbox?: SandboxOptions;
}

export interface Session {
  target: Target;
  client: Client;
  /** Logged in to the key's own customer, whatever child was named. */
  parent: Client;
  /** Logs in to a child, and does not keep it for the whole run. */
  logInTo: (childCid: string) => Client;
  /** The CIDs of the children that --customer names. */
  named: string[];
  /** The children to run in, if there is more than the one customer of `client`. */
  children: string[] | undefined;
  /** Each child's name by its CID. It is empty if they cannot be read, since the CIDs say the same. */
  customerNames: () => Promise<Map<string, string | null>>;
  /** Tells one login from another without revealing it, so that saved progress is never used on the wrong tenant. */
  fingerprint: (childCid?: string) => string;
}

/** Two of the vendor's tools may each have set one of the two variables, and each spells a region in its own way. */
function isSamePlace(region: string, baseUrl: string): boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]|^us(?=.?gov)/g, "");
  const host = listRegions(spec).find(({ name }) => plain(name) === plain(region))?.host;
  return plain(region) === "autodiscover" || baseUrl.toLowerCase().replace(/\/+$/, "") === `https://${host}`;
}

/** Node's own fetch ignores the proxy variables, unless it was started with a flag. */
async function proxiedFetch(env: Variables, baseUrl = ""): Promise<Fetch | undefined> {
  const variableOf = (...names: string[]): string => names.find((name) => env[name]?.trim()) ?? "";
  const variable = variableOf("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY");
  const proxy = env[variable]?.trim();
  if (!proxy || /^http:|^https:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i.test(baseUrl)) return undefined;
  const httpsProxy = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (!URL.canParse(httpsProxy) || !/^https?:/i.test(httpsProxy))
    throw new UsageError(`${variable} must be an HTTP URL.`);
  try {
    decodeURIComponent(httpsProxy);
  } catch {
    throw new UsageError(`${variable} has a % that begins no escape. In a name or a password, write it as %25.`);
  }

  // Only a run behind a proxy should pay for loading this.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({
    httpsProxy,
    httpProxy: "",
    noProxy: env[variableOf("no_proxy", "NO_PROXY")] ?? "",
  });
  return (url, init) => fetch(url, { ...(init as object), dispatcher }) as Promise<unknown> as Promise<Response>;
}

async function readTarget(env: Variables): Promise<Target> {
  const names = ["CLIENT_ID", "CLIENT_SECRET", "CLOUD", "BASE_URL", "MEMBER_CID"];
  const [clientId, clientSecret, region, baseUrl, memberCid] = names.map((name) => env[`FALCON_${name}`]?.trim());
  const needed = { CLIENT_ID: clientId, CLIENT_SECRET: clientSecret, "CLOUD (or FALCON_BASE_URL)": region || baseUrl };
  const missing = Object.entries(needed).flatMap(([name, value]) => (value ? [] : `FALCON_${name}`));
  // CI withholds secrets from some jobs, and a result from made-up data must not pass for a real one.
  if (missing.length > 0) throw new UsageError(`Set ${missing.join(", ")}. To try it without them, pass --sandbox.`);
  if (region && baseUrl && !isSamePlace(region, baseUrl)) {
    throw new UsageError("FALCON_CLOUD and FALCON_BASE_URL name different places. Unset one of them.");
  }
  if (memberCid === "") throw new UsageError("FALCON_MEMBER_CID is blank. Give it a CID, or unset it for the parent.");

  const target = { clientId, clientSecret, memberCid, ...(baseUrl ? { baseUrl } : { region }) };
  try {
    createClient(target);
  } catch {
    if (!baseUrl) throw new UsageError("FALCON_CLOUD is not a known region.");
    throw new UsageError("FALCON_BASE_URL must be an https:// URL, or http:// on loopback, with no login or query.");
  }
  return { ...target, fetch: await proxiedFetch(env, baseUrl) };
}

async function allChildren(parent: Client): Promise<string[]> {
  const children = await listChildCids(parent);
  // An empty answer would look like a clean one.
  if (children.length === 0)
    throw new UsageError("This customer has no children, so --all-children has nothing to read.");
  // A CID goes into the names of files.
  if (!children.every(isCid)) throw new Error("The service listed a child whose CID is not 32 hex digits.");
  return children;
}

/** A client keeps each of its children, at about 40 kB apiece, so a long run changes to a new client now and then. */
function childrenOf(newParent: () => Client): Session["logInTo"] {
  let [parent, count] = [newParent(), 0];
  return (cid) => {
    if (++count % CHILDREN_OF_ONE_CLIENT === 0) parent = newParent();
    return parent.forCustomer(cid);
  };
}

/** A name can have commas and spaces in it, so only CIDs are cut apart at them. */
function customersIn(given: Arguments): string[] {
  const value = given.get("customer") ?? [];
  const customers = [value]
    .flat()
    .map(String)
    .flatMap((text) => (wordsIn(text).every(isCid) ? wordsIn(text) : text));
  if (customers.length === 0 && given.has("customer")) throw new UsageError("--customer must not be empty.");
  if (customers.length > 1 && typeof value === "string") throw new UsageError("--customer takes only one value.");
  if (customers.length > 0 && given.isOn("all-children"))
    throw new UsageError("Give --customer or --all-children, not both.");
  return customers;
}

export async function connect(given: Arguments, env: Variables, options: ConnectOptions = {}): Promise<Session> {
  const customers = customersIn(given);
  // Only a run on the sandbox should pay for loading it.
  const target: Target = given.isOn("sandbox")
    ? (await import("../../sandbox/index.js")).createSandbox(options.sandbox).clientOptions
    : await readTarget(env);
  const logIn = (cid?: string): Client => createClient({ ...target, memberCid: cid, middleware: options.middleware });
  const parent = logIn();
  const named = customers.length > 0 ? await findCids(parent, customers) : [];
  const memberCid = named[0] ?? target.memberCid;
  return {
    target,
    parent,
    client: memberCid ? logIn(memberCid) : parent,
    logInTo: childrenOf(logIn),
    named,
    children: given.isOn("all-children") ? await allChildren(parent) : named.length > 1 ? named : undefined,
    customerNames: async () =>
      new Map((await listChildren(parent).catch(() => [])).map(({ cid, name }) => [cid, name])),
    // State files hold this, so it must not change.
    fingerprint: (cid = memberCid) => createHash("sha256").update(`${target.clientId} ${cid}`).digest("hex"),
  };
}

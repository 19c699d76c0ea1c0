// API clients, their tokens and their scopes.
import type { Endpoint } from "../../spec/model.js";
import { endpoints } from "../../spec/published.js";
import { fromBase64 } from "../../util/base64.js";
import { badRequest, quoted, Refusal } from "../refusal.js";
import type { Schemas } from "../resources/context.js";
import { PARENT } from "../world/fixtures.js";
import { Random } from "../world/random.js";
import { canSee, type World } from "../world/world.js";
import type { Incoming } from "./messages.js";

/** An API client's ID and secret, as `createClient` takes them. */
export interface Credentials {
  clientId: string;
  clientSecret: string;
}

interface ApiClient extends Credentials {
  cid: string;
  /** By their names in the console. Undefined for a client that may do everything. */
  scopes: readonly string[] | undefined;
}

interface Session {
  client: ApiClient;
  viewer: string;
  expiresAt: number;
}

export const DEMO_CREDENTIALS: Credentials = { clientId: "sandbox-client-id", clientSecret: "sandbox-client-secret" };

/** For tools that refuse any ID but 32 hex digits, and any secret but 40 letters and digits. */
export const REAL_FORMAT_CREDENTIALS: Credentials = {
  clientId: "00000000000000000000000000000001",
  clientSecret: "SandboxClientSecret000000000000000000001",
};

const LIFETIME_SECONDS = 1799;

/** A scope goes by its OAuth name, if it has one, or by its name in the console. */
const scopeNames = ({ scope, operation }: Endpoint): string[] =>
  [scope, operation["x-console-scope"]].filter((name) => name !== undefined);

/** The console's name is the one that every scope has. */
const consoleName = (name: string): string =>
  endpoints.find((endpoint) => endpoint.scope === name)?.operation["x-console-scope"] ?? name;

/** OAuth 2 has both halves form-encoded, though not every client does that. */
function unescape(half: string): string {
  try {
    return decodeURIComponent(half);
  } catch {
    return half;
  }
}

/** Some clients send the header even when they have nothing to put in it. */
function basicCredentials({ headers }: Incoming): string[] {
  const encoded = /^Basic +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  const halves = /^([^:]*):(.*)$/s.exec(fromBase64(encoded ?? ""))?.slice(1) ?? [];
  return halves.some(Boolean) ? halves.map(unescape) : [];
}

export class Tokens {
  readonly #clients = new Map<string, ApiClient>();
  readonly #sessions = new Map<string, Session>();
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed, "tokens");
    for (const credentials of [DEMO_CREDENTIALS, REAL_FORMAT_CREDENTIALS]) {
      this.#clients.set(credentials.clientId, { ...credentials, cid: PARENT.cid, scopes: undefined });
    }
  }

  addClient(cid: string, scopes: readonly string[] | undefined): Credentials {
    const known = new Set(endpoints.flatMap(scopeNames));
    const unknown = scopes?.find((scope) => !known.has(scope));
    if (unknown !== undefined) throw new RangeError(`Unknown scope "${unknown}". Allowed: ${[...known].join(", ")}`);
    const credentials = { clientId: this.#random.hex(32), clientSecret: this.#random.hex(40) };
    this.#clients.set(credentials.clientId, { ...credentials, cid, scopes: scopes?.map(consoleName) });
    return credentials;
  }

  issue(request: Incoming, world: World, now: number): Schemas["Token"] {
    const form = new URLSearchParams(request.body);
    const [id = form.get("client_id"), secret = form.get("client_secret")] = basicCredentials(request);
    if ((form.get("grant_type") ?? "client_credentials") !== "client_credentials")
      badRequest("grant_type must be client_credentials");
    if (!id || !secret) badRequest("client_id and client_secret are required, in the form or as HTTP Basic");
    const client = this.#clients.get(id) ?? badRequest("there is no API client with that client_id");
    if (client.clientSecret !== secret) throw new Refusal(403, "the client_secret is wrong");

    const member = form.get("member_cid")?.toLowerCase();
    const viewer = member || client.cid;
    if (member === client.cid || !world.findCustomer(viewer) || !canSee(client.cid, viewer)) {
      throw new Refusal(403, `this API client cannot log in to the member_cid ${quoted(viewer)}`);
    }
    for (const [token, { expiresAt }] of this.#sessions) {
      if (expiresAt > now) break;
      this.#sessions.delete(token);
    }
    // It is not seeded, or it would also work in the next sandbox, perhaps for another customer.
    const token = `sandbox.${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
    this.#sessions.set(token, { client, viewer, expiresAt: now + LIFETIME_SECONDS * 1000 });
    return { access_token: token, expires_in: LIFETIME_SECONDS, token_type: "bearer" };
  }

  revoke(request: Incoming): void {
    const [id = "", secret] = basicCredentials(request);
    const client = this.#clients.get(id);
    if (!client || client.clientSecret !== secret)
      throw new Refusal(401, "valid client credentials are required, as HTTP Basic");
    const token = new URLSearchParams(request.body).get("token") || badRequest("token is required");
    if (this.#sessions.get(token)?.client === client) this.#sessions.delete(token);
  }

  revokeAll(): void {
    this.#sessions.clear();
  }

  /** Gives the customer that the request's token is logged in to. */
  authorize(endpoint: Endpoint, { headers }: Incoming, now: number): string {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    const session = this.#sessions.get(token ?? "");
    if (!session || session.expiresAt <= now) {
      throw new Refusal(401, `access denied: the bearer token is ${token ? "unknown, expired or revoked" : "missing"}`);
    }
    const { scopes } = session.client;
    const needed = endpoint.operation["x-console-scope"];
    if (scopes && needed && !scopes.includes(needed)) {
      throw new Refusal(403, `access denied: this API client lacks the scope ${endpoint.scope ?? needed}`);
    }
    return session.viewer;
  }
}

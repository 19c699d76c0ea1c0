import type { components, operations } from "../../generated/schema.js";
import { addImage, addUser, type NewImage, type NewUser } from "./additions.js";
import { Faults, type RateLimit } from "./gateway/faults.js";
import { handle, type State } from "./gateway/gateway.js";
import { type ReceivedRequest, RequestLog } from "./gateway/request-log.js";
import { type Credentials, DEMO_CREDENTIALS, Tokens } from "./gateway/tokens.js";
import { toImage } from "./handlers/image-records.js";
import { toUser } from "./handlers/user-views.js";
import { createFetch, type SandboxFetch } from "./in-process.js";
import { checkInteger, checkKeys, checkRateLimit, MAXIMA, readOptions, type SandboxOptions } from "./options.js";
import { listen, type ListenOptions, type SandboxServer } from "./server.js";
import { endpoints } from "../spec/published.js";
import { CUSTOMERS, PARENT } from "./world/fixtures.js";
import type { Customer, Notice } from "./world/model.js";
import { Random } from "./world/random.js";
import { findCustomer, World } from "./world/world.js";

/** A local model of the service. */
export interface Sandbox {
  /** Options for `createClient` that reach the sandbox in process, logged in to the parent with every scope. */
  readonly clientOptions: Credentials & { baseUrl: string; fetch: SandboxFetch };
  /** The parent, a child, and a child with single sign-on. */
  readonly customers: readonly [parent: Customer, child: Customer, singleSignOnChild: Customer];
  /** What would have been emailed or reset, oldest first. */
  readonly outbox: readonly Notice[];
  /** The latest requests, oldest first: up to 10,000, or 20 million characters of them. */
  readonly requests: readonly ReceivedRequest[];

  /** Serves the same world over HTTP. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  /** Makes an API client. It belongs to the parent and has every scope, unless the options say otherwise. */
  addCredentials(options?: { cid?: string; scopes?: readonly string[] }): Credentials;
  addImage(image: NewImage): components["schemas"]["Image"];
  /** Adds a user without sending an activation email. */
  addUser(user: NewUser): components["schemas"]["User"];
  /** Answers the next calls of an operation with a status, and does not run them. `times` defaults to 1. */
  failNext(operationId: keyof operations, failure: { status: number; times?: number }): void;
  setLatency(latencyMs: number): void;
  /** Starts a new window with this limit on data calls, or lifts the limit. */
  setRateLimit(rateLimit: RateLimit | undefined): void;
  /** Ends every token that has been issued. */
  revokeTokens(): void;
  /** Puts the data, the outbox, the requests and the faults back as they began. Credentials and tokens last. */
  reset(): void;
}

export function createSandbox(options: SandboxOptions = {}): Sandbox {
  const settings = readOptions(options);
  const { seed, now } = settings;
  const begin = (): Omit<State, "tokens" | "now"> => ({
    world: new World(settings),
    faults: new Faults(settings),
    requests: new RequestLog(),
    traceIds: new Random(seed, "traces"),
  });
  const state: State = { ...begin(), tokens: new Tokens(seed), now };
  const answer = handle.bind(null, state);

  return {
    // Nothing listens on port 0, so a client that drops the fetch reaches no one.
    clientOptions: { ...DEMO_CREDENTIALS, baseUrl: "http://127.0.0.1:0", fetch: createFetch(answer) },
    customers: structuredClone(CUSTOMERS),
    get outbox() {
      return [...state.world.outbox];
    },
    get requests() {
      return state.requests.list();
    },

    listen: (listenOptions) => listen(answer, listenOptions),
    addCredentials(credentialOptions = {}) {
      checkKeys(credentialOptions, ["cid", "scopes"]);
      const { cid = PARENT.cid, scopes } = credentialOptions;
      if (!findCustomer(cid)) throw new RangeError("cid must be that of one of sandbox.customers");
      return state.tokens.addClient(cid, scopes);
    },
    addImage: (image) => toImage(addImage(state.world, image, now())),
    addUser: (user) => toUser(addUser(state.world, user, now())),
    failNext(operationId, failure) {
      if (!endpoints.some(({ id }) => id === operationId)) throw new RangeError(`Unknown operation "${operationId}"`);
      checkKeys(failure, ["status", "times"]);
      state.faults.plan(
        operationId,
        checkInteger("status", failure.status, 400, 599),
        checkInteger("times", failure.times ?? 1, 1),
      );
    },
    setLatency(latencyMs) {
      state.faults.latencyMs = checkInteger("latencyMs", latencyMs, 0, MAXIMA.latencyMs);
    },
    setRateLimit: (rateLimit) => state.faults.setRateLimit(checkRateLimit(rateLimit)),
    revokeTokens: () => state.tokens.revokeAll(),
    reset() {
      Object.assign(state, begin());
    },
  };
}

import type { components, operations } from "../../generated/schema.js";
import { addAlert, type NewAlert } from "./additions/alerts.js";
import { addImage, type NewImage } from "./additions/images.js";
import { addRole, addUser, type NewRole, type NewUser } from "./additions/users.js";
import { control, isControlRequest } from "./gateway/control.js";
import { Faults, type RateLimit } from "./gateway/faults.js";
import { handle, type State } from "./gateway/gateway.js";
import type { Handle } from "./gateway/messages.js";
import { type Fault, PlannedFaults } from "./gateway/planned-faults.js";
import { type ReceivedRequest, RequestLog } from "./gateway/request-log.js";
import { type Credentials, DEMO_CREDENTIALS, Tokens } from "./gateway/tokens.js";
import { createFetch, type SandboxFetch } from "./in-process.js";
import { listen, type ListenOptions, type SandboxServer } from "./node/server.js";
import {
  checkInteger,
  checkKeys,
  checkQuirks,
  checkRateLimit,
  MAXIMA,
  readOptions,
  type SandboxOptions,
} from "./options.js";
import type { Quirks } from "./quirks.js";
import { toAlert } from "./resources/alerts/handlers.js";
import { toImage } from "./resources/images/records.js";
import { toRole } from "./resources/roles/records.js";
import { toUser } from "./resources/users/records.js";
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

  /** Serves the same world over HTTP, with the control routes. It needs Node. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  /** Makes an API client. It belongs to the parent and has every scope, unless the options say otherwise. */
  addCredentials(options?: { cid?: string; scopes?: readonly string[] }): Credentials;
  /** Adds an image, with its packages, vulnerabilities and detections. */
  addImage(image: NewImage): components["schemas"]["Image"];
  /** Adds a user without sending an activation email. */
  addUser(user: NewUser): components["schemas"]["User"];
  /** Adds a container alert. */
  addAlert(alert: NewAlert): components["schemas"]["ContainerAlert"];
  /** Adds a custom role, which can then be granted in its customer. */
  addRole(role: NewRole): components["schemas"]["Role"];
  /** Makes the next calls of an operation fail. Faults for one operation take their turns in the order of planning. */
  failNext(operationId: keyof operations, fault: Fault): void;
  /** Sets how long every reply takes. */
  setLatency(latencyMs: number): void;
  /** Turns these quirks on, and all others off. */
  setQuirks(quirks: Quirks): void;
  /** Starts a new window with this limit on data calls, or lifts the limit. */
  setRateLimit(rateLimit: RateLimit | undefined): void;
  /** Ends every token that has been issued. */
  revokeTokens(): void;
  /** Puts the data, the outbox, the requests and the faults back as they began. Credentials and tokens stay valid. */
  reset(): void;
}

/** Makes a sandbox with its own seeded data. It opens no port until you call `listen`. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  const settings = readOptions(options);
  const { seed, now } = settings;
  const begin = (): Omit<State, "tokens" | "now"> => ({
    world: new World(settings),
    faults: new Faults(settings),
    planned: new PlannedFaults(),
    requests: new RequestLog(),
    traceIds: new Random(seed, "traces"),
  });
  const state: State = { ...begin(), tokens: new Tokens(seed), now };
  const answer: Handle = async (request) =>
    isControlRequest(request) ? control(sandbox, request) : handle(state, request);

  const sandbox: Sandbox = {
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
      const owner = typeof cid === "string" && findCustomer(cid);
      if (!owner) throw new RangeError("cid must be that of one of sandbox.customers");
      return state.tokens.addClient(owner.cid, scopes);
    },
    addImage: (image) => toImage(addImage(state.world, image, now())),
    addUser: (user) => toUser(addUser(state.world, user, now())),
    addAlert: (alert) => toAlert(addAlert(state.world, alert, now())),
    addRole: (role) => toRole(addRole(state.world, role)),
    failNext: (operationId, fault) => state.planned.add(operationId, fault),
    setQuirks(quirks) {
      state.faults.quirks = checkQuirks(quirks);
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
  return sandbox;
}

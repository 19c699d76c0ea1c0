import { addAlert } from "./additions/alerts.js";
import { addCustomer } from "./additions/customers.js";
import { addImage } from "./additions/images.js";
import { addRole, addUser } from "./additions/users.js";
import { control, isControlRequest } from "./gateway/control.js";
import { Faults } from "./gateway/faults.js";
import { handle, type State } from "./gateway/gateway.js";
import type { Handle } from "./gateway/messages.js";
import { PlannedFaults } from "./gateway/planned-faults.js";
import { RequestLog } from "./gateway/request-log.js";
import { DEMO_CREDENTIALS, Tokens } from "./gateway/tokens.js";
import { createFetch } from "./in-process.js";
import type { Sandbox } from "./interface.js";
import {
  checkInteger,
  checkKeys,
  checkQuirks,
  checkRateLimit,
  MAXIMA,
  readOptions,
  type SandboxOptions,
} from "./options.js";
import { toAlert } from "./resources/alerts/handlers.js";
import { toImage } from "./resources/images/records.js";
import { toRole } from "./resources/roles/records.js";
import { toUser } from "./resources/users/records.js";
import { listen } from "./server/server.js";
import { PARENT } from "./world/fixtures.js";
import { Random } from "./world/random.js";
import { World } from "./world/world.js";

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
    get customers() {
      // Every world begins with the three that the type names.
      return structuredClone(state.world.customers) as unknown as Sandbox["customers"];
    },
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
      const owner = typeof cid === "string" && state.world.findCustomer(cid);
      if (!owner) throw new RangeError("cid must be that of one of sandbox.customers");
      return state.tokens.addClient(owner.cid, scopes);
    },
    addCustomer: (customer) => ({ ...addCustomer(state.world, customer) }),
    addImage: (image) => toImage(addImage(state.world, image, now())),
    removeImage: (imageId) => state.world.removeImages(imageId),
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

import type { components, operations } from "../../generated/schema.js";
import type { NewAlert } from "./additions/alerts.js";
import type { NewCustomer } from "./additions/customers.js";
import type { NewImage } from "./additions/images.js";
import type { NewRole, NewUser } from "./additions/users.js";
import type { RateLimit } from "./gateway/faults.js";
import type { Fault } from "./gateway/planned-faults.js";
import type { ReceivedRequest } from "./gateway/request-log.js";
import type { Credentials } from "./gateway/tokens.js";
import type { SandboxFetch } from "./in-process.js";
import type { Quirks } from "./quirks.js";
import type { ListenOptions, SandboxServer } from "./server/server.js";
import type { Customer, Notice } from "./world/model.js";

/** A local model of the service. */
export interface Sandbox {
  /** Options for `createClient` that reach the sandbox in process, logged in to the parent with every scope. */
  readonly clientOptions: Credentials & { baseUrl: string; fetch: SandboxFetch };
  /** The parent, a child, and a child with single sign-on, followed by any that you have added. */
  readonly customers: readonly [parent: Customer, child: Customer, singleSignOnChild: Customer, ...added: Customer[]];
  /** What would have been emailed or reset, oldest first. */
  readonly outbox: readonly Notice[];
  /** The latest requests, oldest first: up to 10,000, or 20 million characters of them. */
  readonly requests: readonly ReceivedRequest[];

  /** Serves the same world over HTTP, with the control routes. It needs Node. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  /** Makes an API client. It belongs to the parent and has every scope, unless the options say otherwise. */
  addCredentials(options?: { cid?: string; scopes?: readonly string[] }): Credentials;
  /** Adds a child of the parent. Pass its `cid` to the other `add` methods, and to `forCustomer`. */
  addCustomer(customer: NewCustomer): Customer;
  /** Adds an image, with its packages, vulnerabilities and detections. */
  addImage(image: NewImage): components["schemas"]["Image"];
  /** Removes the image with this `image_id`, as when it has been replaced. Its alerts stay. */
  removeImage(imageId: string): void;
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
  /** Puts the customers, the data, the outbox, the requests and the faults back as they began. Credentials and tokens stay valid. */
  reset(): void;
}

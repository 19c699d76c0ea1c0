export { createSandbox } from "./sandbox.js";

export type { Sandbox } from "./interface.js";
export type { SandboxOptions } from "./options.js";
export type { Credentials } from "./gateway/tokens.js";
export type { SandboxFetch } from "./in-process.js";
export type { Quirks } from "./quirks.js";
export type { RateLimit } from "./gateway/faults.js";
export type { Fault } from "./gateway/planned-faults.js";
export type { ListenOptions, SandboxServer } from "./server/server.js";

export type { NewAlert } from "./additions/alerts.js";
export type { NewCustomer } from "./additions/customers.js";
export type { NewImage, NewPackage, NewVulnerability } from "./additions/images.js";
export type { NewGrant, NewRole, NewUser } from "./additions/users.js";

export type { ReceivedRequest } from "./gateway/request-log.js";
export type { Customer, Notice } from "./world/model.js";

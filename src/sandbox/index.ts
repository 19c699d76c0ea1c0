export { createSandbox, type Sandbox } from "./sandbox.js";

export type { NewImage, NewPackage, NewUser } from "./additions.js";
export type { RateLimit } from "./gateway/faults.js";
export type { ReceivedRequest } from "./gateway/request-log.js";
export type { SandboxOptions } from "./options.js";
export type { Quirks } from "./quirks.js";
export type { ListenOptions, SandboxServer } from "./server.js";
export type { Customer, Notice } from "./world/model.js";

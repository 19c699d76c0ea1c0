// The control routes, which do over HTTP what the Sandbox object does in JavaScript.
import { controlSpec } from "../../spec/published.js";
import type { Sandbox } from "../interface.js";
import { badRequest, quoted, Refusal } from "../refusal.js";
import { findFault } from "../schema-check.js";
import { parseBody } from "./body.js";
import { type Incoming, LARGEST_BODY_BYTES, type Outgoing, splitTarget } from "./messages.js";
import type { Fault } from "./planned-faults.js";

interface Route {
  operationId: string;
  requestBody?: { content: { "application/json": { schema: object } } };
  responses: object;
}

type FaultBody = Fault & { operationId: Parameters<Sandbox["failNext"]>[0] };

/** A body has been checked against its schema by the time that an action gets it. */
const actionsOf = (sandbox: Sandbox): Record<string, (body: never) => unknown> => ({
  reset: () => sandbox.reset(),
  failNext: ({ operationId, ...fault }: FaultBody) => sandbox.failNext(operationId, fault),
  setLatency: ({ latencyMs }: { latencyMs: number }) => sandbox.setLatency(latencyMs),
  setRateLimit: (limit: never) => sandbox.setRateLimit(Object.keys(limit).length > 0 ? limit : undefined),
  setQuirks: (quirks) => sandbox.setQuirks(quirks),
  revokeTokens: () => sandbox.revokeTokens(),
  addCustomer: (customer) => sandbox.addCustomer(customer),
  addImage: (image) => sandbox.addImage(image),
  removeImage: ({ image_id }: { image_id: string }) => sandbox.removeImage(image_id),
  addUser: (user) => sandbox.addUser(user),
  addAlert: (alert) => sandbox.addAlert(alert),
  addRole: (role) => sandbox.addRole(role),
  addCredentials: (options) => sandbox.addCredentials(options),
  outbox: () => sandbox.outbox,
  requests: () => sandbox.requests,
  customers: () => sandbox.customers,
});

export const isControlRequest = ({ target }: Incoming): boolean => target.startsWith("/_sandbox/");

function findRoute(request: Incoming): Route {
  const [path] = splitTarget(request);
  const paths: Record<string, Record<string, Route>> = controlSpec.paths;
  const routes = paths[path];
  if (!routes) throw new Refusal(404, `${quoted(path)} is no control route. Allowed: ${Object.keys(paths).join(", ")}`);
  const allow = Object.keys(routes).join(", ").toUpperCase();
  const route = routes[request.method.toLowerCase()];
  if (!route) throw new Refusal(405, `${path} takes ${allow}, not ${request.method}`, { allow });
  return route;
}

function readInput({ requestBody }: Route, { headers, body }: Incoming): unknown {
  if (!requestBody) return undefined;
  // A web page cannot send this type to another origin without asking first.
  if (!/^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "")) {
    throw new Refusal(415, "Content-Type must be application/json");
  }
  if (body === undefined) throw new Refusal(413, `the body is larger than ${LARGEST_BODY_BYTES} bytes`);
  // Other languages write null for what is not set.
  const input = parseBody(body || "{}", (_key, value) => value ?? undefined) ?? {};
  const fault = findFault(requestBody.content["application/json"].schema, input, "body", controlSpec);
  return fault ? badRequest(fault) : input;
}

function act(sandbox: Sandbox, { operationId }: Route, input: unknown): unknown {
  try {
    return actionsOf(sandbox)[operationId]?.(input as never) ?? {};
  } catch (error) {
    const isBadInput = error instanceof TypeError || error instanceof RangeError || error instanceof Refusal;
    if (isBadInput) badRequest(error.message);
    throw error;
  }
}

const json = (status: number, body: unknown, headers = {}): Outgoing => ({
  status,
  headers: { ...headers, "content-type": "application/json" },
  body: JSON.stringify(body),
});

export function control(sandbox: Sandbox, request: Incoming): Outgoing {
  try {
    if (request.isFromForeignPage) {
      throw new Refusal(
        403,
        "a web page may use the control routes only if --cors or listen({ cors }) allows its origin",
      );
    }
    const route = findRoute(request);
    return json("201" in route.responses ? 201 : 200, act(sandbox, route, readInput(route, request)));
  } catch (error) {
    const { status, message, headers } =
      error instanceof Refusal ? error : new Refusal(500, `the sandbox failed: ${String(error)}`);
    return json(status, { errors: [{ code: status, message }] }, headers);
  }
}

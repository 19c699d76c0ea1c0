// The way of a request: route, faults, token, validation, handler, envelope.
import { type Endpoint, writes } from "../../spec/model.js";
import { endpoints } from "../../spec/published.js";
import { quoted, Refusal } from "../refusal.js";
import type { Answer } from "../resources/context.js";
import { answer } from "../resources/index.js";
import type { Random } from "../world/random.js";
import type { World } from "../world/world.js";
import { checkMediaType, readJsonBody } from "./body.js";
import { toDamagedEnvelope, toEnvelope, toErrorEnvelope } from "./envelope.js";
import type { Faults } from "./faults.js";
import { type Incoming, LARGEST_BODY_BYTES, type Outgoing, splitTarget } from "./messages.js";
import type { Fault, PlannedFaults } from "./planned-faults.js";
import { readQuery } from "./query.js";
import type { RequestLog } from "./request-log.js";
import type { Tokens } from "./tokens.js";
import { sleep } from "./waits.js";

export interface State {
  world: World;
  tokens: Tokens;
  faults: Faults;
  planned: PlannedFaults;
  requests: RequestLog;
  traceIds: Random;
  now: () => number;
}

function route(method: string, path: string): Endpoint {
  const candidates = endpoints.filter((endpoint) => endpoint.path === path);
  const found = candidates.find((endpoint) => endpoint.method === method);
  if (found) return found;
  if (candidates.length === 0) throw new Refusal(404, `no operation has the path ${quoted(path)}`);
  const allow = candidates.map((endpoint) => endpoint.method).join(", ");
  throw new Refusal(405, `${path} takes ${allow}, not ${method}`, { allow });
}

/** One request to a known operation. */
interface Call {
  endpoint: Endpoint;
  request: Incoming;
  search: URLSearchParams;
  now: number;
  meta: object;
}

type Silence = "disconnect" | "hang";

function runHandler({ world, tokens, faults }: State, { endpoint, request, search, now }: Call): Answer {
  const viewer = tokens.authorize(endpoint, request, now);
  const query = readQuery(endpoint, search);
  const body = readJsonBody(endpoint, request);
  if (writes(endpoint)) world.noteWrite();
  return answer({ endpoint, world, quirks: faults.quirks, now, viewer, query, body });
}

function run(state: State, call: Call): object {
  const { endpoint, request, now, meta } = call;
  if (endpoint.takesToken) return toEnvelope(endpoint, runHandler(state, call), meta);
  if (request.body) checkMediaType(endpoint, request);
  if (endpoint.id === "oauth2AccessToken") return state.tokens.issue(request, state.world, now);
  state.tokens.revoke(request);
  return { meta };
}

/** A call that has to run, and is refused, leaves the fault for the next one. */
function runWithFault(state: State, call: Call, fault: Fault): object | Silence {
  const { endpoint, meta } = call;
  const { kind, status = 500, afterApply } = fault;
  if (kind === "empty-page" || kind === "partial") {
    const whole = afterApply || !writes(endpoint) ? runHandler(state, call) : { resources: [] };
    state.planned.spend(endpoint.id);
    return toDamagedEnvelope(endpoint, whole, meta, fault);
  }
  if (afterApply) run(state, call);
  state.planned.spend(endpoint.id);
  if (kind) return kind;
  throw new Refusal(status, `this ${status} was planned with failNext`);
}

function respond(state: State, request: Incoming): Outgoing | Silence {
  const { latencyMs } = state.faults;
  const now = state.now();
  const [path, search] = splitTarget(request);
  // The time is the latency, not a measurement, so that the same calls give the same replies.
  const meta = {
    query_time: latencyMs / 1000,
    powered_by: "container-security-sandbox",
    trace_id: state.traceIds.uuid(),
  };
  // X-Cs-Region is never sent: the vendor's Python SDK would leave for the real host.
  const headers = {
    "content-type": "application/json",
    date: new Date(now).toUTCString(),
    "x-cs-traceid": meta.trace_id,
  };

  let endpoint: Endpoint | undefined;
  let reply: Outgoing | Silence;
  try {
    endpoint = route(request.method, path);
    Object.assign(headers, state.faults.count(endpoint.takesToken ? "data" : "token", now));
    if (request.body === undefined) throw new Refusal(413, `the body is larger than ${LARGEST_BODY_BYTES} bytes`);
    const call = { endpoint, request, search, now, meta };
    const fault = state.planned.meet(endpoint.id);
    const result = fault ? runWithFault(state, call, fault) : run(state, call);
    reply = typeof result === "string" ? result : { status: endpoint.status, headers, body: JSON.stringify(result) };
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal(500, `the sandbox failed: ${String(error)}`);
    const body = JSON.stringify(toErrorEnvelope(endpoint, refusal, meta));
    reply = { status: refusal.status, headers: { ...headers, ...refusal.headers }, body };
  }
  state.requests.add(request, endpoint?.id, typeof reply === "string" ? 0 : reply.status);
  return reply;
}

/** The work is done within the latency, so a write whose caller gives up has still been applied. */
export async function handle(state: State, request: Incoming): Promise<Outgoing | undefined> {
  const { latencyMs } = state.faults;
  const wait = latencyMs > 0 && sleep(latencyMs, request.signal);
  const reply = respond(state, request);
  await wait;
  if (reply === "hang") await sleep(Infinity, request.signal);
  return typeof reply === "string" ? undefined : reply;
}

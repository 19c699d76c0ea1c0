import { runDoctor } from "../../src/commands/doctor/doctor.js";
import { endpoints } from "../../src/spec/published.js";
import { openSandbox } from "./sandbox.js";

export const idOf = (url, { method }) =>
  endpoints.find((endpoint) => endpoint.method === method && new URL(url).pathname.endsWith(endpoint.path))?.id;

/**
 * Runs the doctor on a sandbox behind a faulty proxy. `request[id]` may change a call's query and body, and `reply[id]`
 * its JSON, or return a Response of its own. The key `*` stands for every data call.
 */
export async function examine({
  request = {},
  reply = {},
  options,
  prepare,
  target,
  signal = new AbortController().signal,
} = {}) {
  const { sandbox } = openSandbox({ images: 30, users: 12, now: Date.now, ...options });
  const overrides = prepare?.(sandbox);

  async function fetch(address, init) {
    const id = idOf(address, init);
    const isData = !id.startsWith("oauth2");
    const hook = (hooks) => hooks[id] ?? (isData ? hooks["*"] : undefined);
    const url = new URL(address);
    const call = { id, query: url.searchParams, body: isData && init.body ? JSON.parse(init.body) : undefined };
    hook(request)?.(call);
    const response = await sandbox.clientOptions.fetch(url, {
      ...init,
      body: call.body ? JSON.stringify(call.body) : init.body,
    });
    const json = await response.json();
    const changed = await hook(reply)?.(json, call);
    return changed instanceof Response ? changed : Response.json(json, response);
  }

  const report = await runDoctor({ ...sandbox.clientOptions, fetch, ...overrides?.credentials, ...target }, { signal });
  return { report, sandbox, replyOf: (id) => report.replies.find(({ operationId }) => operationId === id) };
}

export const failure = (status, message = "no", headers = {}) =>
  Response.json({ meta: {}, errors: [{ code: status, message }] }, { status, headers });

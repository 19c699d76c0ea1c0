// client.request: a call of an endpoint that the spec lacks.
import type { Connection } from "./dispatch.js";
import { readEnvelope } from "./http/envelope.js";
import { Redactor } from "./http/secrets.js";
import { callPath, invoke } from "./invoke.js";
import type { Result } from "./types/calls.js";
import type { CallOptions } from "./validation/call-options.js";
import type { CustomRequest } from "./validation/custom-request.js";

const NO_CONTENT = 204;

export async function sendCustom(
  connection: Connection,
  request: CustomRequest,
  options: CallOptions,
): Promise<Result<unknown>> {
  const { method, body } = request;
  const subject = { operationId: "request", writes: method !== "GET", secrets: new Redactor() };
  const invocation = { subject, method, hasBody: body !== undefined, options };
  const reply = await invoke(connection, invocation, callPath(connection, request, request));
  return reply.status === NO_CONTENT && subject.writes ? { meta: {}, resources: [] } : readEnvelope(subject, reply);
}

// client.request: a call of an endpoint that the spec lacks.
import { hasEmptyBody } from "../http/replies/body.js";
import { readEnvelope } from "../http/replies/envelope.js";
import { replyError } from "../http/replies/reply-error.js";
import { Redactor } from "../http/secrets/redactor.js";
import type { Result } from "../types/calls.js";
import type { CallOptions } from "../validation/call-options.js";
import type { CustomRequest } from "../validation/custom-request.js";
import { callPath, type Connection, invoke } from "./dispatch.js";
import { toResponse } from "./fetch-adapter.js";

export async function sendCustom(
  connection: Connection,
  request: CustomRequest,
  options: CallOptions,
): Promise<Result<unknown> | Response> {
  const { method, body, returnsResponse } = request;
  const subject = { operationId: "request", writes: method !== "GET", secrets: new Redactor() };
  const headers = returnsResponse ? { accept: "*/*", ...options.headers } : options.headers;
  const expects = returnsResponse ? "bytes" : "json";
  const call = { subject, method, hasBody: body !== undefined, options: { ...options, headers }, expects } as const;
  const reply = await invoke(connection, call, callPath(connection, request, request));
  if (!reply.ok) throw replyError(subject, reply);
  if (returnsResponse) return toResponse(reply, subject);
  return subject.writes && hasEmptyBody(reply) ? { meta: {}, resources: [] } : readEnvelope(subject, reply);
}

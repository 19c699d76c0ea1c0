// Turns a reply into a result, or throws its error.
import type { Result } from "../../types/calls.js";
import { type Fields, isRecord } from "../../util/json.js";
import type { Subject } from "../call.js";
import { replyError, toList } from "./reply-error.js";
import type { Reply } from "./reply.js";

const ENVELOPE_KEYS = ["meta", "resources", "Resources", "errors"];

const isEnvelope = (json: unknown): json is Fields => isRecord(json) && ENVELOPE_KEYS.some((key) => key in json);

export function readEnvelope(subject: Subject, reply: Reply): Result<unknown> {
  const { ok, json } = reply;
  if (!ok || !isEnvelope(json) || toList(json.errors).length > 0) throw replyError(subject, reply);

  // One of the vendor's SDKs has two replies under a capital R.
  const { Resources, ...envelope } = json;
  return { ...envelope, meta: isRecord(json.meta) ? json.meta : {}, resources: json.resources ?? Resources ?? [] };
}

/** A cursor operation's `resources` is an object with the list under `results`, even when there are none. */
export function withCursorPage(result: Result<unknown>): Result<unknown> {
  const page = isRecord(result.resources) ? result.resources : { results: result.resources };
  return { ...result, resources: { ...page, results: page.results ?? [] } };
}

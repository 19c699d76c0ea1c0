// Reads a request's body as the spec's schema describes it.
import type { Endpoint } from "../../spec/model.js";
import { badRequest, Refusal } from "../refusal.js";
import { findFault } from "../schema-check.js";
import type { Incoming } from "./messages.js";

const DEEPEST_BODY = 32;

/** Measured on the text, before anything recursive meets it. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let isInText = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') isInText = !isInText;
    else if (isInText) index += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST_BODY) return true;
  }
  return false;
}

export function parseBody(text: string, reviver: (key: string, value: unknown) => unknown): unknown {
  if (isTooDeep(text)) badRequest(`the body is nested more than ${DEEPEST_BODY} deep`);
  try {
    return JSON.parse(text, reviver);
  } catch {
    // The parser's own message would quote the body, which can hold a password.
    return badRequest("the body is not valid JSON");
  }
}

function countNested(items: unknown, property: string): number {
  const lists = (items as Record<string, unknown[] | undefined>[]).map((item) => item[property] ?? []);
  return lists.reduce((count, list) => count + list.length + countNested(list, property), 0);
}

export function checkMediaType({ operation }: Endpoint, { headers }: Incoming): void {
  const [expected = ""] = Object.keys(operation.requestBody?.content ?? {});
  if (!headers["content-type"]?.toLowerCase().startsWith(expected))
    throw new Refusal(415, `Content-Type must be ${expected}`);
}

export function readJsonBody(endpoint: Endpoint, request: Incoming): unknown {
  if (!endpoint.body) return undefined;
  if (!request.body) badRequest("a JSON body is required");
  checkMediaType(endpoint, request);

  // Generated clients send null for what is not set.
  const body = parseBody(request.body, (_key, value) => value ?? undefined);
  const fault = findFault(endpoint.body.schema, body, "body");
  if (fault) badRequest(fault);
  const limit = endpoint.body.schema["x-max-nested"];
  if (limit && countNested(body, limit.property) > limit.count) {
    badRequest(`a request may hold at most ${limit.count} ${limit.property}, counted at every depth`);
  }
  return body;
}

// The arguments of client.request. No spec describes them, so the checks are for what would be sent as something else.
import { isExpression } from "../fql/expression.js";
import { type Fields, isList, isRecord } from "../json.js";
import { ArgumentPath, listOf, readRecord, readText } from "./values.js";

export interface CustomRequest {
  method: string;
  path: string;
  query: Fields;
  body: unknown;
}

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** A URL's parser drops or resolves these, so that another endpoint would be called. */
const UNSTABLE_IN_PATH = /[#\\\p{Cc}]|\/(\.|%2e){1,2}(\/|\?|\s*$)/iu;

function readMethod(value: unknown, path: ArgumentPath): string {
  const method = typeof value === "string" ? value.toUpperCase() : "";
  if (METHODS.includes(method)) return method;
  throw path.error(`method must be one of ${listOf(METHODS)}.`);
}

function readEndpoint(value: unknown, path: ArgumentPath): string {
  const text = readText(value, path);
  if (/^\/(?!\/)/.test(text) && !UNSTABLE_IN_PATH.test(text)) return text;
  throw path.error('path must begin with one "/", and have no host, dot segment, "#", "\\" or control character.');
}

function readScalar(value: unknown, path: ArgumentPath): unknown {
  if (typeof value === "string" || isExpression(value)) return readText(String(value), path);
  if (typeof value === "boolean" || Number.isFinite(value)) return value;
  throw path.error(`${path.name} must be a string, a finite number, a boolean, a Filter or an array of them.`);
}

function readQueryValue(value: unknown, path: ArgumentPath): unknown {
  if (!isList(value)) return readScalar(value, path);
  // It would be left out of the URL, and the request could then apply to every record.
  if (value.length === 0) throw path.error(`${path.name} must be an array of at least one item.`);
  return Array.from(value, (item, index) => readScalar(item, path.item(index)));
}

function readQuery(value: unknown, path: ArgumentPath): Fields {
  if (!isRecord(value)) throw path.error("query must be a plain object.");
  const given = Object.entries(value).filter(([, part]) => part !== undefined && part !== null);
  // openapi-fetch encodes values, but not names.
  const encode = (name: string): string => encodeURIComponent(readText(name, path));
  return Object.fromEntries(given.map(([name, part]) => [encode(name), readQueryValue(part, path.property(name))]));
}

function checkBody(body: unknown, method: string, path: ArgumentPath): void {
  if (method === "GET") throw path.error("body must be left out of a GET.");
  if (!isRecord(body) && !isList(body))
    throw path.error("body must be a plain object or an array. It is sent as JSON.");
  try {
    JSON.stringify(body);
  } catch {
    throw path.error("body must be JSON: with no cycle or BigInt, and no deeper than JSON.stringify can write.");
  }
}

export function readCustomRequest(givenMethod: unknown, givenPath: unknown, input: unknown): CustomRequest {
  const root = new ArgumentPath("request");
  const method = readMethod(givenMethod, root.property("method"));
  const path = readEndpoint(givenPath, root.property("path"));
  const fields = readRecord(input ?? {}, root, ["query", "body"]);
  const query = readQuery(fields.query ?? {}, root.property("query"));
  if (path.includes("?") && Object.keys(query).length > 0) {
    throw root.property("path").error('path must have no "?" when a query is given.');
  }
  const body = fields.body ?? undefined;
  if (body !== undefined) checkBody(body, method, root.property("body"));
  return { method, path, query, body };
}

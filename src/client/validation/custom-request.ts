// The arguments of client.request. No spec describes them, so the checks are for what would be sent as something else.
import { isExpression } from "../fql/expression.js";
import { type Fields, isBlank, isDate, isList, isRecord, isValidDate, propertyOf } from "../util/json.js";
import { ArgumentPath, listOf, readRecord, readText, readTime } from "./values.js";

export interface CustomRequest {
  method: string;
  path: string;
  query: Fields;
  body: unknown;
  /** Whether the caller gets the Response, in place of the envelope. */
  returnsResponse: boolean;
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
  if (isDate(value)) return readTime(value, path);
  if (typeof value === "boolean" || Number.isFinite(value)) return value;
  throw path.mustBe("a string, a finite number, a boolean, a Date, a Filter or an array of them");
}

function readQueryValue(value: unknown, path: ArgumentPath): unknown {
  if (!isList(value)) return readScalar(value, path);
  // It would be left out of the URL, and the request could then apply to every record.
  if (value.length === 0) throw path.mustBe("an array of at least one item");
  return Array.from(value, (item, index) => readScalar(item, path.item(index)));
}

function readQuery(value: unknown, method: string, path: ArgumentPath): Fields {
  if (!isRecord(value)) throw path.error("query must be a plain object.");
  const query: [string, unknown][] = [];
  for (const [name, given] of Object.entries(value)) {
    const place = path.property(name);
    if (given === undefined || given === null) {
      const isUnsafe = method === "DELETE" || (method !== "GET" && given === null);
      if (isUnsafe) throw place.error(`${place.name} must have a value, or the write could do more than you meant.`);
      continue;
    }
    // A read may give a blank a meaning, as with a first cursor. In a write or a filter, it could mean every record.
    if ((method !== "GET" || name === "filter") && [given].flat().some(isBlank)) throw place.blankError();
    // openapi-fetch encodes values, but not names.
    query.push([encodeURIComponent(readText(name, path)), readQueryValue(given, place)]);
  }
  return Object.fromEntries(query);
}

/** Whether JSON keeps a value. It would write a Set as `{}`, and NaN, an invalid Date or a gap in an array as `null`. */
function survivesJson(holder: unknown, key: string, written: unknown): boolean {
  const given = propertyOf(holder, key);
  if (isDate(given)) return isValidDate(given);
  if (written === undefined) return !isList(holder);
  const isScalar = written === null || ["string", "boolean"].includes(typeof written) || Number.isFinite(written);
  return isScalar || isList(written) || isRecord(written);
}

function checkBody(body: unknown, method: string, path: ArgumentPath): void {
  if (method === "GET") throw path.error("body must be left out of a GET.");
  if (!isRecord(body) && !isList(body)) {
    throw path.error("body must be a plain object or an array. It is sent as JSON.");
  }
  let lostKey: string | undefined;
  try {
    JSON.stringify(body, function (this: unknown, key: string, written: unknown) {
      if (!survivesJson(this, key, written)) lostKey ??= key;
      return written;
    });
  } catch {
    throw path.error("body must be JSON: with no cycle or BigInt, and no deeper than JSON.stringify can write.");
  }
  if (lostKey === undefined) return;
  throw path.error(`body must be JSON, and its value under "${lostKey}" is not, such as a Set, a Map or NaN.`);
}

function readParseAs(value: unknown, path: ArgumentPath): boolean {
  if (value !== undefined && value !== "response") throw path.error('parseAs must be "response", or be left out.');
  return value === "response";
}

export function readCustomRequest(givenMethod: unknown, givenPath: unknown, input: unknown): CustomRequest {
  const root = new ArgumentPath("request");
  const method = readMethod(givenMethod, root.property("method"));
  const path = readEndpoint(givenPath, root.property("path"));
  const fields = readRecord(input ?? {}, root, ["query", "body", "parseAs"]);
  const query = readQuery(fields.query ?? {}, method, root.property("query"));
  if (path.includes("?") && Object.keys(query).length > 0) {
    throw root.property("path").error('path must have no "?" when a query is given.');
  }
  const body = fields.body ?? undefined;
  if (body !== undefined) checkBody(body, method, root.property("body"));
  const returnsResponse = readParseAs(fields.parseAs ?? undefined, root.property("parseAs"));
  return { method, path, query, body, returnsResponse };
}

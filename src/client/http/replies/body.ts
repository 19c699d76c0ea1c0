// Reads the body of a response from any reasonable `fetch`.
import { AbortScope, noop } from "../../util/abort.js";
import { parseJson, propertyOf } from "../../util/json.js";
import type { Bytes, Reply } from "./reply.js";

export const NO_BYTES: Bytes = new Uint8Array();

/** Throws if a body of this size is too large. */
type CheckSize = (size: number) => void;

interface ChunkSource {
  /** Returns `undefined` at the end. */
  next: () => Promise<Bytes | undefined>;
  cancel: () => void;
}

// Neither is made in advance, since some test environments lack them and may only want to build a filter.
export const toText = (bytes: Bytes): string => new TextDecoder().decode(bytes);
export const toBytes = (text: string): Bytes => new TextEncoder().encode(text);
export const toBase64 = (text: string): string =>
  btoa(Array.from(toBytes(text), (byte) => String.fromCharCode(byte)).join(""));

const hasMethod = (value: unknown, name: PropertyKey): boolean => typeof propertyOf(value, name) === "function";
const isNodeStream = (body: unknown): body is AsyncIterable<Bytes, undefined> => hasMethod(body, Symbol.asyncIterator);

async function* readWhole(response: Response): AsyncGenerator<Bytes, undefined> {
  const isText = /json|text/.test(response.headers.get("content-type") ?? "") || !hasMethod(response, "arrayBuffer");
  // Some polyfills have an arrayBuffer() that works only for a binary body.
  if (isText && hasMethod(response, "text")) yield toBytes(await response.text());
  else if (hasMethod(response, "arrayBuffer")) yield new Uint8Array(await response.arrayBuffer());
}

/** Safari's streams are not async iterable, node-fetch 2 has a Node stream, and React Native has no `body`. */
function openBody(response: Response): ChunkSource {
  const { body } = response;
  if (body && hasMethod(body, "getReader")) {
    const reader = body.getReader();
    return { next: async () => (await reader.read()).value, cancel: () => void reader.cancel().catch(noop) };
  }
  const chunks = isNodeStream(body) ? body[Symbol.asyncIterator]() : readWhole(response);
  return { next: async () => (await chunks.next()).value, cancel: () => void chunks.return?.(undefined).catch(noop) };
}

function openLimited(response: Response, checkSize: CheckSize): ChunkSource {
  const { next, cancel } = openBody(response);
  let size = 0;
  async function nextWithinLimit(): Promise<Bytes | undefined> {
    const chunk = await next();
    size += chunk?.length ?? 0;
    try {
      checkSize(size);
    } catch (error) {
      cancel();
      throw error;
    }
    return chunk;
  }
  return { next: nextWithinLimit, cancel };
}

function join(chunks: Bytes[]): Bytes {
  if (chunks.length <= 1) return chunks[0] ?? NO_BYTES;
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function readBytes(response: Response, checkSize: CheckSize): Promise<Bytes> {
  const source = openLimited(response, checkSize);
  const chunks: Bytes[] = [];
  for (let chunk = await source.next(); chunk; chunk = await source.next()) chunks.push(chunk);
  return join(chunks);
}

/** Passes the body on as it is read. The signal and the size limit fail the stream. */
export function streamBytes(
  response: Response,
  checkSize: CheckSize,
  signal: AbortSignal | undefined,
): Reply["stream"] {
  const source = openLimited(response, checkSize);
  const scope = new AbortScope(signal);
  let markClosed = noop;
  const closed = new Promise<void>((resolve) => {
    markClosed = resolve;
  });
  function close(): void {
    scope.release();
    source.cancel();
    markClosed();
  }
  scope.signal.addEventListener("abort", close);

  async function pull(controller: ReadableStreamDefaultController<Bytes>): Promise<void> {
    try {
      const chunk = await scope.race(source.next());
      if (chunk) return controller.enqueue(chunk);
      controller.close();
    } catch (error) {
      controller.error(error);
    }
    close();
  }
  return { body: new ReadableStream({ pull, cancel: close }), closed };
}

/** A connection can close cleanly in mid-body, and broken gzip can end without an error. Both leave half a document. */
export function parseBody({ status, headers, bytes }: Reply): Pick<Reply, "json" | "isCutShort"> {
  const text = toText(bytes);
  const json = parseJson(text);
  if (json !== undefined) return { json };
  if (text.trim() !== "") return { isCutShort: /^\s*[{[]/.test(text) };

  const promisesBody = headers.has("content-encoding") || /json/.test(headers.get("content-type") ?? "");
  return { isCutShort: promisesBody && status !== 204 && headers.get("content-length") !== "0" };
}

export const hasEmptyBody = ({ bytes, json }: Reply): boolean => json === undefined && toText(bytes).trim() === "";

import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { LONGEST_FILTER } from "../fql/parser.js";
import { type Handle, readBody } from "../gateway/messages.js";
import { corsHeaders, isFromPage, readOrigins } from "./cors.js";

/** Where `listen` serves the sandbox. */
export interface ListenOptions {
  /** The default, 0, takes any free port. */
  port?: number | undefined;
  /** The default is 127.0.0.1. */
  host?: string | undefined;
  /** The origins whose web pages may use the API and the control routes, such as `http://localhost:5173`. */
  cors?: string | readonly string[] | undefined;
}

/** A sandbox that is being served over HTTP. */
export interface SandboxServer {
  url: string;
  /** Stops listening and ends every connection. */
  close: () => Promise<void>;
}

/** Room for the longest filter when each character takes nine bytes, so that its own limit is the one that speaks. */
const LARGEST_HEAD_BYTES = LONGEST_FILTER * 10;

async function serve(
  handle: Handle,
  origins: string[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const isAllowed = origins.includes(request.headers.origin ?? "");
  const cors = isAllowed ? corsHeaders(request.headers) : {};
  if (isAllowed && request.method === "OPTIONS") return void response.writeHead(204, cors).end();

  const controller = new AbortController();
  response.once("close", () => response.writableFinished || controller.abort());
  const body = await readBody(request.iterator({ destroyOnReturn: false }));
  // The rest of a refused body is dropped as it comes, so that the sender lives to read the refusal.
  request.resume();

  const { method = "GET", url: target = "/" } = request;
  const headers = request.headers as Record<string, string>;
  const isFromForeignPage = !isAllowed && isFromPage(request.headers);
  const reply = await handle({ method, target, headers, body, isFromForeignPage, signal: controller.signal });
  if (!reply) return void response.destroy();
  response.writeHead(reply.status, { ...reply.headers, ...cors, "content-length": Buffer.byteLength(reply.body) });
  response.end(reply.body);
}

/** Answers in the envelope even what is not valid HTTP. */
function refuseMalformed(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return;
  const [code, message] =
    error.code === "HPE_HEADER_OVERFLOW"
      ? [431, "the URL or the headers are too long"]
      : [400, "the request is not valid HTTP"];
  const body = JSON.stringify({ meta: {}, errors: [{ code, message }] });
  const head = `HTTP/1.1 ${code} Refused\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\nconnection: close`;
  socket.end(`${head}\r\n\r\n${body}`);
}

export async function listen(handle: Handle, options: ListenOptions = {}): Promise<SandboxServer> {
  const { port = 0, host = "127.0.0.1" } = options;
  const origins = readOrigins(options.cors);
  if (typeof process === "undefined") throw new Error("listen needs Node. In a browser, use sandbox.clientOptions.");
  // With an import, even a dynamic one, the sandbox would not bundle for a browser.
  const { createServer } = process.getBuiltinModule("node:http");
  const events = process.getBuiltinModule("node:events");
  const server = createServer({ maxHeaderSize: LARGEST_HEAD_BYTES }, (request, response) => {
    // Only a caller who has gone away makes this fail.
    serve(handle, origins, request, response).catch(() => response.destroy());
  });
  server.on("clientError", refuseMalformed);
  await events.once(server.listen(port, host), "listening");

  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

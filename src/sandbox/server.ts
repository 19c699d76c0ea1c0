import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { LONGEST_FILTER } from "./fql/parser.js";
import { type Handle, readBody } from "./gateway/messages.js";

export interface ListenOptions {
  /** The default, 0, takes any free port. */
  port?: number | undefined;
  /** The default is 127.0.0.1. */
  host?: string | undefined;
}

export interface SandboxServer {
  url: string;
  /** Stops listening and ends every connection. */
  close: () => Promise<void>;
}

/** Room for the longest filter when each character takes nine bytes, so that its own limit is the one that speaks. */
const LARGEST_HEAD_BYTES = LONGEST_FILTER * 10;

async function serve(handle: Handle, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const controller = new AbortController();
  response.once("close", () => response.writableFinished || controller.abort());
  const body = await readBody(request.iterator({ destroyOnReturn: false }));
  // The rest of a refused body is dropped as it comes, so that the sender lives to read the refusal.
  request.resume();

  const { method = "GET", url: target = "/" } = request;
  const headers = request.headers as Record<string, string>;
  const reply = await handle({ method, target, headers, body, signal: controller.signal });
  response.writeHead(reply.status, { ...reply.headers, "content-length": Buffer.byteLength(reply.body) });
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

export async function listen(
  handle: Handle,
  { port = 0, host = "127.0.0.1" }: ListenOptions = {},
): Promise<SandboxServer> {
  const server = createServer({ maxHeaderSize: LARGEST_HEAD_BYTES }, (request, response) => {
    // Only a caller who has gone away makes this fail.
    serve(handle, request, response).catch(() => response.destroy());
  });
  server.on("clientError", refuseMalformed);
  await once(server.listen(port, host), "listening");

  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

// On real sockets, in each runtime: a write that has arrived is never sent again, and is never said to be unsent.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createSecureServer } from "node:http2";
import type { AddressInfo, Server, Socket } from "node:net";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { run } from "../../lib/run.js";
import { runIn } from "./runtimes.js";

/** What can become of a connection once a write has come through it. They act below TLS. */
const FAULTS: Record<string, (socket: Socket) => void> = {
  closed: (socket) => socket.destroy(),
  reset: (socket) => socket.resetAndDestroy(),
  "plain text": (socket) => socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n"),
  "damaged record": (socket) => socket.end(Buffer.from([23, 3, 3, 0, 32, ...Buffer.alloc(32)])),
  "overlong record": (socket) => socket.end(Buffer.from([23, 3, 3, 255, 255])),
};

/** Each write follows a read, so that there is a connection to reuse. */
const PROGRAM = `
  import { createClient } from "container-security-client";
  const { urls, faults, otherFetches } = JSON.parse(process.argv[2]);
  const fetches = [undefined, ...(await Promise.all(otherFetches.map((url) => import(url)))).map((each) => each.default)];
  const outcomes = {};
  for (const [index, fetch] of fetches.entries()) {
    for (const baseUrl of urls) {
      const { users } = createClient({ baseUrl, accessToken: "token", fetch, timeoutMs: 5000 });
      for (const fault of faults) {
        const writes = {
          POST: (id) => users.userActionV1({ body: { action: { action_name: "reset_password" }, ids: id } }),
          DELETE: (id) => users.deleteUserV1({ user_uuid: id }),
        };
        for (const [method, write] of Object.entries(writes)) {
          const id = [fault, method, index, baseUrl].join("|");
          await users.queryUserV1();
          outcomes[id] = await write(id).then(() => "succeeded", (error) => (error.outcomeUnknown ? "unknown" : error.message));
        }
      }
    }
  }
  const { users } = createClient({ baseUrl: JSON.parse(process.argv[2]).closedUrl, accessToken: "token", maxRetries: 0 });
  const knowsRefusal = await users.deleteUserV1({ user_uuid: "u" }).catch((error) => !error.outcomeUnknown);
  console.log(JSON.stringify({ outcomes, knowsRefusal }));`;

async function makeCertificate(directory: string): Promise<{ key: Buffer; cert: Buffer }> {
  const flags = "-x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=loopback".split(" ");
  const extensions = ["subjectAltName=IP:127.0.0.1", "basicConstraints=CA:FALSE"].flatMap((each) => ["-addext", each]);
  await run("openssl", ["req", ...flags, ...extensions], { cwd: directory });
  return { key: await readFile(join(directory, "key.pem")), cert: await readFile(join(directory, "cert.pem")) };
}

async function listen(scheme: string, server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function checkWrites(project: string, runtime: string, otherFetches: string[] = []): Promise<void> {
  const sockets = new Map<number | undefined, Socket>();
  const arrivals: string[] = [];
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = String(await buffer(request));
    if (request.method === "GET") return void response.end('{"resources":[]}');
    const id = body
      ? (JSON.parse(body) as { ids: string[] }).ids.join()
      : new URLSearchParams(request.url?.split("?")[1]).get("user_uuid");
    arrivals.push(id ?? "");
    FAULTS[id?.split("|")[0] ?? ""]?.(sockets.get(request.socket.remotePort) as Socket);
  }
  const listener = (request: unknown, response: unknown): void =>
    void answer(request as IncomingMessage, response as ServerResponse);
  const [plain, secure, closed] = [
    createServer(listener),
    createSecureServer({ ...(await makeCertificate(project)), allowHTTP1: true }, listener),
    createServer(),
  ];
  for (const server of [plain, secure])
    server.on("connection", (socket: Socket) =>
      sockets.set(
        socket.remotePort,
        socket.on("error", () => {}),
      ),
    );
  const urls = [await listen("http", plain), await listen("https", secure)];
  const closedUrl = await listen("http", closed);
  closed.close();

  try {
    await writeFile(join(project, "writes.mjs"), PROGRAM);
    const plan = JSON.stringify({ urls, closedUrl, faults: Object.keys(FAULTS), otherFetches });
    const trust = { NODE_EXTRA_CA_CERTS: join(project, "cert.pem"), DENO_CERT: join(project, "cert.pem") };
    const output = await runIn(project, runtime, ["writes.mjs", plan], trust);
    const { outcomes, knowsRefusal } = JSON.parse(output) as {
      outcomes: Record<string, string>;
      knowsRefusal: boolean;
    };
    assert.deepEqual(arrivals, Object.keys(outcomes));
    assert.deepEqual(
      Object.entries(outcomes).filter(([, outcome]) => outcome !== "unknown"),
      [],
    );
    // The manual says which runtimes can tell that a connection was never opened.
    assert.equal(knowsRefusal, basename(runtime) !== "deno");
    console.log(`On ${basename(runtime)}, each of ${arrivals.length} writes that lost its reply arrived once.`);
  } finally {
    for (const each of [plain, secure]) each.close();
    for (const socket of sockets.values()) socket.destroy();
  }
}

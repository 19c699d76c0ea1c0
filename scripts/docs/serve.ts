// Serves the built site on loopback. Usage: serve.ts [port]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";

const page = readFileSync(join(ROOT, "docs/site/index.html"));

// The site is one file, so every path gets it.
const server = createServer((_request, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
server.on("error", ({ message }) => {
  console.error(`Cannot serve the docs: ${message}. Choose a port with: npm run docs:serve -- 4021`);
  process.exitCode = 1;
});
server.listen(Number(process.argv[2] ?? 4020), "127.0.0.1", () => {
  console.log(`The docs are listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

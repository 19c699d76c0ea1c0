// Runs a job against a loopback server that has a rate limit and 50 ms of latency, and reports what the server saw.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "container-security-client";
import { fixedWindow, refillingBucket } from "../../lib/rate-limiters.js";

const LATENCY_MS = 50;
const ROWS = Array.from({ length: 1000 }, (_, index) => `user-${index}`);

const JOBS = {
  calls: (client) => Promise.all(Array.from({ length: 2000 }, () => client.users.queryUserV1({ limit: 1 }))),
  async paginators(client) {
    const lists = Array.from({ length: 5 }, () => client.users.queryUserV1.paginate({ limit: 100 }).toArray());
    for (const list of await Promise.all(lists)) assert.deepEqual(list, ROWS);
  },
};

const [job, algorithm, limit, windowMs] = process.argv.slice(2);
const admit = { window: fixedWindow, bucket: refillingBucket }[algorithm](Number(limit), Number(windowMs));
const seen = { allowed: 0, refused: 0 };

const server = createServer(async (request, response) => {
  const { isAllowed, headers } = admit();
  seen[isAllowed ? "allowed" : "refused"]++;
  const query = new URL(request.url, "http://127.0.0.1").searchParams;
  const offset = Number(query.get("offset"));
  const resources = ROWS.slice(offset, offset + Number(query.get("limit")));
  const body = isAllowed ? { meta: { pagination: { total: ROWS.length } }, resources } : { errors: [{ code: 429 }] };
  await sleep(LATENCY_MS);
  response.writeHead(isAllowed ? 200 : 429, { ...headers, "content-type": "application/json" });
  response.end(JSON.stringify(body));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const start = performance.now();
await JOBS[job](createClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, accessToken: "token" }));
console.log(JSON.stringify({ ...seen, elapsedMs: performance.now() - start }));
server.close().closeAllConnections();

// Runs a job against a loopback server that has a rate limit and 50 ms of latency, and reports what the server saw.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fixedWindow, refillingBucket, slidingWindow } from "../../lib/rate-limiters.js";
import { ourClient } from "./clients.js";

const LATENCY_MS = 50;
const ROWS = Array.from({ length: 1000 }, (_, index) => `user-${index}`);

const times = (count, start) => Promise.all(Array.from({ length: count }, (_, index) => start(index)));
const read = (client) => client.users.queryUserV1({ limit: 1 });

const JOBS = {
  calls: (client) => times(2000, () => read(client)),
  customers: (client) => times(50, (child) => times(40, () => read(client.forCustomer(`child-${child}`)))),
  async paginators(client) {
    const lists = Array.from({ length: 5 }, () => client.users.queryUserV1.paginate({ limit: 100 }).toArray());
    for (const list of await Promise.all(lists)) assert.deepEqual(list, ROWS);
  },
};

const [job, algorithm, limit, windowMs] = process.argv.slice(2);
const admit = { window: fixedWindow, bucket: refillingBucket, sliding: slidingWindow }[algorithm](
  Number(limit),
  Number(windowMs),
);
const seen = { allowed: 0, refused: 0 };

const server = createServer(async (request, response) => {
  if (request.method === "POST") return response.end('{"access_token":"the-token","expires_in":1799}');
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
await JOBS[job](ourClient(`http://127.0.0.1:${server.address().port}`));
console.log(JSON.stringify({ ...seen, elapsedMs: performance.now() - start }));
server.close().closeAllConnections();

// Starts many calls at once on an in-memory fetch, and reports their time and the heap that they hold while queued.
import { createClient } from "container-security-client";

const count = Number(process.argv[2]);
const fetch = async () => Response.json({ meta: {}, resources: [] });
const client = createClient({ baseUrl: "http://127.0.0.1:0", accessToken: "token", fetch });

let open;
const gate = new Promise((resolve) => (open = resolve));
const blocked = createClient({ baseUrl: "http://127.0.0.1:0", accessToken: "token", fetch: () => gate.then(fetch) });
const callAll = (caller) => Promise.all(Array.from({ length: count }, () => caller.roles.GetAvailableRoleIds()));

const start = performance.now();
await callAll(client);
const elapsedMs = performance.now() - start;

const waiting = callAll(blocked);
await new Promise((resolve) => setTimeout(resolve));
globalThis.gc();
const heapBytes = process.memoryUsage().heapUsed;
open();
await waiting;
console.log(JSON.stringify({ elapsedMs, heapBytes }));

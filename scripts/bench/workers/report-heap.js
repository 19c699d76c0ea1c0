// Loaded into a process, to print the most that its heap held after a full collection.
import { setInterval } from "node:timers";

let peak = 0;
setInterval(() => {
  globalThis.gc();
  peak = Math.max(peak, process.memoryUsage().heapUsed);
}, 100).unref();
process.on("exit", () => console.error(`peak bytes: ${peak}`));

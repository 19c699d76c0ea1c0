// Serves the built site on loopback. Usage: serve.ts [port]
import { join } from "node:path";
import sirv from "sirv";
import { SITE_DIRECTORY } from "../../docs/.vitepress/contents.js";
import { ROOT } from "../lib/run.js";
import { serve } from "../lib/serve.js";

try {
  const { url } = await serve(sirv(join(ROOT, SITE_DIRECTORY), { dev: true }), Number(process.argv[2] ?? 4020));
  console.log(`The docs are listening on ${url}`);
} catch (error) {
  console.error(`Cannot serve the docs: ${(error as Error).message}. Choose a port with: npm run docs:serve -- 4021`);
  process.exitCode = 1;
}

// Serves the built site on loopback. Usage: serve.ts [port]
import { serve } from "../lib/serve.js";
import { siteServer } from "./site-server.js";

try {
  const { url } = await serve(siteServer(), Number(process.argv[2] ?? 4020));
  console.log(`The docs are listening on ${url}`);
} catch (error) {
  console.error(`Cannot serve the docs: ${(error as Error).message}. Choose a port with: npm run docs:serve -- 4021`);
  process.exitCode = 1;
}

import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { SITE_DIRECTORY } from "../../docs/.vitepress/contents.js";
import { ROOT } from "../lib/run.js";

/** Serves the built site as a static host would, with its 404 page for any other address. */
export function siteServer(): RequestListener {
  const directory = join(ROOT, SITE_DIRECTORY);
  return sirv(directory, {
    dev: true,
    onNoMatch: (_request, response) =>
      void response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(directory, "404.html"))),
  });
}

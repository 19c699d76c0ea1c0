// Builds docs/site/. It gathers the written and the generated pages in one folder, and has VitePress render them.
import { copyFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vitepress";
import { PAGES_DIRECTORY, SITE_DIRECTORY } from "../../docs/.vitepress/contents.js";
import { pack } from "../lib/install.js";
import { ROOT } from "../lib/run.js";
import { saveFiles } from "../lib/save-files.js";
import { clientPages } from "./client-pages.js";
import { guidePages, withInstallCommand } from "./guide-pages.js";
import { operationPages } from "./operation-pages.js";
import { plainPages } from "./plain-pages.js";
import { buildPlayground } from "./playground.js";
import { relocate } from "./relocate.js";
import { buildSingleFile } from "./single-file/build.js";

const pages = join(ROOT, PAGES_DIRECTORY);
const site = join(ROOT, SITE_DIRECTORY);

for (const directory of [pages, site]) await rm(directory, { recursive: true, force: true });
const texts = new Map([...guidePages(), ...operationPages(), ...(await clientPages())]);
await saveFiles(
  pages,
  [...texts].map(([name, text]) => [name, withInstallCommand(text)]),
);

await build(join(ROOT, "docs"));
await relocate(site);
await saveFiles(site, plainPages(texts));
// VitePress's own would be served at any depth, where its relative links could not work.
await copyFile(join(ROOT, "docs/.vitepress/pages/404.html"), join(site, "404.html"));

await Promise.all([
  ...["openapi.json", "openapi.yaml", "openapi.read-only.json", "workflows.arazzo.yaml", "sandbox-openapi.json"].map(
    (name) => copyFile(join(ROOT, "generated", name), join(site, name)),
  ),
  buildSingleFile(join(site, "reference.html")),
  // Packing also builds the declarations that the playground reads.
  pack(site).then(() => buildPlayground(site)),
]);
console.log(`Built ${SITE_DIRECTORY}/. Serve it with: npm run docs:serve`);

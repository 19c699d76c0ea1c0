// Builds docs/site/index.html: the guides and the API reference in one file that needs no network.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listEndpoints } from "../../src/spec/model.js";
import { spec } from "../../src/spec/published.js";
import { inTemporaryDirectory, redocly, ROOT } from "../lib/run.js";
import { joinGuides } from "./guides.js";
import { samplesOf } from "./samples.js";

const OUTPUT = join(ROOT, "docs/site/index.html");
const REMOTE_LOGO = /https:\/\/cdn\.redoc\.ly\/redoc\/logo-mini(-full)?\.svg/g;
const LOCAL_LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 14"><text y="11" font-size="11" font-family="sans-serif" fill="#0044d4">Redocly</text></svg>',
)}`;

const site = structuredClone(spec);
site.info.description += `\n${joinGuides()}`;
for (const endpoint of listEndpoints(site)) {
  const { id, operation } = endpoint;
  // People know an operation by its ID, so that is its title and what the search finds.
  const description = `**${operation.summary}.** ${operation.description}`;
  Object.assign(operation, { summary: id, description, "x-codeSamples": await samplesOf(endpoint) });
}
Object.assign(site, { "x-tagGroups": [{ name: "API reference", tags: site.tags.map((tag) => tag.name) }] });

await inTemporaryDirectory(async (directory) => {
  const input = join(directory, "site.json");
  await writeFile(input, JSON.stringify(site));
  const [template, config] = ["page.hbs", "redocly.yaml"].map((name) => join(import.meta.dirname, name));
  await redocly(
    "build-docs",
    input,
    "--inlineBundle",
    `--template=${template}`,
    `--config=${config}`,
    `--output=${OUTPUT}`,
  );
});
await writeFile(OUTPUT, (await readFile(OUTPUT, "utf8")).replace(REMOTE_LOGO, LOCAL_LOGO));
console.log("Built docs/site/index.html");

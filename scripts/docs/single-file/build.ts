// Redocly's reference, in one file that opens from disk and needs no network.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listEndpoints } from "../../../src/spec/model.js";
import { spec } from "../../../src/spec/published.js";
import { inTemporaryDirectory, redocly } from "../../lib/run.js";

const REMOTE_LOGO = /https:\/\/cdn\.redoc\.ly\/redoc\/logo-mini(-full)?\.svg/g;
const LOCAL_LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 14"><text y="11" font-size="11" font-family="sans-serif" fill="#0044d4">Redocly</text></svg>',
)}`;

export async function buildSingleFile(output: string): Promise<void> {
  const document = structuredClone(spec);
  // The ID is the method's name, and this lets the search find it.
  for (const { id, operation } of listEndpoints(document))
    operation.description = `\`${id}\`\n\n${operation.description}`;

  await inTemporaryDirectory(async (directory) => {
    const input = join(directory, "spec.json");
    await writeFile(input, JSON.stringify(document));
    const [template, config] = ["page.hbs", "redocly.yaml"].map((name) => join(import.meta.dirname, name));
    await redocly(
      "build-docs",
      input,
      "--inlineBundle",
      `--template=${template}`,
      `--config=${config}`,
      `--output=${output}`,
    );
  });
  await writeFile(output, (await readFile(output, "utf8")).replace(REMOTE_LOGO, LOCAL_LOGO));
}

// Writes generated/ and the filter-field page from openapi/. With --check, only reports what is out of date.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import manifest from "../../package.json" with { type: "json" };
import type { Spec } from "../../src/spec/model.js";
import { inTemporaryDirectory, redocly, ROOT } from "../lib/run.js";
import { emitClient } from "./client.js";
import { emitFieldTable } from "./field-table.js";
import { emitFilterFields, emitFilterFieldsPage } from "./filter-fields.js";
import { makePortable } from "./portable.js";
import { publish } from "./publish.js";
import { readOnlySpec } from "./read-only.js";
import { withSamples } from "./samples.js";
import { emitSchema } from "./schema.js";
import { emitService } from "./service.js";
import { emitTable } from "./table.js";
import { emitTypes } from "./types.js";

const NOTICE = "Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.";

const PAGING_METHOD_LINK = "[Reading a whole list](#section/Reading-a-whole-list)";

const bundle = (input: string, extension: string, ...flags: string[]): Promise<string> =>
  redocly("bundle", input, "--ext", extension, ...flags);

const toJson = (document: object): string => `${JSON.stringify(document, null, 2)}\n`;

async function bundleControlSpec(): Promise<string> {
  const document = JSON.parse(await bundle("openapi/sandbox.yaml", "json")) as object;
  return toJson({ ...document, "x-shared": undefined });
}

async function prettify(path: string, text: string): Promise<string> {
  const filepath = join(ROOT, path);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

const rebundle = (json: string, ...flags: [extension: string, ...more: string[]]): Promise<string> =>
  inTemporaryDirectory(async (directory) => {
    await writeFile(join(directory, "openapi.json"), json);
    return bundle(join(directory, "openapi.json"), ...flags);
  });

async function generate(): Promise<Map<string, string>> {
  const source = JSON.parse(await bundle("source", "json")) as Spec;
  const portable = makePortable(
    publish(source, { pagingAdvice: () => `To get every record, follow ${PAGING_METHOD_LINK}.` }),
  );
  const json = toJson(await withSamples(portable));
  const spec = publish(source, { pagingAdvice: () => "`.paginate()` does all of this for you." });

  const modules: Record<string, string> = {
    "schema.ts": await emitSchema(spec),
    "operations.ts": emitTable(spec),
    "filter-fields.ts": emitFilterFields(spec),
    "field-table.ts": emitFieldTable(spec),
    "types.ts": emitTypes(spec),
    "client.ts": emitClient(spec),
    "service.ts": emitService(spec, manifest.version),
  };

  const page = "docs/filter-fields.md";
  const files = new Map([
    ["generated/openapi.json", json],
    ["generated/openapi.yaml", await rebundle(json, "yaml")],
    [
      "generated/openapi.read-only.json",
      await rebundle(toJson(readOnlySpec(source)), "json", "--remove-unused-components"),
    ],
    // Bundling spells out the source's anchors, which not every runner reads.
    ["generated/workflows.arazzo.yaml", await bundle("openapi/workflows.arazzo.yaml", "yaml")],
    ["generated/sandbox-openapi.json", await bundleControlSpec()],
    [page, await prettify(page, `<!-- ${NOTICE} -->\n\n${emitFilterFieldsPage(spec)}`)],
  ]);
  for (const [name, code] of Object.entries(modules)) {
    files.set(`generated/${name}`, await prettify(`generated/${name}`, `// ${NOTICE}\n\n${code}`));
  }
  return files;
}

async function findStale(files: Map<string, string>): Promise<string[]> {
  const present = (await readdir(join(ROOT, "generated"))).map((name) => `generated/${name}`);
  const stale = present.filter((path) => !files.has(path));
  for (const [path, text] of files) {
    if ((await readFile(join(ROOT, path), "utf8").catch(() => undefined)) !== text) stale.push(path);
  }
  return stale;
}

const files = await generate();
if (process.argv.includes("--check")) {
  const stale = await findStale(files);
  console.log(stale.length ? `Out of date, run \`npm run generate\`: ${stale.join(", ")}` : "generated/ is current.");
  process.exitCode = stale.length ? 1 : 0;
} else {
  await rm(join(ROOT, "generated"), { recursive: true, force: true });
  await mkdir(join(ROOT, "generated"));
  for (const [path, text] of files) await writeFile(join(ROOT, path), text);
}

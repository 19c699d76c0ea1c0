// The Python that we publish: the spec's samples, and the export script.
import { createClient, type Image } from "container-security-client";
import { createSandbox, type Sandbox, type SandboxServer } from "container-security-client/sandbox";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { endpoints } from "../../src/spec/published.js";
import { ROOT, run } from "../lib/run.js";
import { serve } from "../lib/serve.js";
import { byRedocly } from "./languages.js";

const LOGIN = "oauth2AccessToken";
const LIST = "GetCombinedImages";
const QUIRKS = { cappedTotal: true, unstableTies: true, strictWindow: true };

async function runPython(
  sandbox: Pick<Sandbox, "listen" | "clientOptions">,
  cwd: string,
  ...args: string[]
): Promise<string> {
  const { url, close } = await sandbox.listen();
  const { clientId, clientSecret } = sandbox.clientOptions;
  const env = {
    FALCON_BASE_URL: url,
    FALCON_CLIENT_ID: clientId,
    FALCON_CLIENT_SECRET: clientSecret,
    FALCON_TOKEN: "",
    no_proxy: "127.0.0.1",
  };
  return run("python3", args, { cwd, env }).finally(close);
}

export async function checkPythonSamples(cwd: string): Promise<void> {
  const sandbox = createSandbox();
  const samples = endpoints.map(({ operation }) => operation["x-codeSamples"]?.find(({ lang }) => lang === "Python"));
  await writeFile(join(cwd, "samples.json"), JSON.stringify(samples.map((sample) => sample?.source)));
  // Each gets its own names, as it would in its own file.
  await runPython(sandbox, cwd, "-c", "import json\nfor code in json.load(open('samples.json')): exec(code, {})");
  assert.deepEqual(
    sandbox.requests.map(({ operationId, status }) => [operationId, status]),
    // Each logs in by itself first.
    endpoints.flatMap(({ id, status }) => [...(id === LOGIN ? [] : [[LOGIN, 201]]), [id, status]]),
  );
  console.log(`Python: the spec's ${samples.length} samples run.`);
}

const idsOf = (images: Image[]): (string | undefined)[] => images.map((image) => image.image_id).sort();

async function assertExportsAll(sandbox: Sandbox, cwd: string, ...filter: [] | [string]): Promise<number> {
  await runPython(sandbox, cwd, "export_images.py", "out.jsonl", ...filter);
  const lines = (await readFile(join(cwd, "out.jsonl"), "utf8")).trim().split("\n");
  await rm(join(cwd, "out.jsonl"));
  sandbox.setRateLimit(undefined);
  const expected = await createClient(sandbox.clientOptions).images[LIST].paginate({ filter: filter[0] }).toArray();
  assert.deepEqual(idsOf(lines.map((line) => JSON.parse(line) as Image)), idsOf(expected));
  return lines.length;
}

async function assertExportFails(
  sandbox: Parameters<typeof runPython>[0],
  cwd: string,
  message: RegExp,
): Promise<void> {
  await assert.rejects(runPython(sandbox, cwd, "export_images.py", "out.jsonl"), message);
  assert.equal(existsSync(join(cwd, "out.jsonl")), false);
}

export async function checkPythonExport(cwd: string): Promise<void> {
  await byRedocly("python", cwd);
  await copyFile(join(ROOT, "docs/examples/export_images.py"), join(cwd, "export_images.py"));

  const large = createSandbox({ images: 14_000, quirks: QUIRKS, rateLimit: { limit: 5, windowMs: 8000 } });
  large.failNext(LIST, { kind: "empty-page", skip: 2 });
  large.failNext(LIST, { kind: "partial", skip: 30 });
  large.failNext(LIST, { status: 401, skip: 30 });
  large.failNext(LIST, { status: 503, skip: 30 });
  const lift = setInterval(
    () => large.requests.some(({ status }) => status === 429) && large.setRateLimit(undefined),
    200,
  );
  assert.equal(await assertExportsAll(large, cwd).finally(() => clearInterval(lift)), 14_000);
  const failures = large.requests.map(({ status }) => status ?? 0).filter((status) => status > 400);
  // One 429 shows that it waited as long as it was told to.
  assert.deepEqual(failures, [429, 401, 503]);

  const small = createSandbox({ images: 1000, quirks: QUIRKS });
  await assertExportsAll(small, cwd, "container_running_status:true,vulnerability_severity:'Critical'");
  small.failNext(LIST, { kind: "empty-page", skip: 1, times: 3 });
  await assertExportFails(small, cwd, /exited with 2\nA page was still incomplete/);

  const ignoringBounds = async (): Promise<SandboxServer> => {
    const { url, stop } = await serve(({ url: target = "" }, response) => {
      const resources = Array.from({ length: 100 }, (_, index) => ({
        image_id: `${index}`,
        first_seen: `2026-${100 + index}`,
      }));
      const token = { access_token: "token", expires_in: 1799 };
      const page = { resources, meta: { pagination: { total: 500 } } };
      response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify(target.includes("oauth2") ? token : page));
    });
    return { url, close: async () => void (await stop()) };
  };
  await assertExportFails({ ...small, listen: ignoringBounds }, cwd, /exited with 2\nThe service did not go on from/);

  const tied = createSandbox({ images: 0 });
  for (let index = 0; index < 250; index++) tied.addImage({ repository: `app-${index}`, first_seen: "2026-01-01" });
  await assertExportsAll(tied, cwd);
  tied.setQuirks(QUIRKS);
  await assertExportFails(tied, cwd, /exited with 2\nThe images of .* changed order/);
  console.log("Python: the script exports 14,000 images through faults, and fails where it could lose one.");
}

// Tools that read the spec without generating code.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inTemporaryDirectory, run } from "../lib/run.js";
import { startService, using } from "../lib/service.js";
import { tool } from "../lib/tools.js";
import { type Access, logIn, tour, walkTour } from "../lib/tour.js";
import { SPEC } from "./languages.js";

export async function checkPrism(access: Access): Promise<void> {
  const prism = await tool("@stoplight/prism-cli/dist/index.js");
  const flags = "--errors --host 127.0.0.1 --port 0 --no-multiprocess".split(" ");
  await using(startService(process.execPath, [prism, "proxy", SPEC, access.baseUrl, ...flags]), async (baseUrl) => {
    const proxied = { ...access, baseUrl };
    const replies = await walkTour(proxied, ({ url, headers }) =>
      assert.equal(headers.get("sl-violations"), null, url),
    );

    // A request that breaks the spec shows that Prism is looking.
    const headers = { authorization: `Bearer ${await logIn(proxied)}` };
    const refused = await fetch(`${baseUrl}/user-management/queries/users/v1?limit=501`, { headers });
    assert.equal(refused.status, 422);
    console.log(`Prism: no violation in ${replies.size} operations.`);
  });
}

interface Item {
  item?: Item[];
  request?: { url: { host: string[] }; auth?: unknown };
}

interface NewmanReport {
  run: { executions: { item: { name: string }; response?: { code: number } }[] };
}

const requestsIn = ({ item = [], request }: Item): Item["request"][] =>
  request ? [request] : item.flatMap(requestsIn);

/** Imports the spec with Postman's own converter, and runs the collection as the manual says to. */
export const checkPostman = (access: Access): Promise<void> =>
  inTemporaryDirectory(async (directory) => {
    const [collection, report] = [join(directory, "collection.json"), join(directory, "report.json")];
    const converter = await tool("openapi-to-postmanv2/bin/openapi2postmanv2.js");
    const options = "folderStrategy=Tags,parametersResolution=Example,enableOptionalParameters=false";
    const inherit = "alwaysInheritAuthentication=true";
    await run(process.execPath, [converter, "-s", SPEC, "-o", collection, "-O", `${options},${inherit}`]);

    // Only the variable may name a host, or a request could leave this machine.
    const imported = JSON.parse(await readFile(collection, "utf8")) as Item;
    assert.deepEqual(
      new Set(requestsIn(imported).map((request) => request?.url.host.join())),
      new Set(["{{baseUrl}}"]),
    );
    const auth = { type: "bearer", bearer: [{ key: "token", value: await logIn(access) }] };
    const groups = (imported.item as (Item & { name: string })[]).filter(({ name }) => name !== "auth");
    await writeFile(collection, JSON.stringify({ ...imported, item: groups, auth, variable: [] }));

    const flags = ["--env-var", `baseUrl=${access.baseUrl}`, "-r", "json", "--reporter-json-export", report];
    await run(process.execPath, [await tool("newman/bin/newman.js"), "run", collection, ...flags]);
    const { executions } = (JSON.parse(await readFile(report, "utf8")) as NewmanReport).run;
    const failed = executions.filter(({ response }) => (response?.code ?? 500) >= 300);
    assert.deepEqual(
      failed.map(({ item, response }) => `${item.name}: ${response?.code}`),
      [],
    );
    assert.equal(executions.length, tour.length);
    console.log(`Postman: ${executions.length} imported requests succeed.`);
  });

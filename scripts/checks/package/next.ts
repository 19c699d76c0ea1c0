// A Next.js 14 page gets the service's present answer, although Next caches what `fetch` returns.
import { createSandbox } from "container-security-client/sandbox";
import assert from "node:assert/strict";
import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../lib/run.js";
import { saveFiles } from "../../lib/save-files.js";
import { startService, using } from "../../lib/service.js";
import { tool } from "../../lib/tools.js";

const page = (name: string, statement: string): string => `
  import { headers } from "next/headers";
  import { ${name} as client } from "../clients.js";
  export default async function Page() {
    const users = await client.users.listUsers().toArray();
    ${statement}
    return <p>{users.length + " users"}</p>;
  }`;

const files = (options: object): Record<string, string> => ({
  "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
  "app/clients.js": `
    import { createClient } from "container-security-client";
    export const live = createClient(${JSON.stringify(options)});
    export const cached = createClient({
      ...${JSON.stringify(options)},
      fetch: (url, init) => fetch(url, { ...init, cache: "force-cache" }),
    });`,
  "app/dynamic/page.js": page("live", "headers();"),
  // Next tries to render this one while it builds, and throws from `fetch` to say that it cannot.
  "app/plain/page.js": page("live", ""),
  "app/cached/page.js": page("cached", ""),
  "server.cjs": `
    const app = require("next")({ dir: __dirname });
    app.prepare().then(() => {
      const server = require("node:http").createServer(app.getRequestHandler());
      server.listen(0, "127.0.0.1", () => console.log("listening on http://127.0.0.1:" + server.address().port));
    });`,
});

async function layOut(project: string, options: object): Promise<void> {
  await saveFiles(project, Object.entries(files(options)));
  for (const name of ["next", "react", "react-dom"])
    await symlink(await tool(name), join(project, "node_modules", name));
}

export async function checkNext(project: string): Promise<void> {
  const sandbox = createSandbox({ users: 3, images: 0 });
  const server = await sandbox.listen();
  try {
    await layOut(project, { ...sandbox.clientOptions, baseUrl: server.url });
    const env = { NEXT_TELEMETRY_DISABLED: "1", NEXT_IGNORE_INCORRECT_LOCKFILE: "1" };
    await run(process.execPath, [await tool("next/dist/bin/next"), "build"], { cwd: project, env });
    await using(startService(process.execPath, ["server.cjs"], project), async (url) => {
      const count = async (name: string): Promise<number> =>
        Number(/(\d+) users/.exec(await (await fetch(`${url}/${name}`)).text())?.[1]);
      const counts = (): Promise<number[]> => Promise.all(["dynamic", "plain", "cached"].map(count));
      const [before = NaN] = await counts();
      assert.ok(before > 0);
      sandbox.addUser({ uid: "new@example.com" });
      assert.deepEqual(await counts(), [before + 1, before + 1, before]);
    });
  } finally {
    await server.close();
  }
  console.log("Next.js 14 pages showed a new user at once, and a page that asked for the cache did not.");
}

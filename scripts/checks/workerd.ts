// Runs one shared client in workerd, where a request's pending work ends with it.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { bundleForBrowser } from "../lib/bundle.js";
import { inTemporaryDirectory, run } from "../lib/run.js";
import { serve } from "../lib/serve.js";
import { using } from "../lib/service.js";
import { tool } from "../lib/tools.js";

const LOGIN_MS = 300;

/** The test is a worker too. It sends each request to the worker itself, which shares one client among them. */
const worker = (baseUrl: string): string => `
  import { createClient } from "container-security-client";
  const clients = {};
  export default {
    async fetch(request) {
      const [, scenario, action] = new URL(request.url).pathname.split("/");
      const client = (clients[scenario] ??= createClient({ baseUrl: "${baseUrl}", clientId: "an-id", clientSecret: "a-secret" }));
      const call = client.roles.GetAvailableRoleIds({}, action === "abort" ? { signal: AbortSignal.timeout(100) } : {});
      if (action === "finish") return Response.json((await call).resources);
      call.catch(() => {});
      await scheduler.wait(120);
      return new Response("gone");
    },
    async test(_controller, { SELF }) {
      const get = async (path) => (await SELF.fetch("http://worker" + path)).text();
      for (const action of ["abort", "abandon"]) {
        await get("/after-" + action + "/" + action);
        console.log(await get("/after-" + action + "/finish"));
        const starter = get("/during-" + action + "/" + action);
        await scheduler.wait(40);
        console.log(await get("/during-" + action + "/finish"));
        await starter;
      }
    },
  };`;

const CONFIG = `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      bindings = [(name = "SELF", service = "main")],
      compatibilityDate = "2025-06-01")),
    (name = "internet", network = (allow = ["local"])),
  ]);`;

const api: RequestListener = (request, response) => {
  if (request.method === "POST") setTimeout(() => response.end('{"access_token":"the-token"}'), LOGIN_MS);
  else response.end('{"resources":["a-role"]}');
};

await inTemporaryDirectory((directory) =>
  using(serve(api), async (url) => {
    await writeFile(join(directory, "worker.js"), await bundleForBrowser(worker(url)));
    await writeFile(join(directory, "config.capnp"), CONFIG);
    const output = await run(await tool("workerd/bin/workerd"), ["test", "config.capnp"], { cwd: directory });
    assert.equal(output, '["a-role"]\n'.repeat(4));
    console.log("In workerd, calls outlive the request that started their login.");
  }),
);

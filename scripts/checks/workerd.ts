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
const CALL_MS = 100;
/** The first is the oldest date at which requests can share a client. It also refuses the `cache` option. */
const COMPATIBILITY_DATES = ["2024-10-14", "2025-06-01"];

/** Each step is a request that finishes its call, aborts it, or ends without it. Only a pause waits for earlier steps. */
const finishing = (count: number): string[] => Array<string>(count).fill("finish");
const SCENARIOS: Record<string, string[]> = {
  "shared-login": finishing(2),
  "after-abort": ["abort", "pause", "finish"],
  "after-abandon": ["abandon", "pause", "finish"],
  "during-abort": ["abort", "finish"],
  "during-abandon": ["abandon", "finish"],
  "one-refusal": finishing(4),
  "one-remaining": finishing(4),
  "two-at-once": finishing(4),
  "all-abandoned": ["finish", "pause", ...Array<string>(70).fill("abandon"), "pause", ...finishing(4)],
};

/** The test is a worker too. It sends each request to the worker itself, which has one client for each scenario. */
const worker = (baseUrl: string): string => `
  import { createClient } from "container-security-client";
  const SCENARIOS = ${JSON.stringify(SCENARIOS)};
  const clients = Object.fromEntries(Object.keys(SCENARIOS).map((name) => [name, createClient({
    baseUrl: "${baseUrl}/" + name, clientId: "an-id", clientSecret: "a-secret",
    maxConcurrency: name === "two-at-once" ? 2 : undefined,
  })]));
  export default {
    async fetch(request) {
      const [, scenario, step] = new URL(request.url).pathname.split("/");
      const options = step === "abort" ? { signal: AbortSignal.timeout(40) } : {};
      const call = clients[scenario].roles.GetAvailableRoleIds({}, options);
      if (step === "finish") return new Response((await call).resources[0]);
      call.catch(() => {});
      await scheduler.wait(50);
      return new Response("");
    },
    async test(_controller, { SELF }) {
      for (const [scenario, steps] of Object.entries(SCENARIOS)) {
        const replies = [];
        for (const step of steps) {
          if (step === "pause") await Promise.all(replies);
          else replies.push(SELF.fetch("http://worker/" + scenario + "/" + step).then((reply) => reply.text()));
        }
        console.log(scenario + " " + (await Promise.all(replies)).filter((text) => text === "a-role").length);
      }
    },
  };`;

const config = (compatibilityDate: string): string => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      bindings = [(name = "SELF", service = "main")],
      compatibilityDate = "${compatibilityDate}")),
    (name = "internet", network = (allow = ["local"])),
  ]);`;

function createApi(): RequestListener {
  let hasRefused = false;
  return ({ method, url = "" }, response) => {
    if (method === "POST") return void setTimeout(() => response.end('{"access_token":"the-token"}'), LOGIN_MS);
    if (url.startsWith("/one-refusal") && !hasRefused) {
      hasRefused = true;
      return void response.writeHead(429, { "retry-after": "1" }).end("{}");
    }
    if (url.startsWith("/one-remaining")) response.setHeader("x-ratelimit-remaining", "1");
    setTimeout(() => response.end('{"resources":["a-role"]}'), CALL_MS);
  };
}

const expected = Object.entries(SCENARIOS)
  .map(([name, steps]) => `${name} ${steps.filter((step) => step === "finish").length}\n`)
  .join("");

for (const date of COMPATIBILITY_DATES) {
  await inTemporaryDirectory((directory) =>
    using(serve(createApi()), async (url) => {
      await writeFile(join(directory, "worker.js"), await bundleForBrowser(worker(url)));
      await writeFile(join(directory, "config.capnp"), config(date));
      assert.equal(
        await run(await tool("workerd/bin/workerd"), ["test", "config.capnp"], { cwd: directory }),
        expected,
      );
      console.log(
        `In workerd at ${date}, one client served overlapping requests, and outlived those that ended early.`,
      );
    }),
  );
}

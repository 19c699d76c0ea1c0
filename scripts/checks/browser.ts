// Runs the client in Chromium, against a plain server that stands in for the user's own proxy.
import assert from "node:assert/strict";
import type { RequestListener } from "node:http";
import type { Browser } from "playwright-core";
import { inBrowser } from "../lib/browser.js";
import { bundleForBrowser } from "../lib/bundle.js";
import { serve } from "../lib/serve.js";
import { using } from "../lib/service.js";

const CLIENT_PROGRAM = `
  import { createClient } from "container-security-client";
  export default async function run() {
    const client = createClient({ baseUrl: location.origin + "/api", accessToken: "the-token" });
    const failure = (call) => call.catch((error) => error.message ?? error);
    const stream = await client.raw.GET("/users/queries/emails-by-cid/v1", { parseAs: "stream", cache: "no-store" });
    return {
      listed: (await client.users.queryUserV1.paginate({ limit: 100 }).toArray()).length,
      echoed: (await client.users.CreateUser({ body: { uid: "zoë@example.com" } })).resources,
      streamed: JSON.parse(await new Response(stream.data).text()).resources.length,
      redirected: await failure(client.roles.GetAvailableRoleIds()),
      aborted: await failure(client.users.queryUserV1({}, { signal: AbortSignal.abort("stop") })),
    };
  }`;

const USER_IDS = Array.from({ length: 250 }, (_, index) => `user-${index}`);

const api: RequestListener = (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
  if (pathname.includes("user-role-ids")) return void response.writeHead(308, { location: "/elsewhere" }).end();
  if (request.method === "POST") {
    const { authorization, "user-agent": agent } = request.headers;
    response.write(`{"resources":["${authorization}",${agent?.startsWith("Mozilla/")},`);
    request.on("end", () => response.end("]}")).pipe(response, { end: false });
    return;
  }
  const resources = USER_IDS.slice(Number(searchParams.get("offset"))).slice(0, Number(searchParams.get("limit") ?? 3));
  response.end(JSON.stringify({ meta: { pagination: { total: USER_IDS.length } }, resources }));
};

/** Serves a program beside the API, runs its default export in a page, and returns the result. */
async function runInPage(browser: Browser, program: string): Promise<unknown> {
  const bundle = await bundleForBrowser(program);
  const site: RequestListener = (request, response) => {
    if (request.url?.startsWith("/api/")) api(request, response);
    else if (request.url === "/program.js") response.writeHead(200, { "content-type": "text/javascript" }).end(bundle);
    else response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
  };
  return using(serve(site), async (url) => {
    const page = await browser.newPage();
    await page.goto(url);
    return page.evaluate('import("/program.js").then((program) => program.default())');
  });
}

await inBrowser(async (browser) => {
  assert.deepEqual(await runInPage(browser, CLIENT_PROGRAM), {
    listed: 250,
    echoed: ["Bearer the-token", true, { uid: "zoë@example.com" }],
    streamed: 3,
    redirected:
      "GetAvailableRoleIds was redirected, and a browser does not reveal where to. " +
      "Point baseUrl, or the proxy behind it, at the customer's own region.",
    aborted: "stop",
  });
  console.log(`The client works in Chromium ${browser.version()}.`);
});

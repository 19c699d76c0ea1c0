// Runs the client and the sandbox in Chromium.
import assert from "node:assert/strict";
import type { RequestListener } from "node:http";
import { createClient } from "container-security-client";
import { createSandbox, type SandboxServer } from "container-security-client/sandbox";
import type { Browser } from "playwright-core";
import { inBrowser } from "../lib/browser.js";
import { bundleForBrowser } from "../lib/bundle.js";
import { serve } from "../lib/serve.js";
import { using } from "../lib/service.js";
import { walkTour } from "../lib/tour.js";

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

const SANDBOX_PROGRAM = `
  import { createClient } from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  import { walkTour } from "./scripts/lib/tour.js";
  export default async function run() {
    // What the test itself evaluates is exempt from the page's policy, until a timer has passed.
    await new Promise((resolve) => setTimeout(resolve));
    const evaluated = await (async () => new Function("return 1")())().catch((error) => error.name);
    const sandbox = createSandbox({ images: 60, now: () => 1e12 });
    sandbox.failNext("queryUserV1", { kind: "disconnect" });
    await createClient(sandbox.clientOptions).users.queryUserV1();
    const statuses = sandbox.requests.map((request) => request.status);
    sandbox.reset();
    return { evaluated, statuses, replies: [...(await walkTour(sandbox.clientOptions))], listen: await sandbox.listen().catch(String) };
  }`;

/** Tries the API and a control route of a sandbox on another origin. */
const CROSS_ORIGIN_PROGRAM = `
  import { createClient } from "container-security-client";
  export default async function run({ baseUrl, clientId, clientSecret }) {
    const client = createClient({ baseUrl, clientId, clientSecret, maxRetries: 0 });
    const post = (init) => fetch(baseUrl + "/_sandbox/images", { method: "POST", body: '{"repository":"a"}', ...init });
    await post({ mode: "no-cors" });
    await post({ headers: { "content-type": "application/json" } }).catch(() => undefined);
    return client.images.AggregateImageCount().then(({ resources }) => resources, (error) => error.name);
  }`;

const PAGE_HEADERS = { "content-type": "text/html", "content-security-policy": "script-src 'self'" };

const USER_IDS = Array.from({ length: 250 }, (_, index) => `user-${index}`);

/** A plain server that stands in for the user's own proxy. */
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
async function runInPage(
  browser: Browser,
  program: string,
  inputFor?: (origin: string) => Promise<unknown>,
): Promise<unknown> {
  const bundle = await bundleForBrowser(program);
  const site: RequestListener = (request, response) => {
    if (request.url?.startsWith("/api/")) api(request, response);
    else if (request.url === "/program.js") response.writeHead(200, { "content-type": "text/javascript" }).end(bundle);
    else response.writeHead(200, PAGE_HEADERS).end("<!doctype html>");
  };
  return using(serve(site), async (url) => {
    const page = await browser.newPage();
    await page.goto(url);
    return page.evaluate(
      `import("/program.js").then((program) => program.default(${JSON.stringify((await inputFor?.(url)) ?? null)}))`,
    );
  });
}

async function checkSandboxInPage(browser: Browser): Promise<void> {
  const twin = createSandbox({ images: 60, now: () => 1e12 });
  assert.deepEqual(await runInPage(browser, SANDBOX_PROGRAM), {
    evaluated: "EvalError",
    statuses: [201, 0, 200],
    replies: [...(await walkTour(twin.clientOptions))],
    listen: "Error: listen needs Node. In a browser, use sandbox.clientOptions.",
  });
}

async function checkCrossOrigin(browser: Browser, isAllowed: boolean): Promise<void> {
  const sandbox = createSandbox({ images: 0 });
  let server: SandboxServer | undefined;
  const seen = await runInPage(browser, CROSS_ORIGIN_PROGRAM, async (origin) => {
    server = await sandbox.listen({ cors: isAllowed ? origin : "http://localhost:1" });
    return { ...sandbox.clientOptions, baseUrl: server.url };
  }).finally(() => server?.close());
  assert.deepEqual(seen, isAllowed ? [{ count: 1 }] : "ConnectionError");
  const { resources } = await createClient(sandbox.clientOptions).images.AggregateImageCount();
  assert.deepEqual(resources, [{ count: isAllowed ? 1 : 0 }]);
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
  await checkSandboxInPage(browser);
  await checkCrossOrigin(browser, true);
  await checkCrossOrigin(browser, false);
  console.log(`The client and the sandbox work in Chromium ${browser.version()}.`);
});

import { createSandbox } from "container-security-client/sandbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { Guard } from "../../../src/commands/doctor/guard.js";
import { renderReport } from "../../../src/commands/doctor/render.js";
import { writes } from "../../../src/spec/model.js";
import { endpoints } from "../../../src/spec/published.js";
import { examine, failure } from "../../support/doctor.js";
import { main } from "../../../src/commands/doctor/main.js";
import { callProgram } from "../../support/command.js";
import { CHILD, PARENT } from "../../support/sandbox.js";

const outputOf = (report) => renderReport(report) + JSON.stringify(report);

test("the guard sends no write, and nothing that the spec lacks", async () => {
  const send = vi.fn(async () => new Response());
  const guard = new Guard(send, "/proxy");
  const forbidden = [
    ...endpoints.filter((endpoint) => endpoint.takesToken && writes(endpoint)),
    { method: "GET", path: "/other" },
  ];
  for (const { method, path } of forbidden) {
    await expect(guard.fetch(`http://127.0.0.1/proxy${path}`, { method })).rejects.toThrow("marks as reads");
  }
  expect(send).not.toHaveBeenCalled();
  await guard.fetch("http://127.0.0.1/proxy/user-management/entities/users/GET/v1", { method: "POST" });
  expect(send).toHaveBeenCalledOnce();
});

test("retries cannot take it past 200 requests, and the token is still revoked", async () => {
  const seen = new Set();
  function failOnce(_json, { id, query, body }) {
    const key = `${id} ${query} ${JSON.stringify(body)}`;
    return seen.has(key) ? undefined : seen.add(key) && failure(503);
  }
  const { report, sandbox } = await examine({ reply: { "*": failOnce } });
  expect(sandbox.requests.length).toBeGreaterThan(190);
  expect(sandbox.requests.length).toBeLessThanOrEqual(200);
  expect(report).toMatchObject({ requests: sandbox.requests.length, connection: { tokenRevoked: true } });
  expect(outputOf(report)).toContain("The limit of 200 requests was reached.");
});

test("a run that is cut short says so, and revokes its token", async () => {
  const stop = new AbortController();
  const { report, sandbox } = await examine({
    signal: stop.signal,
    reply: { ReadPackagesCombined: () => stop.abort() },
  });
  expect(report.connection).toMatchObject({ tokenRevoked: true, problems: [expect.stringContaining("cut short")] });
  expect(sandbox.requests.at(-1)).toMatchObject({ operationId: "oauth2RevokeToken", status: 200 });
});

test("no value of the tenant's, credential or control code reaches the report", async () => {
  const values = new Set();
  const collect = (json) =>
    JSON.stringify(
      json,
      (_key, value) => (
        typeof value === "string" && /[\d@/]/.test(value) && value.length > 8 && values.add(value),
        value
      ),
    );
  const keys = ["kim@example.com", "team.owner", "checkout", "\u001b[2Jwipe", PARENT, "sandbox-client-secret", "Avery"];
  const tainted = Object.fromEntries(keys.map((key) => [key, { innerKey: 1 }]));
  const { report, sandbox } = await examine({
    reply: {
      "*": (json) => void (collect(json), Object.assign(json, tainted)),
      CombinedImageDetail: ({ resources }) =>
        resources.forEach((row) => (row.config = { labels: { secretproject: 1 } })),
      CombinedBaseImages: (json) => void (json.resources = [{ secretproject: [] }]),
      AggregateImageCount: () =>
        failure(400, "\u001b[31m bad filter kim@example.com", { "x-cs-region": "secretproject" }),
    },
  });
  const output = outputOf(report);
  const forbidden = [
    ...values,
    ...keys,
    "innerKey",
    "secretproject",
    "\u001b",
    "\\u001b",
    sandbox.clientOptions.clientId,
  ];
  expect(values.size).toBeGreaterThan(100);
  expect(forbidden.filter((text) => output.includes(text))).toEqual([]);
  expect(output).toContain("(name withheld)");
});

test("a secret that looks like a field's name is withheld", async () => {
  const { sandbox } = await examine();
  const fetch = (url, init) =>
    String(url).endsWith("/oauth2/token")
      ? sandbox.clientOptions.fetch(url, { ...init, body: init.body.replace("opensesame", "sandbox-client-secret") })
      : Response.json({ meta: {}, resources: [], echo_opensesame: 1, echo_other: 1 });
  const { report } = await examine({ target: { clientSecret: "opensesame", fetch } });
  expect(outputOf(report)).toContain("echo_other");
  expect(outputOf(report)).not.toContain("opensesame");
});

test.for([
  [() => failure(400, "ECHO"), "Check FALCON_CLIENT_ID"],
  [() => failure(403, "ECHO"), "Check FALCON_CLIENT_SECRET"],
  [() => failure(429, "ECHO", { "retry-after": "600" }), "Wait a minute"],
  [() => new Response("<html>ECHO"), "Check FALCON_CLOUD or FALCON_BASE_URL"],
  [() => Promise.reject(new TypeError("ECHO", { cause: { code: "ENOTFOUND" } })), "DNS could not resolve"],
  [() => Promise.reject(new TypeError("ECHO", { cause: { code: "CERT_HAS_EXPIRED" } })), "NODE_EXTRA_CA_CERTS"],
])("failed login %# comes with advice", async ([oauth2AccessToken, advice]) => {
  const { report } = await examine({ reply: { oauth2AccessToken } });
  expect(report).toMatchObject({
    outcome: "inconclusive",
    connection: { login: "failed", problems: [expect.stringContaining(advice)] },
  });
  expect(outputOf(report)).not.toContain("ECHO");
});

test("it reports the region that answered, the clock's skew and the rate limit", async () => {
  const { report, sandbox } = await examine({
    options: { now: () => Date.now() + 300_000, rateLimit: { limit: 900 } },
    target: { baseUrl: undefined, region: "us-1", memberCid: CHILD },
    reply: { oauth2AccessToken: (json) => Response.json(json, { status: 201, headers: { "x-cs-region": "eu-1" } }) },
  });
  expect(report.connection).toMatchObject({
    region: "eu-1",
    clockSkewSeconds: expect.closeTo(300, -1),
    rateLimit: { limit: 900, remaining: 900 - (report.requests - 2) },
    problems: [expect.stringContaining("Synchronise it")],
  });
  expect(sandbox.requests[0].body.member_cid).toBe(CHILD);
});

const doctor = (args, env) => callProgram(main, args, { env: env ?? {} });

test("the command prints JSON on stdout and progress on stderr", async () => {
  const { status, stdout, stderr } = await doctor(["--sandbox", "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { sandbox: true, outcome: "consistent" }]);
  expect(stderr).toContain("Reading replies: 20 of");
});

test("the command exits with 1 for a contradiction, and with 2 for a refused login", async () => {
  const sandbox = createSandbox({ images: 5 });
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  sandbox.failNext("AggregateImageCount", { status: 405 });
  const { clientId, clientSecret } = sandbox.clientOptions;
  const env = { FALCON_BASE_URL: url, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
  expect(await doctor([], env)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/failed +AggregateImageCount\n/),
  });
  expect((await doctor([], { ...env, FALCON_CLIENT_SECRET: "wrong" })).status).toBe(2);
});

const credentials = { FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "SECRET!" };
test.for([
  [[], {}, "Set FALCON_CLIENT_ID, FALCON_CLIENT_SECRET, FALCON_CLOUD (or FALCON_BASE_URL)."],
  [[], credentials, "Set FALCON_CLOUD (or FALCON_BASE_URL)."],
  [[], { ...credentials, FALCON_CLOUD: "SECRET!" }, "FALCON_CLOUD is not a known region."],
  [[], { ...credentials, FALCON_BASE_URL: "SECRET!" }, "FALCON_BASE_URL must be an https:// URL"],
  [["--client-secret=SECRET!"], {}, 'There is no flag "--client-secret"'],
])("%j with %j is explained", async ([args, env, message]) => {
  const { status, stdout, stderr } = await doctor(args, env);
  expect([status, stdout, stderr.includes("SECRET!")]).toEqual([2, "", false]);
  expect(stderr).toContain(message);
});

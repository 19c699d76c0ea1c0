// Runs each example as a user would, against a sandbox that the test has filled.
import { createSandbox } from "container-security-client/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";
import { runNode } from "./support/process.js";
import { CHILD } from "./support/sandbox.js";

const example = (name, env, ...args) => runNode([`docs/examples/${name}.ts`, ...args], env);

async function service(options, scopes) {
  const sandbox = createSandbox({ images: 0, users: 0, ...options });
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  const { clientId, clientSecret } = sandbox.addCredentials({ scopes });
  return { sandbox, env: { FALCON_BASE_URL: url, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret } };
}

const withCve = (severity) => [
  { name: `lib${severity}`, version: "1", vulnerabilities: [{ cve_id: `CVE-${severity}`, severity }] },
];

describe("report", () => {
  test("with no configuration, it fills all six sections from the sandbox", async () => {
    const { status, stdout } = await example("report");
    const [title, ...sections] = stdout.trim().split("\n\n");
    expect([status, title]).toEqual([0, expect.stringContaining("the local sandbox")]);
    expect(sections).toEqual(Array(6).fill(expect.stringMatching(/^.+\n.+\n.+/)));
    expect(stdout).toMatch(/avery\.stone@example\.com +Security Analyst/);
  });

  test("on a service, it says so, only reads, and skips a section that lacks its scope", async () => {
    const { sandbox, env } = await service({}, ["svc-container-image:read"]);
    sandbox.addImage({ repository: "app", base_os: "Alpine" });
    const { status, stdout } = await example("report", env);
    expect(status).toBe(0);
    expect(stdout).toContain(`from the service at ${env.FALCON_BASE_URL}`);
    expect(stdout).toContain("  1  Alpine\n");
    expect(stdout.match(/Skipped.*/g)).toEqual([expect.stringContaining("It needs the scope User management: Read.")]);
    expect(sandbox.requests.filter(({ method }) => method !== "GET")).toMatchObject([{ path: "/oauth2/token" }]);
  });

  test("a refused login stops it", async () => {
    const { env } = await service();
    const { status, stdout } = await example("report", { ...env, FALCON_CLIENT_SECRET: "not-this-one" });
    expect([status, stdout.match(/Failed.*/g)]).toEqual([1, [expect.stringContaining("client_secret is wrong")]]);
  });

  test.for([
    [{ FALCON_CLIENT_ID: "a" }, "FALCON_CLIENT_SECRET is not set"],
    [{ FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b" }, "Neither FALCON_BASE_URL nor FALCON_CLOUD"],
    [{ FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b", FALCON_CLOUD: "moon-1" }, "FALCON_CLOUD is not valid"],
  ])("%j gets a clear message", async ([env, message]) => {
    expect(await example("report", env)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

test("onboard-user", async () => {
  const { sandbox, env } = await service();
  const { stdout } = await example("onboard-user", env, CHILD, "kim@example.com");
  expect(stdout).toBe("Onboarded kim@example.com as Security Analyst\nOffboarded kim@example.com\n");
  expect(sandbox.outbox).toMatchObject([{ kind: "activation", to: "kim@example.com", cid: CHILD }]);
  expect(sandbox.requests.at(-1)).toMatchObject({ operationId: "deleteUserV1", status: 200 });
});

test("audit-roles", async () => {
  const { sandbox, env } = await service();
  sandbox.addUser({ uid: "b@example.com", roles: ["read_only", "image_admin"] });
  sandbox.addUser({ uid: "a@example.com", roles: ["read_only"] });
  sandbox.addUser({ uid: "c@example.com", roles: ["read_only"], cid: CHILD });
  expect((await example("audit-roles", env)).stdout).toBe(
    "Image Admin\n  b@example.com (direct)\nRead Only\n  a@example.com (direct)\n  b@example.com (direct)\n",
  );
});

test("export-images", async () => {
  const { stdout, stderr } = await example("export-images", (await service({ images: 10_100 })).env);
  const ids = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).image_id);
  expect([ids.length, new Set(ids).size]).toEqual([10_100, 10_100]);
  expect(stderr.split("\r").at(-1)).toBe(`[${"#".repeat(30)}] 10100 of 10100\n`);
});

test("images-by-cve", async () => {
  const { sandbox, env } = await service({ images: 20 });
  sandbox.addImage({ repository: "hit", packages: withCve("High"), containers: 2 });
  expect((await example("images-by-cve", env, "CVE-High")).stdout).toBe(
    "registry.example.com/hit:latest  containers: 2\n",
  );
});

test("ci-gate", async () => {
  const { sandbox, env } = await service();
  sandbox.addImage({ repository: "app", tag: "bad", packages: [...withCve("High"), ...withCve("Critical")] });
  sandbox.addImage({ repository: "app", tag: "fine", packages: withCve("High") });
  const gate = (tag) => example("ci-gate", env, "registry.example.com", "app", tag);
  expect(await Promise.all(["bad", "fine", "unknown"].map(gate))).toMatchObject([
    { status: 1, stdout: "Critical vulnerabilities in app:bad: 1\n  CVE-Critical in libCritical 1\n" },
    { status: 0, stdout: "Critical vulnerabilities in app:fine: 0\n" },
    { status: 2, stdout: "app:unknown has not been assessed\n" },
  ]);
});

test("cis-report", async () => {
  const { sandbox, env } = await service();
  sandbox.addImage({ repository: "clean" });
  sandbox.addImage({ repository: "app", failed_rules: ["4.1", "4.6"] });
  expect((await example("cis-report", env)).stdout).toBe(
    "registry.example.com/app:latest\n  4.1 Run as a user other than root\n  4.6 Declare a health check\n",
  );
});

test("recent-alerts", async () => {
  const { sandbox, env } = await service({ images: 300 });
  const times = (await example("recent-alerts", env)).stdout.match(/^\S+/gm).map(Date.parse);
  expect(times.length).toBeGreaterThan(5);
  expect(times).toEqual(times.toSorted((a, b) => b - a));
  expect(times.at(-1)).toBeGreaterThan(Date.now() - 25 * 3_600_000);
  expect(sandbox.requests.at(-1).query.filter).toMatch(/^last_seen:>='\d{4}-/);
});

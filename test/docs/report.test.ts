import { describe, expect, test } from "vitest";
import { runProgram } from "../support/process.js";
import { service } from "../support/service.js";

const report = (env) => runProgram("docs/examples/report.ts", [], env);

describe("report", () => {
  test("with no configuration, it fills all six sections from the sandbox", async () => {
    const { status, stdout } = await report();
    const [title, ...sections] = stdout.trim().split("\n\n");
    expect([status, title]).toEqual([0, expect.stringContaining("the local sandbox")]);
    expect(sections).toEqual(Array(6).fill(expect.stringMatching(/^.+\n.+\n.+/)));
    expect(stdout).toMatch(/avery\.stone@example\.com +Security Analyst/);
  });

  test("on a service, it says so, only reads, and goes on past a section that lacks its scope", async () => {
    const { sandbox, env } = await service({}, ["svc-container-image:read"]);
    sandbox.addImage({ repository: "app", base_os: "Alpine" });
    const { status, stdout } = await report(env);
    expect(status).toBe(2);
    expect(stdout).toContain("from your tenant");
    expect(stdout).toContain("  1  Alpine\n");
    expect(stdout.match(/Failed.*/g)).toEqual([expect.stringContaining("It needs the scope User management: Read.")]);
    expect(sandbox.requests.filter(({ method }) => method !== "GET")).toMatchObject([{ path: "/oauth2/token" }]);
  });

  test("a refused login stops it", async () => {
    const { env } = await service();
    const { status, stdout } = await report({ ...env, FALCON_CLIENT_SECRET: "not-this-one" });
    expect([status, stdout.match(/Failed.*/g)]).toEqual([2, [expect.stringContaining("client_secret is wrong")]]);
  });

  test.for([
    [{ FALCON_CLIENT_ID: "a", FALCON_CLOUD: "us-1" }, "clientSecret must be given"],
    [{ FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b" }, "Check the FALCON_ variables"],
    [{ FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b", FALCON_CLOUD: "moon-1" }, "region must be one of"],
  ])("%j gets a clear message", async ([env, message]) => {
    expect(await report(env)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

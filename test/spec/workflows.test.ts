// The published Arazzo workflows, run by `redocly respect` and judged by what they do to the sandbox.
import { query } from "jsonpath-rfc9535";
import { copyFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { redocly } from "../../scripts/lib/run.js";
import { service, temporaryFile } from "../support/service.js";
import { spec } from "../support/spec.js";

async function runner(options) {
  const { sandbox, env, client } = await service(options);
  const workflows = temporaryFile("workflows.arazzo.yaml");
  copyFileSync("generated/workflows.arazzo.yaml", workflows);
  // By default the runner calls the spec's first server. In this copy that is port 0, where nothing listens.
  const nowhere = "http://127.0.0.1:0";
  const local = JSON.stringify({ ...spec, servers: [{ url: nowhere }] }).replaceAll(spec.servers[0].url, nowhere);
  writeFileSync(join(dirname(workflows), "openapi.yaml"), local);

  async function run(workflow, inputs) {
    const input = JSON.stringify({ clientId: env.FALCON_CLIENT_ID, clientSecret: env.FALCON_CLIENT_SECRET, ...inputs });
    await redocly(
      "respect",
      workflows,
      "--server",
      `api=${env.FALCON_BASE_URL}`,
      "--workflow",
      workflow,
      "--input",
      input,
    );
  }
  const calls = () => sandbox.requests.map(({ operationId }) => operationId).slice(1);
  return { sandbox, client, run, calls };
}

const KIM = { email: "kim.o'neil@example.com", firstName: "Kim", lastName: "O'Neil" };
const usernames = async (client) => (await client.users.listUsers().toArray()).map(({ uid }) => uid);

test("a user is brought on with roles, reset, and taken off", async () => {
  const { sandbox, client, run } = await runner();
  sandbox.addUser({ uid: "other@example.com" });
  await run("onboardUser", { ...KIM, roleIds: ["read_only", "image_admin"] });
  const [{ uuid }] = sandbox.outbox;
  const grants = await client.roles.CombinedUserRolesV2.paginate({ user_uuid: uuid }).toArray();
  expect(grants.map(({ role_id }) => role_id).sort()).toEqual(["image_admin", "read_only"]);

  await run("resetCredentials", KIM);
  expect(sandbox.outbox.map(({ kind, to }) => [kind, to])).toEqual(
    ["activation", "reset_password", "reset_2fa"].map((kind) => [kind, KIM.email]),
  );
  await run("offboardUser", KIM);
  expect(await usernames(client)).toEqual(["other@example.com"]);
});

test("an unknown role creates nobody", async () => {
  const { run, calls } = await runner();
  await expect(run("onboardUser", { ...KIM, roleIds: ["emperor"] })).rejects.toThrow("exited with 1");
  expect(calls()).toEqual(["entitiesRolesGETV2"]);
});

test("an address that widens the filter deletes nobody", async () => {
  const { sandbox, client, run } = await runner();
  sandbox.addUser({ uid: "other@example.com" });
  await expect(run("offboardUser", { email: 'x",status:"active' })).rejects.toThrow("exited with 1");
  expect(await usernames(client)).toEqual(["other@example.com"]);
});

test("a CVE leads to its images and their summaries, and a partial reply is a failure", async () => {
  const { sandbox, run } = await runner({ images: 5 });
  const packages = [{ name: "lib", version: "1", vulnerabilities: [{ cve_id: "CVE-2098-1", severity: "High" }] }];
  for (const day of [1, 2]) sandbox.addImage({ repository: `app-${day}`, first_seen: `2026-01-0${day}`, packages });
  await run("investigateCve", { cve: "CVE-2098-1", offset: 1 });
  expect(sandbox.requests.slice(2)).toMatchObject([
    { operationId: "CombinedImageVulnerabilitySummary", query: { repository: "app-2" } },
    { operationId: "CombinedImageIssuesSummary", query: { repository: "app-2" } },
  ]);

  await expect(run("investigateCve", { cve: "CVE-2098-2", offset: 0 })).rejects.toThrow("exited with 1");
  expect(sandbox.requests.at(-1).operationId).toBe("GetCombinedImages");
  sandbox.failNext("GetCombinedImages", { kind: "partial" });
  await expect(run("investigateCve", { cve: "CVE-2098-1", offset: 0 })).rejects.toThrow("exited with 1");
});

test("a base image is registered and removed", async () => {
  const { client, run, calls } = await runner();
  await run("registerAndRemoveBaseImage", { registry: "registry.example.com", repository: "base/new", tag: "1" });
  expect(calls()).toEqual(["CreateBaseImagesEntities", "CombinedBaseImages", "DeleteBaseImages"]);
  expect((await client.images.CombinedBaseImages({ filter: "repository:'base/new'" })).resources).toEqual([]);
});

describe("under RFC 9535", async () => {
  const { workflows } = JSON.parse(await redocly("bundle", "generated/workflows.arazzo.yaml", "--ext", "json"));
  const steps = workflows.flatMap((workflow) => workflow.steps).filter(({ stepId }) => stepId !== "logIn");
  const conditionsOf = (step) =>
    step.successCriteria.filter(({ type }) => type === "jsonpath").map(({ condition }) => condition);
  const holds = (condition, reply) => query(reply, condition).length > 0;
  const GOOD = [{}, { errors: [] }, { errors: null }].map((more) => ({ meta: {}, resources: ["a"], ...more }));
  const PARTIAL = { meta: {}, resources: ["a"], errors: [{ message: "partly" }] };

  test.for(steps)("$stepId passes on a good reply, and fails on one with errors", (step) => {
    const passes = (reply) => conditionsOf(step).every((condition) => holds(condition, reply));
    expect([...GOOD, PARTIAL].map(passes)).toEqual([true, true, true, false]);
  });

  test("each condition fails on the replies that it is there for", () => {
    const BAD = { partial: PARTIAL, none: { meta: {}, resources: [] }, two: { meta: {}, resources: ["a", "b"] } };
    const conditions = [...new Set(steps.flatMap(conditionsOf))];
    expect(conditions.map((condition) => Object.keys(BAD).filter((name) => !holds(condition, BAD[name])))).toEqual([
      ["partial"],
      ["none", "two"],
      ["none"],
    ]);
  });
});

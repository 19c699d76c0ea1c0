// A program written against 0.2.0, which uses all that the release added. Never change this file.
// Its arguments are the command that starts the sandbox.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import {
  ApiError,
  type ClientEvent,
  type ClientOptions,
  type CombinedUserRolesV2Parameters,
  type CombinedUserRolesV2Result,
  ConnectionError,
  createClient,
  type EntitiesRolesGETV2Parameters,
  type EntitiesRolesGETV2Result,
  type FilterBuilderFor,
  type FilterFor,
  fql,
  type GrantV2,
  type PaginateOptions,
  type Paginator,
  type RoleLookupRequest,
  type SortFor,
  TimeoutError,
  ValidationError,
} from "container-security-client";
import {
  createSandbox,
  type Fault,
  type ListenOptions,
  type NewAlert,
  type NewRole,
  type Quirks,
} from "container-security-client/sandbox";

const NOW = Date.parse("2026-05-20T12:00:00Z");
const AVERY = "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01";
const quirks: Quirks = { cappedTotal: true, strictWindow: true, unstableTies: false };
const sandbox = createSandbox({ seed: 7, images: 230, users: 30, packages: 150, alerts: 40, quirks, now: () => NOW });
const client = createClient(sandbox.clientOptions);

const failureOf = (work: Promise<unknown>): Promise<unknown> =>
  work.then(
    () => assert.fail("It should have failed"),
    (error: unknown) => error,
  );

async function useNewOperations(): Promise<void> {
  const parameters: CombinedUserRolesV2Parameters = { user_uuid: AVERY };
  const result: CombinedUserRolesV2Result = await client.roles.CombinedUserRolesV2(parameters);
  const grants: GrantV2[] = await client.roles.CombinedUserRolesV2.paginate(parameters).toArray();
  assert.ok(grants.length > 0 && grants.length === result.resources.length);

  const body: RoleLookupRequest = { ids: ["read_only"] };
  const lookUp: EntitiesRolesGETV2Parameters = { body };
  const roles: EntitiesRolesGETV2Result = await client.roles.entitiesRolesGETV2(lookUp);
  assert.equal(roles.resources[0]?.id, "read_only");
}

async function useCheckpoints(): Promise<void> {
  const lists: ((options?: PaginateOptions) => Paginator<unknown>)[] = [
    (options) => client.images.GetCombinedImages.paginate({ limit: 7 }, options),
    (options) => client.alerts.SearchAndReadContainerAlerts.paginate({ limit: 7 }, options),
    (options) => client.users.listUsers({ limit: 7 }, options),
    (options) => client.compliance.extAggregateImageAssessments.paginate({ limit: 7 }, options),
  ];
  for (const list of lists) {
    const all = await list().toArray();
    for await (const { resources, checkpoint } of list().pages()) {
      const resumeFrom: string | undefined = checkpoint;
      assert.deepEqual([...resources, ...(await list({ resumeFrom }).toArray())], all);
      break;
    }
    assert.ok((await failureOf(list({ resumeFrom: "damaged" }).toArray())) instanceof ValidationError);
  }
}

async function useFilterTypes(): Promise<void> {
  const build = (f: FilterBuilderFor<"queryUserV1">): FilterFor<"queryUserV1"> => f.eq("status", "active");
  const kept: FilterFor<"queryUserV1"> = fql.eq("status", "active");
  const sort: SortFor<"queryUserV1"> = "uid|desc";
  const [built, reused] = await Promise.all([build, kept].map((filter) => client.users.queryUserV1({ filter, sort })));
  assert.ok(built?.resources.length);
  assert.deepEqual(built.resources, reused?.resources);
}

async function useOptions(): Promise<void> {
  const events: ClientEvent[] = [];
  const seen: string[] = [];
  const options: ClientOptions = {
    ...sandbox.clientOptions,
    maxConcurrency: 2,
    onEvent: (event) => events.push(event),
    middleware: [
      {
        onRequest({ request, schemaPath }) {
          seen.push(schemaPath);
          request.headers.set("x-job", "audit");
          return request;
        },
        onResponse: ({ response }) => void seen.push(String(response.status)),
        onError: ({ error }) => void seen.push(error instanceof ConnectionError ? "lost" : "other"),
      },
    ],
  };
  const traced = createClient(options);
  sandbox.setRateLimit({ limit: 1000 });
  await traced.users.queryUserV1();
  sandbox.failNext("queryUserV1", { kind: "disconnect" });
  await failureOf(traced.users.queryUserV1({}, { maxRetries: 0 }));
  sandbox.setRateLimit(undefined);
  const path = "/user-management/queries/users/v1";
  assert.deepEqual(seen, [path, "200", path, "lost"]);

  const [request, response] = events.filter(({ operationId }) => operationId === "queryUserV1");
  const callId: number | undefined = request?.callId;
  assert.ok(response?.type === "response" && typeof callId === "number" && response.callId === callId);
  assert.deepEqual(response.rateLimit, { limit: 1000, remaining: 999 });

  const { clientId, clientSecret, fetch } = sandbox.clientOptions;
  for (const region of ["autodiscover", "EU1", "usgov1"]) {
    await createClient({ region, clientId, clientSecret, fetch }).roles.GetAvailableRoleIds();
  }
  const { data } = await traced.raw.GET(path, { parseAs: "stream" });
  assert.match(await new Response(data).text(), /"resources"/);
}

async function useSandbox(): Promise<void> {
  sandbox.reset();
  const cid = sandbox.customers[0].cid;
  const times = { first_seen: new Date(NOW), last_seen: "2026-05-20T12:00:00Z" };
  const alert: NewAlert = { name: "Mine", severity: "High", cid, container_ids: ["c"], description: "d", event: "e" };
  assert.deepEqual(sandbox.addAlert({ ...alert, ...times }).containers_impacted_ids, ["c"]);
  const role: NewRole = { name: "Auditor", id: "auditor", description: "Reads", cid };
  assert.equal(sandbox.addRole(role).id, "auditor");
  const base_image = { repository: "team/base", tag: "1", registry: "r.example.com" };
  sandbox.addImage(base_image);
  assert.equal(sandbox.addImage({ repository: "team/app", base_image }).repository, "team/app");

  async function outcomeOf(fault: Fault): Promise<unknown> {
    sandbox.failNext("queryUserV1", fault);
    return client.users.queryUserV1({}, { maxRetries: 0, timeoutMs: fault.kind === "hang" ? 20 : undefined }).then(
      ({ resources }) => resources.length,
      (error: unknown) => error,
    );
  }
  assert.equal(await outcomeOf({ kind: "empty-page" }), 0);
  assert.ok((await outcomeOf({ kind: "partial" })) instanceof ApiError);
  assert.ok((await outcomeOf({ kind: "hang" })) instanceof TimeoutError);
  assert.equal(await outcomeOf({ status: 500, skip: 1, times: 1 }), 30);
  sandbox.failNext("createUserV1", { status: 502, afterApply: true });
  await failureOf(client.users.createUserV1({ body: { uid: "kim@example.com" } }));
  assert.equal(sandbox.outbox.at(-1)?.to, "kim@example.com");
  sandbox.setLatency(0);
  sandbox.setQuirks({ unstableTies: true });

  const listenOptions: ListenOptions = { cors: ["http://localhost:5173"] };
  const { url, close } = await sandbox.listen(listenOptions);
  await useControlRoutes(url).finally(close);
}

async function useControlRoutes(url: string): Promise<void> {
  const posts = {
    reset: {},
    faults: { operationId: "queryUserV1", status: 503 },
    latency: { latencyMs: 0 },
    "rate-limit": { limit: 100, windowMs: 3000 },
    quirks: { cappedTotal: true },
    "revoke-tokens": {},
    images: { repository: "team/app" },
    users: { uid: "lee@example.com" },
    alerts: { name: "Mine", severity: "Low" },
    roles: { name: "Mine" },
    credentials: { scopes: ["User management: Read"] },
  };
  const headers = { "content-type": "application/json", origin: "http://localhost:5173" };
  for (const [route, body] of Object.entries(posts)) {
    const response = await fetch(`${url}/_sandbox/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    assert.ok(response.ok, await response.text());
  }
  for (const route of ["outbox", "requests", "customers"]) {
    assert.ok(Array.isArray(await (await fetch(`${url}/_sandbox/${route}`)).json()));
  }
  const require = createRequire(import.meta.url);
  assert.ok((require("container-security-client/sandbox-openapi.json") as { paths: object }).paths);
}

async function useSandboxCommand([command = "", ...commandArguments]: string[]): Promise<void> {
  const flags = "--port 0 --packages 60 --alerts 12 --rate-limit 50 --rate-window 1000 --cors http://localhost:5173";
  const quirkFlags = ["--capped-total", "--unstable-ties", "--strict-window"];
  const child = spawn(command, [...commandArguments, ...flags.split(" "), ...quirkFlags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const baseUrl = /listening on (\S+)/.exec(String(await once(child.stdout, "data")))?.[1];
    const served = createClient({ baseUrl, clientId: "sandbox-client-id", clientSecret: "sandbox-client-secret" });
    assert.equal((await served.alerts.SearchAndReadContainerAlerts.paginate().toArray()).length, 12);
  } finally {
    child.kill();
  }
}

function useDoctor([command = "", ...commandArguments]: string[]): void {
  const doctor = commandArguments.map((part) => part.replace("sandbox/node/cli", "doctor/cli"));
  const output = execFileSync(command, [...doctor, "--sandbox", "--json"], { stdio: ["ignore", "pipe", "ignore"] });
  const report = JSON.parse(String(output)) as Record<string, unknown>;
  assert.deepEqual([report.outcome, report.sandbox], ["consistent", true]);
  for (const key of ["specVersion", "requests", "connection", "access", "replies", "assumptions"]) {
    assert.ok(report[key], key);
  }
}

await useNewOperations();
await useCheckpoints();
await useFilterTypes();
await useOptions();
await useSandbox();
await useSandboxCommand(process.argv.slice(2));
useDoctor(process.argv.slice(2));
console.log("All of 0.2.0 works.");

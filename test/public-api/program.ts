// A program that uses all that the manual shows. A change that it needs is a break, and belongs in CHANGELOG.md.
// Its arguments are the files of the sandbox's command and of the doctor.
import {
  ApiError,
  AuthError,
  type Client,
  type ClientEvent,
  type ClientOptions,
  type components,
  ConnectionError,
  ContainerSecurityError,
  createClient,
  type Fetch,
  fieldsOf,
  type Filter,
  type FilterBuilder,
  type FilterBuilderFor,
  type FilterFor,
  fql,
  type GrantV2,
  type IdList,
  type Image,
  type Middleware,
  type operations,
  type Page,
  type PaginateOptions,
  PaginationError,
  type Paginator,
  type paths,
  type Progress,
  type QueryUserV1Parameters,
  type QueryUserV1Result,
  type Region,
  type RequestOptions,
  type Result,
  type SortFor,
  TimeoutError,
  type TokenStore,
  type User,
  ValidationError,
} from "container-security-client";
import {
  type AcceptedFinding,
  AmbiguousUserError,
  applyPlan,
  findCids,
  FINDING_FIELDS,
  IncompleteReviewError,
  listChildCids,
  listRoles,
  SEVERITIES,
  UnlistedChildrenError,
  UnsafeChangeError,
  userFinder,
  AssessmentError,
  compareFindings,
  findAffectedImages,
  groupFindings,
  IncompletePlanError,
  type Plan,
  planGrant,
  planRevocation,
  planSync,
  pollAlerts,
  type PollState,
  reviewAccess,
  UnknownUserError,
  type ChildCustomer,
  type Exception,
  type Finding,
  type FindingOptions,
  type GateOptions,
  type GrantOptions,
  type JudgedImage,
  judgeImages,
  listChildren,
  listFindings,
  listGrants,
  type Verdict,
} from "container-security-client/jobs";
import {
  createSandbox,
  type Customer,
  type Fault,
  type ListenOptions,
  type NewAlert,
  type NewImage,
  type NewPackage,
  type NewRole,
  type NewUser,
  type Notice,
  type RateLimit,
  type ReceivedRequest,
  type Sandbox,
  type SandboxOptions,
  type SandboxServer,
} from "container-security-client/sandbox";
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

const NOW = Date.parse("2026-05-20T12:00:00Z");
const AVERY = "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01";
const rateLimit: RateLimit = { limit: 100_000, windowMs: 1000 };
const sandboxOptions: SandboxOptions = { seed: 7, images: 230, users: 30, now: () => NOW, latencyMs: 0, rateLimit };
const sandbox: Sandbox = createSandbox(sandboxOptions);
const parent: Customer = sandbox.customers[0];
const client: Client = createClient(sandbox.clientOptions);

async function failureOf(work: Promise<unknown>): Promise<unknown> {
  return work.then(
    () => assert.fail("It should have failed"),
    (error: unknown) => error,
  );
}

async function useEveryMethod(): Promise<void> {
  const { users, roles, packages, compliance, complianceAssessments, images, alerts, children } = client;
  const { cid } = parent;
  const user_uuid = AVERY;
  const roleIds: IdList = ["read_only"];
  const image = { cid, registry: "registry.example.com", repository: "shop/checkout", tag: "1.4.2" };

  const reads: Promise<Result<unknown[]>>[] = [
    users.aggregateUsersV1({ body: [{ type: "terms", field: "status", filter: (f) => f.isSet("uid") }] }),
    users.queryUserV1({ filter: "status:'active'", limit: 5, offset: 1, sort: "uid|desc" }),
    users.retrieveUsersGETV1({ body: { ids: AVERY } }),
    users.RetrieveUser({ ids: [AVERY] }),
    users.RetrieveEmailsByCID(),
    users.RetrieveUserUUIDsByCID(),
    users.RetrieveUserUUID({ uid: "avery.stone@example.com" }),
    roles.combinedUserRolesV1({ user_uuid, cid, direct_only: true, sort: "role_name|asc" }),
    roles.CombinedUserRolesV2({ user_uuid }),
    roles.entitiesRolesGETV2({ body: { ids: roleIds } }),
    roles.queriesRolesV1({ action: "grant" }),
    roles.entitiesRolesV1({ ids: roleIds }),
    roles.GetRoles({ ids: "read_only,image_admin" }),
    roles.GetAvailableRoleIds(),
    roles.GetUserRoleIds({ user_uuid }),
    packages.ReadPackagesByImageCount({ limit: 2 }),
    packages.ReadPackagesCountByZeroDay(),
    packages.ReadPackagesByFixableVulnCount(),
    packages.ReadPackagesByVulnCount(),
    packages.ReadPackagesCombinedExport({ only_zero_day_affected: true }),
    packages.ReadPackagesCombined({ filter: (f) => f.eq("type", "OS"), sort: "license.desc" }),
    packages.ReadPackagesCombinedV2({ filter: fql.eq("severity", "critical") }),
    compliance.extAggregateClusterAssessments(),
    compliance.extAggregateRulesAssessments({ filter: (f) => f.gte("compliance_finding.severity", 2) }),
    compliance.extAggregateFailedContainersByRulesPath(),
    compliance.extAggregateFailedContainersCountBySeverity(),
    compliance.extAggregateFailedImagesByRulesPath(),
    compliance.extAggregateFailedImagesCountBySeverity(),
    compliance.extAggregateFailedRulesByClusters(),
    compliance.extAggregateFailedRulesByImages(),
    compliance.extAggregateFailedRulesCountBySeverity(),
    complianceAssessments.extAggregateRulesByStatus(),
    images.AggregateImageAssessmentHistory(),
    images.AggregateImageCountByBaseOS(),
    images.AggregateImageCountByState(),
    images.AggregateImageCount(),
    images.CombinedBaseImages(),
    images.GetCombinedImages({ sort: "first_seen.desc" }),
    images.CombinedImageByVulnerabilityCount({ limit: 3 }),
    images.CombinedImageDetail({ with_config: true }),
    images.ReadCombinedImagesExport({ expand_vulnerabilities: true, expand_detections: true }),
    images.CombinedImageIssuesSummary(image),
    images.CombinedImageVulnerabilitySummary({ ...image, include_base_image_vuln: false }),
    alerts.ReadContainerAlertsCountBySeverity(),
    alerts.ReadContainerAlertsCount(),
    alerts.SearchAndReadContainerAlerts({ sort: "last_seen.desc" }),
    children.queryChildren({ limit: 5 }),
    children.getChildrenV2({ body: { ids: sandbox.customers.slice(1).map((child) => child.cid) } }),
  ];
  for (const { resources, meta } of await Promise.all(reads)) assert.ok(resources.length > 0 && meta.trace_id);
  assert.ok((await compliance.extAggregateImageAssessments({ limit: "2" })).resources.results.length > 0);

  const names = { firstName: "Zoë", lastName: "O'Neil" };
  const [newer] = (await users.createUserV1({ body: { uid: "a@example.com", cid, ...names } })).resources;
  const [older] = (await users.CreateUser({ body: { uid: "b@example.com", password: "pass-word" } })).resources;
  assert.ok(newer?.uuid && older?.uuid);
  assert.equal(newer.last_name, "O'Neil");
  await users.updateUserV1({ user_uuid: newer.uuid, body: { first_name: "A", last_name: "B" } });
  await users.UpdateUser({ user_uuid: older.uuid, body: names });
  await users.userActionV1({ body: { action: { action_name: "reset_2fa" }, ids: [newer.uuid] } });
  await roles.userRolesActionV1({
    body: { action: "grant", cid, uuid: newer.uuid, role_ids: roleIds, expires_at: new Date(NOW + 8 * 3_600_000) },
  });
  await roles.GrantUserRoleIds({ user_uuid: older.uuid, body: { roleIds } });
  await roles.RevokeUserRoleIds({ user_uuid: older.uuid, ids: roleIds });
  await users.deleteUserV1({ user_uuid: newer.uuid });
  await users.DeleteUser({ user_uuid: older.uuid });
  const created = await images.CreateBaseImagesEntities({ body: { base_images: [{ repository: "b", tag: "1" }] } });
  await images.DeleteBaseImages({ ids: created.resources.map(({ uuid }) => uuid ?? "") });

  const kinds: Notice["kind"][] = sandbox.outbox.map(({ kind }) => kind);
  assert.deepEqual(kinds, ["activation", "reset_2fa"]);
  assert.equal(new Set(sandbox.requests.map(({ operationId }) => operationId)).size, 61 + 1);
}

async function usePaginators(): Promise<void> {
  const { users, roles, packages, compliance, images, alerts } = client;
  const lists: Paginator<unknown>[] = [
    users.listUsers(),
    users.queryUserV1.paginate({ limit: 7 }),
    roles.combinedUserRolesV1.paginate({ user_uuid: AVERY }),
    packages.ReadPackagesByFixableVulnCount.paginate(),
    packages.ReadPackagesByVulnCount.paginate(),
    packages.ReadPackagesCombinedExport.paginate(),
    packages.ReadPackagesCombined.paginate(),
    packages.ReadPackagesCombinedV2.paginate(),
    compliance.extAggregateImageAssessments.paginate({ limit: 50 }),
    images.CombinedImageDetail.paginate(),
    images.ReadCombinedImagesExport.paginate(),
    alerts.SearchAndReadContainerAlerts.paginate(),
  ];
  for (const list of lists) assert.ok((await list.toArray()).length > 0);

  const progress: Progress[] = [];
  const options: PaginateOptions = { maxItems: 150, concurrency: 2, onProgress: (step) => progress.push(step) };
  const paginator: Paginator<Image> = images.GetCombinedImages.paginate({ offset: 5 }, options);
  const sizes: number[] = [];
  for await (const page of paginator.pages()) sizes.push(page.resources.length);
  assert.deepEqual([sizes, progress.at(-1)], [[100, 50], { received: 150, total: 230 }]);
  for await (const { repository } of paginator) assert.ok(repository);

  for await (const { after } of compliance.extAggregateImageAssessments.paginate({ limit: 1 }).pages()) {
    assert.ok((await compliance.extAggregateImageAssessments({ after, limit: 1 })).resources.results.length > 0);
    break;
  }

  // People build these in their own tests.
  const page: Page<User> = { resources: [{ uuid: "u" }], meta: {}, checkpoint: "c" };
  const fake: Paginator<User> = {
    async *[Symbol.asyncIterator]() {
      yield* page.resources;
    },
    async *pages() {
      yield page;
    },
    toArray: () => Promise.resolve(page.resources),
  };
  const listUsers: Client["users"]["listUsers"] = () => fake;
  assert.deepEqual(await listUsers().toArray(), [{ uuid: "u" }]);
}

function useFilters(f: FilterBuilder): void {
  const recent: Filter<"first_seen"> = f.gte("first_seen", new Date(NOW));
  const filters: Filter[] = [
    f.and(recent, undefined, f.or(f.eq("tag", "O'Neil"), f.isSet("tag"), f.isUnset("registry"))),
    f.gt("detection_count", 1),
    f.lt("detection_count", 2),
    f.lte("detection_count", 3),
    f.in("tag", ["a", "b"]),
    f.notIn("tag", ["c"]),
    f.contains("tag", "d"),
    f.notContains("tag", "e"),
    f.like("tag", "f*"),
    f.ne("tag", "g"),
    f.raw("newer:1"),
  ];
  assert.equal(
    filters.join(" "),
    String.raw`first_seen:>='2026-05-20T12:00:00Z'+(tag:'O\'Neil',tag:!null,registry:null) detection_count:>1 detection_count:<2 ` +
      "detection_count:<=3 tag:['a','b'] tag:!['c'] tag:~'d' tag:!~'e' tag:*'f*' tag:!'g' newer:1",
  );
  assert.equal(JSON.stringify(f.eq("tag", "a")), `"tag:'a'"`);
}

function describe(event: ClientEvent): string {
  switch (event.type) {
    case "request":
      return `${event.method} ${event.operationId} ${event.attempt}`;
    case "response":
      return `${event.status} ${typeof event.durationMs} ${typeof event.traceId}`;
    case "retry":
      return `retry ${event.reason} ${typeof event.delayMs}`;
    default:
      return event satisfies never;
  }
}

async function useOptions(): Promise<void> {
  const events: string[] = [];
  const sent: string[] = [];
  const fetch: Fetch = (url, init) => {
    const headers = init.headers as Record<string, string>;
    sent.push(`${new URL(url).host} ${headers["x-team"]} ${headers["x-job"]} ${typeof init.body}`);
    return sandbox.clientOptions.fetch(url, init);
  };
  const region: Region = "eu-1";
  const options: ClientOptions = {
    ...sandbox.addCredentials({ cid: parent.cid, scopes: ["User management: Read"] }),
    region,
    fetch,
    tokenUrl: "https://login.example.com/oauth2/token",
    memberCid: sandbox.customers[1].cid,
    timeoutMs: 20_000,
    maxRetries: 1,
    maxResponseBytes: 1e6,
    headers: { "X-Team": "blue" },
    onEvent: (event) => events.push(describe(event)),
  };
  const child = createClient(options);
  const { signal } = new AbortController();
  const callOptions: RequestOptions = {
    signal,
    timeoutMs: 20_000,
    maxRetries: 1,
    headers: new Headers({ "x-job": "audit" }),
  };
  sandbox.failNext("queryUserV1", { status: 503, times: 1 });
  await child.users.queryUserV1({}, callOptions);
  assert.deepEqual(events, [
    "POST oauth2AccessToken 1",
    "201 number string",
    "GET queryUserV1 1",
    "503 number string",
    "retry 503 number",
    "GET queryUserV1 2",
    "200 number string",
  ]);
  assert.deepEqual(sent.slice(0, 2), [
    "login.example.com blue undefined string",
    "api.eu-1.crowdstrike.com blue audit undefined",
  ]);
  await child.revokeToken({ signal });

  const { baseUrl, clientId, clientSecret } = sandbox.clientOptions;
  const body = new URLSearchParams({ client_id: clientId, client_secret: clientSecret });
  const issued = await sandbox.clientOptions.fetch(`${baseUrl}/oauth2/token`, { method: "POST", body });
  const { access_token } = (await issued.json()) as components["schemas"]["Token"];
  for (const accessToken of [access_token, () => Promise.resolve(access_token)]) {
    await createClient({ baseUrl, fetch, accessToken }).roles.GetAvailableRoleIds();
  }
}

async function useErrors(): Promise<void> {
  const refused = await failureOf(client.users.createUserV1({ body: { uid: "avery.stone@example.com" } }));
  assert.ok(refused instanceof ApiError && refused instanceof ContainerSecurityError && refused.traceId);
  const { name, operationId, status, errors, resources, headers, retryAfterMs, outcomeUnknown } = refused;
  assert.deepEqual(
    [name, operationId, status, errors[0]?.code, resources, headers.has("date"), retryAfterMs, outcomeUnknown],
    ["ApiError", "createUserV1", 409, 409, [], true, undefined, false],
  );

  const failureWith = (options: ClientOptions): Promise<unknown> =>
    failureOf(createClient({ ...sandbox.clientOptions, maxRetries: 0, ...options }).users.queryUserV1());
  assert.ok((await failureWith({ clientSecret: "wrong" })) instanceof AuthError);
  assert.ok((await failureWith({ fetch: () => Promise.reject(new Error("lost")) })) instanceof ConnectionError);
  assert.ok((await failureWith({ fetch: () => new Promise(() => {}), timeoutMs: 5 })) instanceof TimeoutError);
  assert.ok((await failureOf(client.users.queryUserV1({ limit: 501 }))) instanceof ValidationError);
  assert.equal(await failureOf(client.users.queryUserV1({}, { signal: AbortSignal.abort("stop") })), "stop");

  assert.equal(new ApiError("mine", { status: 500, errors: [], operationId: "a", cause: 1 }).status, 500);
  assert.equal(new PaginationError("mine", { total: 3 }).total, 3);
  assert.equal(new ConnectionError("mine", { outcomeUnknown: true }).outcomeUnknown, true);
  for (const Kind of [ApiError, AuthError, ContainerSecurityError, TimeoutError, ValidationError]) {
    assert.equal(new Kind("mine").message, "mine");
  }
}

async function useRawClient(): Promise<void> {
  const path = "/user-management/queries/users/v1" satisfies keyof paths;
  const query: operations["queryUserV1"]["parameters"]["query"] = { limit: 2 };
  const seen: string[] = [];
  const middleware = { onRequest: ({ schemaPath }: { schemaPath: string }): void => void seen.push(schemaPath) };
  client.raw.use(middleware);
  assert.equal((await client.raw.GET(path, { params: { query } })).data?.resources?.length, 2);
  await client.users.queryUserV1();
  client.raw.eject(middleware);
  assert.equal(
    (await client.raw.request("get", path, { params: { query: { filter: "(" } } })).error?.errors?.[0]?.code,
    400,
  );
  assert.deepEqual(seen, [path]);

  const body = { uid: "raw@example.com", firstName: "R" };
  assert.equal((await client.raw.POST("/user-management/entities/users/v1", { body })).response.status, 201);
  const ranking = await client.raw.GET("/container-security/combined/packages/by-vulnerability-count/v1");
  assert.ok(ranking.data?.Resources?.[0]?.package);
}

async function useSandbox(): Promise<void> {
  sandbox.reset();
  const vulnerabilities = [{ cve_id: "CVE-2099-1", severity: "Critical" as const, fixed_in: "2", zero_day: false }];
  const entry: NewPackage = {
    name: "mine",
    version: "1",
    type: "GO",
    license: "MIT",
    ai_related: true,
    vulnerabilities,
  };
  const image: NewImage = {
    repository: "team/app",
    tag: "1",
    registry: "r.example.com",
    cid: parent.cid,
    image_id: "i",
    image_digest: "d",
    base_os: "Alpine",
    architecture: "arm64",
    first_seen: new Date(NOW),
    packages: [entry],
    detections: [{ name: "Key", severity: "High", type: "secret" }],
    containers: 1,
    failed_rules: ["4.1"],
  };
  const user: NewUser = {
    uid: "c@example.com",
    first_name: "C",
    last_name: "D",
    cid: parent.cid,
    status: "active",
    roles: ["read_only"],
  };
  assert.deepEqual([sandbox.addImage(image).vulnerabilities, sandbox.addUser(user).uid], [1, "c@example.com"]);
  sandbox.removeImage(sandbox.addImage({ repository: "gone", index_digest: "x" }).image_id);
  sandbox.setLatency(1);
  sandbox.setRateLimit(undefined);
  sandbox.revokeTokens();

  const where: ListenOptions = { host: "127.0.0.1", port: 0 };
  const server: SandboxServer = await sandbox.listen(where);
  const overHttp = createClient({ ...sandbox.clientOptions, baseUrl: server.url, fetch: undefined });
  assert.equal(
    (await overHttp.images.GetCombinedImages({ filter: "cve_id:'CVE-2099-1'" })).resources[0]?.image_id,
    "i",
  );
  await server.close();
  const last: ReceivedRequest | undefined = sandbox.requests.at(-1);
  assert.deepEqual([last?.method, last?.query, last?.status], ["GET", { filter: "cve_id:'CVE-2099-1'" }, 200]);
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
      const resumeFrom: string = checkpoint;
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

async function useMiddleware(): Promise<void> {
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
      } satisfies Middleware,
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
  const callId = request?.callId;
  assert.ok(response?.type === "response" && typeof callId === "number" && response.callId === callId);
  assert.deepEqual(response.rateLimit, { limit: 1000, remaining: 999 });

  const { clientId, clientSecret, fetch } = sandbox.clientOptions;
  for (const region of ["autodiscover", "EU1", "usgov1"]) {
    await createClient({ region, clientId, clientSecret, fetch }).roles.GetAvailableRoleIds();
  }
  const { data } = await traced.raw.GET(path, { parseAs: "stream" });
  assert.match(await new Response(data).text(), /"resources"/);
}

async function useScenarios(): Promise<void> {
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
    customers: { name: "Mine" },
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

async function useCustomers(): Promise<void> {
  sandbox.reset();
  const { cid } = sandbox.addCustomer({ name: "New" });
  const { uuid } = sandbox.addUser({
    uid: "d@example.com",
    cid,
    grants: [{ role_id: "read_only" }],
    factors: ["TOTP"],
  });
  const entries = new Map<string, unknown>();
  const tokenStore: TokenStore = entries;
  const child = createClient({ ...sandbox.clientOptions, tokenStore }).forCustomer(cid);
  const parameters: QueryUserV1Parameters = { sort: fieldsOf("queryUserV1").sort[0] };
  const listed: QueryUserV1Result = await child.users.queryUserV1(parameters);
  const grants: GrantV2[] = await child.roles.CombinedUserRolesV2.paginate({ user_uuid: uuid }).toArray();
  assert.deepEqual([listed.resources, grants[0]?.role_id, entries.size], [[uuid], "read_only", 1]);

  const path = "/user-management/queries/users/v1";
  assert.deepEqual((await child.request<string[]>("GET", path, { query: { limit: 1 } })).resources, [uuid]);
  assert.match(await (await child.request("GET", path, { parseAs: "response" })).text(), /"resources"/);
  const error = await failureOf(child.request("GET", "/nothing"));
  assert.ok(error instanceof ApiError && error.memberCid === cid);
}

async function useJobs(): Promise<void> {
  sandbox.reset();
  const wanted: FindingOptions = { cves: ["CVE-2099-1001"], severity: "high", filter: (f) => f.eq("tag", "1.4.2") };
  const findings: Finding[] = [];
  for await (const finding of listFindings(client, wanted)) findings.push(finding);
  const digest = findings[0]?.image_digest;
  assert.ok(digest && findings[0]?.fixes?.length);

  const exceptions: Exception[] = [{ id: "CVE-2099-1001", expires: new Date("2099-01-01"), reason: "Not reachable" }];
  const gate: GateOptions = { digests: [digest], severity: "high", ignoreUnfixed: true, exceptions };
  const verdict: Verdict = await judgeImages(client, gate);
  const judged: JudgedImage[] = verdict.images;
  const accepted: AcceptedFinding[] = verdict.accepted;
  assert.ok(judged.length > 0 && accepted.some(({ reason }) => reason === "Not reachable"));
  assert.ok((await failureOf(judgeImages(client, { digests: ["f".repeat(64)] }))) instanceof AssessmentError);

  const children: ChildCustomer[] = await listChildren(client);
  const everywhere: GrantOptions = { children: children.map(({ cid }) => cid) };
  assert.ok((await listGrants(client, "avery.stone@example.com", everywhere)).length > 3);
}

async function useSummariesAndAlerts(): Promise<void> {
  const findings = await listFindings(client, { running: true, filter: "tag:'1.4.2'" }).toArray();
  assert.ok(groupFindings(findings, ["package"])[0]?.fixes?.length);
  assert.deepEqual([Object.keys(findings[0] ?? {}), SEVERITIES.at(-1)], [FINDING_FIELDS, "Critical"]);
  assert.equal(compareFindings([], findings)[0]?.change, "new");
  assert.ok((await findAffectedImages(client, { cves: ["CVE-2099-1001"] })).some(({ running }) => running));
  const state: PollState = await pollAlerts(client, { onAlert: () => {} });
  await pollAlerts(client, { state, onAlert: (alert) => assert.fail(alert.detection_name) });
}

async function usePlans(): Promise<void> {
  const user = "kim@example.com";
  assert.ok((await failureOf(listGrants(client, user))) instanceof UnknownUserError);
  await applyPlan(client, await planSync(client, { people: [{ email: user, roles: ["read_only"] }], addOnly: true }));
  await applyPlan(client, await planGrant(client, { user, roles: ["Image Admin"], durationMs: 3_600_000 }));
  assert.equal((await reviewAccess(client)).filter(({ username, mfa }) => username === user && !mfa).length, 2);

  assert.ok(
    (await failureOf(planGrant(client, { user, roles: ["read_only"], durationMs: 3_600_000 }))) instanceof
      UnsafeChangeError,
  );
  assert.equal((await userFinder(client)(user)).uid, user);
  assert.ok((await listRoles(client)).length > 0 && AmbiguousUserError.prototype instanceof ContainerSecurityError);
  assert.deepEqual(await findCids(client, ["example labs", "example retail"]), await listChildCids(client));
  sandbox.failNext("queryChildren", { status: 403, times: 2 });
  assert.ok((await failureOf(listGrants(client, user))) instanceof UnlistedChildrenError);
  assert.ok((await failureOf(reviewAccess(client))) instanceof IncompleteReviewError);

  const plan: Plan = await planRevocation(client, { user, all: true });
  sandbox.failNext("userRolesActionV1", { status: 400 });
  const error = await failureOf(applyPlan(client, plan));
  assert.ok(error instanceof IncompletePlanError && error.failed[0]?.change.after?.roles.length === 0);
}

function useDoctor(command: string): void {
  const output = execFileSync(process.execPath, [command, "--sandbox", "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const report = JSON.parse(String(output)) as Record<string, unknown>;
  assert.deepEqual([report.outcome, report.sandbox], ["consistent", true]);
  for (const key of ["specVersion", "requests", "connection", "access", "replies", "assumptions"]) {
    assert.ok(report[key], key);
  }
}

async function useSandboxCommand(command: string): Promise<void> {
  const flags = [
    "--port 0 --host 127.0.0.1 --cors http://localhost:5173 --seed 3 --images 9 --users 4 --packages 60 --alerts 12",
    "--latency 1 --rate-limit 50 --rate-window 1000 --capped-total --unstable-ties --strict-window",
  ].flatMap((line) => line.split(" "));
  const child = spawn(process.execPath, [command, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const baseUrl = /listening on (\S+)/.exec(String(await once(child.stdout, "data")))?.[1];
    const served = createClient({ baseUrl, clientId: "sandbox-client-id", clientSecret: "sandbox-client-secret" });
    assert.deepEqual((await served.images.AggregateImageCount()).resources, [{ count: 9 }]);
    assert.equal((await served.alerts.SearchAndReadContainerAlerts.paginate().toArray()).length, 12);
  } finally {
    child.kill();
  }
}

function useSpecFiles(): void {
  const require = createRequire(import.meta.url);
  assert.equal((require("container-security-client/openapi.json") as { openapi: string }).openapi, "3.0.3");
  for (const name of ["openapi.yaml", "openapi.read-only.json", "workflows.arazzo.yaml"]) {
    assert.ok(require.resolve(`container-security-client/${name}`));
  }
}

const [sandboxCommand = "", doctorCommand = ""] = process.argv.slice(2);
await useEveryMethod();
await usePaginators();
await useCheckpoints();
useFilters(fql);
await useFilterTypes();
await useOptions();
await useMiddleware();
await useErrors();
await useRawClient();
await useSandbox();
await useScenarios();
await useCustomers();
await useJobs();
await useSummariesAndAlerts();
await usePlans();
await useSandboxCommand(sandboxCommand);
useDoctor(doctorCommand);
useSpecFiles();
console.log("All of it works.");

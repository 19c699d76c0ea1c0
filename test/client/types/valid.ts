// Never run: types.test.ts only compiles it.
import { expectTypeOf } from "vitest";
import type * as api from "container-security-client";
import { ApiError, createClient, fql } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

const client = createClient(createSandbox().clientOptions);
createClient({ region: process.env.CLOUD, clientId: process.env.ID, clientSecret: process.env.SECRET, fetch });

declare const tag: string | undefined;
const recent: api.Filter<"first_seen"> = fql.gte("first_seen", new Date());
const optional = fql.and(
  recent,
  tag ? fql.eq("tag", tag) : undefined,
  fql.or(fql.raw("newer:1"), fql.like("tag", "1*")),
);

await client.images.GetCombinedImages({ filter: optional, sort: "first_seen.desc" });
await client.images.AggregateImageCountByBaseOS({ filter: optional });
await client.images.AggregateImageCount({
  filter: (f) => f.and(recent, f.eq("cps_rating", "high"), f.gt("detection_count", 0)),
});
await client.images.CombinedImageDetail({ filter: fql.and(), sort: "anything" });
await client.compliance.extAggregateRulesByStatus({
  filter: fql.or(fql.eq("severity", 4), fql.in("severity", [1, 2])),
});
await client.complianceAssessments.extAggregateRulesByStatus({
  filter: (f) => f.and(f.gte("severity", 3), f.isSet("severity")),
});
await client.packages.ReadPackagesByImageCount({
  filter: (f) => f.or(f.eq("running_images", true), f.gt("running_images", 2)),
});
await client.alerts.SearchAndReadContainerAlerts({
  filter: fql.and(fql.eq("severity", "High"), fql.gt("last_seen", "now-7d")),
});
await client.roles.GetRoles({ ids: ["a", "b"] as const });
await client.users.retrieveUsersGETV1({ body: { ids: "a,b" } }, { signal: AbortSignal.abort(), headers: { a: "b" } });
await client.users.aggregateUsersV1({
  body: [{ type: "newer", filter: (f) => f.eq("status", "active"), sub_aggregates: [{}] }],
});
await client.users.RetrieveEmailsByCID();

const parameters: api.QueryUserV1Parameters = { filter: "uid:'a'", sort: "uid|asc" };
expectTypeOf(await client.users.queryUserV1(parameters)).toEqualTypeOf<api.QueryUserV1Result>();
expectTypeOf(await client.users.queryUserV1.paginate().toArray()).toEqualTypeOf<string[]>();
expectTypeOf(await client.users.listUsers().toArray()).toEqualTypeOf<api.User[]>();
expectTypeOf((await client.packages.ReadPackagesByVulnCount()).resources).toEqualTypeOf<api.PackageRanking[]>();
expectTypeOf((await client.compliance.extAggregateImageAssessments()).resources.results).toEqualTypeOf<
  api.ImageAssessment[]
>();
expectTypeOf(client.compliance.extAggregateImageAssessments.paginate()).toEqualTypeOf<
  api.Paginator<api.ImageAssessment>
>();
expectTypeOf(new ApiError("", { status: 500 }).traceId).toEqualTypeOf<string | undefined>();

const { data } = await client.raw.GET("/user-management/queries/users/v1", { params: { query: { limit: 1 } } });
expectTypeOf(data?.meta?.trace_id).toEqualTypeOf<string | undefined>();

declare const onlyRunning: boolean;
await client.images.GetCombinedImages({
  filter: (f) => f.and(onlyRunning && f.eq("container_running_status", true), f.eq("tag", "a")),
});

const collected: api.Filter[] = [recent];
collected.push(fql.eq("tag", "a"));
await client.images.GetCombinedImages({ filter: fql.and(...collected) });
await client.images.GetCombinedImages({ filter: (f) => f.or(...collected) });
await client.images.GetCombinedImages({ filter: collected[0] });

const tagged = (f: api.FilterBuilderFor<"GetCombinedImages">): api.FilterFor<"GetCombinedImages"> => f.eq("tag", "a");
const search = (filter: api.FilterFor<"GetCombinedImages">, sort: api.SortFor<"GetCombinedImages">) =>
  client.images.GetCombinedImages({ filter: (f) => f.and(filter, tagged(f)), sort });
await search(recent, "first_seen|desc");
const keep = <Field extends string>(filter: api.Filter<Field>): api.Filter<Field> => filter;
await client.images.GetCombinedImages({ filter: keep(recent) });

await client.compliance.extAggregateRulesByStatus({ filter: (f) => f.gt("compliance_finding.severity", 0) });
await client.users.queryUserV1({ sort: "last_login_at.desc" });
await client.users.aggregateUsersV1({ body: [{ type: "percentiles", field: "created_at", percents: [50, 99.9] }] });

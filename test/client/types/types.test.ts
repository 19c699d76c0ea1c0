// Compiles snippets as an editor would, and reads the errors and hovers that a user would see.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { compile, compileAll } from "../../support/compiler.js";

const PRELUDE = `
  import { createClient, fql } from "container-security-client";
  const { users, roles, packages, compliance, images } = createClient({ region: "eu-1", accessToken: "t" });
  import * as jobs from "container-security-client/jobs";
  declare const client: import("container-security-client").Client;
  const { and, or, eq } = fql;
`;

test("what should compile does", () => {
  expect(compile(readFileSync(resolve(import.meta.dirname, "valid.ts"), "utf8")).errors).toEqual([]);
});

// prettier-ignore
const MISTAKES = [
  [`users.queryUserV1({ filter: (f) => f.eq("statsu", "active") })`, /"statsu".* not assignable .*keyof UserFilterFields/],
  [`eq("frist_name", "A")`, /"frist_name".* not assignable/],
  [`packages.ReadPackagesByVulnCount({ filter: and(eq("type", "OS"), or(eq("cid", "a"), and(eq("multi_arch", true)))) })`, /Type '"multi_arch"' is not assignable/],
  [`packages.ReadPackagesByVulnCount({ filter: (f) => f.and(f.or(eq("multi_arch", true))) })`, /"multi_arch"/],
  [`packages.ReadPackagesCombinedExport.paginate({ filter: () => eq("multi_arch", true) })`, /"multi_arch"/],
  [`compliance.extAggregateRulesByStatus({ filter: or(undefined, and(eq("cloud_info.namespace", "a"))) })`, /"cloud_info.namespace"/],
  [`users.listUsers({ filter: eq("tag", "a") })`, /"tag"/],
  [`eq("asset_type", "pod")`, /"pod".* not assignable .*"container" \| "image"|"image" \| "container"/],
  [`fql.in("compliance_finding.severity", [4, 5])`, /'5' is not assignable/],
  [`compliance.extAggregateRulesByStatus({ filter: (f) => f.eq("severity", "High") })`, /"High".* not assignable .*1 \| 2 \| 3 \| 4/],
  [`compliance.extAggregateRulesByStatus({ filter: eq("severity", "High") })`, /"severity"' is not assignable/],
  [`packages.ReadPackagesCombined({ filter: fql.gte("severity", 3) })`, /"numeric severity"/],
  [`images.AggregateImageCount({ filter: (f) => f.gt("vulnerability_count", "5") })`, /'string' is not assignable .*'number'/],
  [`images.AggregateImageCount({ filter: (f) => f.eq("ai_related", "yes") })`, /not assignable .*boolean/],
  [`images.AggregateImageCount({ filter: (f) => f.gte("first_seen", 5) })`, /not assignable .*string \| Date/],
  [`images.AggregateImageCount({ filter: (f) => f.gt("tag", "a") })`, /"tag".* not assignable/],
  [`images.AggregateImageCount({ filter: (f) => f.like("first_seen", "2026*") })`, /"first_seen".* not assignable/],
  [`eq("uid", undefined)`, /'undefined' is not assignable/],
  [`fql.ne("uid", new URLSearchParams().get("keep"))`, /'null' is not assignable/],
  [`fql.in("uid", ["a", null])`, /'null' is not assignable/],
  [`users.queryUserV1({ filter: fql.isSet("tag") })`, /"tag"/],
  [`roles.userRolesActionV1({ body: { action: "grant", cid: "c", uuid: "u", role_ids: "r", expires_at: null } })`, /'null' is not assignable/],
  [`and("uid:'a'")`, /uid:'a'.* is not assignable/],
  [`users.queryUserV1({ filter: {} })`, /not assignable/],
  [`users.queryUserV1({ sort: "uid,asc" })`, /"uid,asc".* not assignable/],
  [`and(null)`, /'null' is not assignable/],
  [`users.queryUserV1({ filter: (f) => { f.eq("uid", "a"); } })`, /'void' is not assignable/],
  [`packages.ReadPackagesCountByZeroDay({ filter: and(eq("cid", "a"), eq("tag", "a")) })`, /"tag"/],
  [`const wrong: import("container-security-client").FilterFor<"queryUserV1"> = eq("tag", "a")`, /"tag"/],
  [`images.GetCombinedImages({ sort: "last_seen.desc" })`, /"last_seen.desc".* not assignable/],
  [`users.queryUserV1({ filtr: "a" })`, /'filtr' does not exist .* Did you mean to write 'filter'/],
  [`users.deleteUserV1()`, /Expected 1-2 arguments/],
  [`roles.combinedUserRolesV1.paginate({})`, /'user_uuid' is missing/],
  [`users.userActionV1({ body: { action: [{ action_name: "reset_2fa" }], ids: "u" } })`, /'action_name' is missing/],
  [`users.CreateUser({ body: { uid: "a", first_name: "A" } })`, /'first_name' does not exist/],
  [`images.CombinedImageByVulnerabilityCount.paginate()`, /'paginate' does not exist/],
  [`jobs.listFindings(client, { running: false })`, /'false' is not assignable to type 'true'/],
  [`jobs.listFindings(client, { fixable: false })`, /'false' is not assignable to type 'true'/],
  [`jobs.planRevocation(client, { user: "a" })`, /'all' is missing/],
  [`jobs.groupFindings([], ["repository"])[0]?.fixes`, /'fixes' does not exist/],
];
const compiled = compileAll(MISTAKES.map(([code]) => PRELUDE + code));

test.for(MISTAKES)("%s does not compile", ([code, message]) => {
  expect(compiled(PRELUDE + code).errors).toEqual([expect.stringMatching(message)]);
});

test.for([
  ["images.GetCombinedImages()", ["Lists assessed images", "`limit` is 1 to 100", "svc-container-image:read"]],
  ["images.GetCombinedImages.paginate()", ["Lists assessed images", "svc-container-image:read"]],
  ["users.aggregateUsersV1({ body: [] })", ["Counts and groups users", "At most 3", "User management: Read"]],
])("the hover of %s shows its description, limits and scope", ([code, phrases]) => {
  const hover = compile(PRELUDE + code).hoverAt(PRELUDE.length + code.indexOf(".") + 1);
  for (const phrase of phrases) expect(hover).toContain(phrase);
});

test("the editor offers the severities, and a string variable still compiles", () => {
  const code = `${PRELUDE}jobs.judgeImages(client, { digests: [], severity: String(1) }); jobs.listFindings(client, { severity: "" })`;
  const { errors, completionsAt } = compile(code);
  expect([errors, completionsAt(code.length - 4)]).toEqual([
    [],
    expect.arrayContaining(["low", "medium", "high", "critical"]),
  ]);
});

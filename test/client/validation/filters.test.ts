import { fql, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { AVERY, CHILD, openSandbox, records } from "../../support/sandbox.js";
import { rejection, stubClient } from "../../support/stub.js";

async function sent(call) {
  const { client, calls } = stubClient();
  await call(client);
  return calls[0].query;
}
const count = (filter) => sent((client) => client.images.AggregateImageCount({ filter }));

test.for([
  fql.eq("vulnerability_severity", "Critcal"),
  fql.eq("vulnerability_severity", "Crit"),
  fql.like("vulnerability_severity", "Crit"),
  fql.ne("vulnerability_severity", "High,Critical"),
  fql.in("detection_severity", ["High", "High*"]),
  "tag:'a'+vulnerability_severity:['Low', 'Critcl']",
  "vulnerability_severity:Crit",
  fql.or(fql.eq("tag", "a"), fql.and(fql.eq("cps_rating", "Hihg"), fql.eq("tag", "b"))),
])("%s is refused, since that is no severity", async (filter) => {
  const error = await rejection(count(filter));
  expect([error instanceof ValidationError, error.allowed]).toEqual([
    true,
    expect.arrayContaining(["High", "Unknown"]),
  ]);
});

test.for([
  fql.in("vulnerability_severity", ["CRITICAL", "low", "Negligible", "Unknown", ""]),
  fql.like("vulnerability_severity", "Crit*"),
  "index_digest:!null+first_seen:>=1700000000",
  fql.contains("vulnerability_severity", "ritical"),
  fql.eq("tag", "Critcal"),
  fql.raw("vulnerability_severity:'Critcal'"),
  fql.raw("newer_field:''"),
  "tag:'a+b:c, nope:1'",
  `(tag: "x\\"+y:1" , first_seen:>2020-01-01T00:00:00Z)+registry:![ 'a:1', 'b:2' ]`,
])("%s is sent", async (filter) => {
  expect(await count(filter)).toEqual({ filter: String(filter) });
});

test.for([
  ["cve_id:'CVE-2099-1001'", '"cve_id" is unknown'],
  ["type:'os'+(severity:'High', Type:'x')", '"Type" is unknown'],
  ["cve-id:'a'", '"cve-id" is unknown'],
  ["cveid:~''", "cveid must be given text that is not blank"],
  ["type = 'os'", "must have a condition"],
  ["()", "must have a condition"],
])("the text %s is refused, and raw sends it", async ([filter, message]) => {
  const packages = (filter) => sent((client) => client.packages.ReadPackagesCombined({ filter }));
  await expect(packages(filter)).rejects.toMatchObject({
    name: "ValidationError",
    message: expect.stringContaining(message),
  });
  expect(await packages(fql.raw(filter))).toEqual({ filter });
});

test("values as people have them find the same records as the service's forms", async () => {
  const { client } = openSandbox();
  const countOf = async (filter) => (await records(client.images.AggregateImageCount({ filter })))[0].count;
  const expected = await countOf(`cve_id:'CVE-2099-1001'+cid:'${CHILD}'`);
  expect(expected).toBeGreaterThan(0);
  const filter = fql.and(fql.eq("cve_id", "cve-2099-1001\r"), fql.eq("cid", `${CHILD.toUpperCase()}-1A`));
  expect(await countOf(filter)).toBe(expected);
});

test("and() and or() skip false and undefined, and nothing else", async () => {
  expect(await count((f) => f.and(false, f.or(f.eq("tag", "a"), false), undefined))).toEqual({ filter: "tag:'a'" });
  for (const part of [null, 0, "", true]) expect(() => fql.and(part)).toThrow(ValidationError);
  for (const result of [undefined, false]) await expect(count(() => result)).rejects.toThrow(ValidationError);
});

test("either sort separator is sent as the one that the operation takes", async () => {
  expect(await sent((client) => client.users.queryUserV1({ sort: "uid.asc" }))).toEqual({ sort: "uid|asc" });
  expect(await sent((client) => client.images.GetCombinedImages({ sort: "tag|desc" }))).toEqual({ sort: "tag.desc" });
  expect(await sent((client) => client.images.CombinedImageDetail({ sort: "tag|desc" }))).toEqual({ sort: "tag|desc" });
});

test("a bound outside a field's values, percents and a grant's expiry work on the sandbox", async () => {
  const { client } = openSandbox();
  const rules = (filter) => records(client.compliance.extAggregateRulesAssessments({ filter }));
  expect(await rules((f) => f.gt("compliance_finding.severity", 0))).toEqual(await rules(undefined));

  const body = [{ type: "percentiles", field: "created_at", percents: [0, 99.5] }];
  const [{ buckets }] = await records(client.users.aggregateUsersV1({ body }));
  expect(buckets.map(({ label, value }) => [label, typeof value])).toEqual([
    [0, "number"],
    [99.5, "number"],
  ]);

  const grants = await client.roles.CombinedUserRolesV2.paginate({ user_uuid: AVERY }).toArray();
  expect(grants.map((grant) => "expires_at" in grant)).toEqual([false, true, true]);
});

test("each filter of a filters_spec is built, checked and sent under its name", async () => {
  const { client, calls } = stubClient();
  const send = (filters) => client.users.aggregateUsersV1({ body: [{ type: "filters", filters_spec: { filters } }] });
  await send({ irish: (f) => f.eq("last_name", "O'Neil"), ["__proto__"]: "status:'active'" });
  expect(calls[0].body).toBe(
    String.raw`[{"type":"filters","filters_spec":{"filters":{"irish":"last_name:'O\\'Neil'","__proto__":"status:'active'"}}}]`,
  );
  await expect(send({ a: (f) => f.eq("tag", "x") })).rejects.toMatchObject({
    parameter: "body[0].filters_spec.filters.a",
  });
  await expect(send(["status:'active'"])).rejects.toThrow("a filter under each name");
});

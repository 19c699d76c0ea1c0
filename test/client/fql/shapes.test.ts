// A value has its field's shape or is refused, in the builder and in text alike.
import { fql, ValidationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { CHILD, openSandbox, records } from "../../support/sandbox.js";
import { rejection, stubClient } from "../../support/stub.js";

const HEX = "ab".repeat(32);

async function sent(filter) {
  const { client, calls } = stubClient();
  await client.images.AggregateImageCount({ filter });
  return calls[0].query.filter;
}

// prettier-ignore
test.for([
  ["cve_id", "cve-2099-1001", "CVE-2099-1001"],
  ["image_digest", `example.com:5000/app:1@sha256:${HEX}`, HEX],
  ["image_digest", `docker-pullable://app@sha256:${HEX}`, HEX],
  ["image_id", `docker://sha256:${HEX.toUpperCase()}`, HEX],
  ["index_digest", `sha256:${HEX}`, HEX],
  ["package_name_version", "lib aurora 2.0.3", "lib aurora 2.0.3"],
  ["first_seen", "2026-06-01T15:00:00+0000", "2026-06-01T15:00:00+00:00"],
  ["first_seen", "2026-06-01 15:00:00-08", "2026-06-01T15:00:00-08:00"],
])("%s %s is sent as %s", async ([field, given, wanted]) => {
  expect(await sent(fql.eq(field, given))).toBe(`${field}:'${wanted}'`);
  expect(await sent(`tag:"a" + ${field}:!["${given}"]`)).toContain(given === wanted ? given : `tag:"a" + ${field}:!['${wanted}']`);
});

test.for([
  ["cve_id", "2099-1001"],
  ["cve_id", "CVE-2099-1001,CVE-2099-1002"],
  ["image_digest", "abcdef012345"],
  ["image_digest", `a@sha256:${HEX} b@sha256:${HEX}`],
  ["image_id", "app:1.2"],
  ["cid", "0123"],
  ["package_name_version", "libaurora"],
  ["first_seen", "2026-02-30"],
  ["first_seen", "2026-02-30T10:00:00Z"],
  ["first_seen", "2026-06-01T15:00:00"],
])("%s %s is refused, and raw sends it", async ([field, value]) => {
  const text = `${field}:'${value}'`;
  for (const filter of [(f) => f.eq(field, value), (f) => f.notIn(field, [value]), text]) {
    const error = await rejection(sent(filter));
    expect(error).toBeInstanceOf(ValidationError);
    expect(error).toMatchObject({ parameter: "filter", field, expected: expect.any(String) });
  }
  expect(await sent(fql.raw(text))).toBe(text);
});

test("a pattern is put in the field's letter case, and need not be a whole value", async () => {
  const filter = fql.and(
    fql.like("cve_id", "cve-2099-*"),
    fql.contains("image_digest", "sha256:AB"),
    fql.like("package_name_version", "libaurora *"),
  );
  expect(await sent(filter)).toBe("cve_id:*'CVE-2099-*'+image_digest:~'ab'+package_name_version:*'libaurora *'");
  expect(() => fql.like("package_name_version", "libaurora")).toThrow("libaurora *");
});

test("an error carries the facts for a message of your own", async () => {
  const { client } = stubClient();
  expect(await rejection(client.roles.CombinedUserRolesV2({ user_uuid: "u", filter: "role:'a'" }))).toMatchObject({
    parameter: "filter",
    field: "role",
    expected: undefined,
    allowed: ["expires_at", "role_id", "role_name"],
  });
  expect(await rejection(client.images.GetCombinedImages({ limit: 500 }))).toMatchObject({
    parameter: "limit",
    expected: "an integer from 1 to 100",
  });
  expect((await rejection(client.users.queryUserV1({ sort: "id" }))).allowed).toContain("uid");
  expect((await rejection(client.users.queryUserV1({ filtr: "" }))).allowed).toContain("filter");
});

describe("a date is its whole day in UTC", () => {
  const { sandbox, client } = openSandbox({ images: 0, now: () => Date.parse("2026-07-01") });
  const TIMES = { before: "05-31T23:59:59", start: "06-01T00:00:00", noon: "06-01T15:00:00", after: "06-02T00:00:00" };
  for (const [tag, time] of Object.entries(TIMES))
    sandbox.addImage({ repository: "a", tag, first_seen: `2026-${time}Z` });
  const tags = async (filter) =>
    (await records(client.images.GetCombinedImages({ filter }))).map(({ tag }) => tag).join(" ");

  test.for([
    ["eq", "", "start noon"],
    ["ne", "!", "before after"],
    ["gt", ">", "after"],
    ["gte", ">=", "start noon after"],
    ["lt", "<", "before"],
    ["lte", "<=", "before start noon"],
  ])("for %s", async ([method, operator, expected]) => {
    expect(await tags(fql[method]("first_seen", "2026-06-01"))).toBe(expected);
    expect(await tags(`repository:'a'+first_seen:${operator}'2026-06-01'`)).toBe(expected);
  });

  test("in a list", async () => {
    const days = ["2026-05-31", "2026-06-02T00:00:00Z"];
    expect([await tags(fql.in("first_seen", days)), await tags(fql.notIn("first_seen", days))]).toEqual([
      "before after",
      "start noon",
    ]);
  });

  test("as these bounds", async () => {
    expect(await sent("tag:'a',first_seen:'2026-12-31'")).toBe(
      "tag:'a',(first_seen:>='2026-12-31'+first_seen:<'2027-01-01')",
    );
  });
});

test("an empty filter survives a trip through JSON, also in an aggregate's bucket", async () => {
  const trip = (value) => JSON.parse(JSON.stringify(value));
  const { client, calls } = stubClient();
  await client.users.queryUserV1(trip({ filter: fql.and() }));
  await client.users.aggregateUsersV1(trip({ body: [{ filters_spec: { filters: { all: fql.and() } } }] }));
  expect([calls[0].query, calls[1].body]).toEqual([{}, '[{"filters_spec":{"filters":{"all":""}}}]']);
});

test("a summary by digest counts an image once, under two tags or in a child", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const packages = [{ name: "lib", version: "1", vulnerabilities: [{ cve_id: "CVE-2099-1", severity: "High" }] }];
  for (const tag of ["1", "latest"])
    sandbox.addImage({ repository: "a", tag, image_digest: HEX, cid: CHILD, packages });
  const summaries = await records(client.images.CombinedImageVulnerabilitySummary({ image_digest: `a@sha256:${HEX}` }));
  expect(summaries).toMatchObject([{ total_vulnerabilities: 1 }]);
});

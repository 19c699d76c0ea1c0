// Every filter field and sort field of every operation, on the default size of world.
import { describe, expect, test } from "vitest";
import { AVERY, CHILD, DAY, NOW, openSandbox, records, single } from "../support/sandbox.js";
import { methods, parameter } from "../support/spec.js";

const { sandbox, client } = openSandbox({ images: 500, users: 50 });

const image = await single(client.images.GetCombinedImages({ filter: "repository:'shop/checkout'+tag:'1.4.2'" }));
const alerts = await records(client.alerts.SearchAndReadContainerAlerts({ limit: 3 }));
const vulnerable = await single(client.packages.ReadPackagesCombined({ filter: "type:'NODE'+fix_status:'Y'" }));
const base = await single(client.images.CombinedBaseImages());

const everything = async (group, id, parameters) => {
  const method = client[group][id];
  const all = { ...(/^combinedUserRoles/i.test(id) && { user_uuid: AVERY }), ...parameters };
  return method.paginate ? method.paginate(all).toArray() : records(method(all));
};

/** For each field, a value that some rows have and others lack. */
const CONDITIONS = {
  "cid assigned_cids direct_assigned_cid direct_assigned_cids non_ancestor_assigned_cids temporarily_assigned_cids": `'${CHILD}'`,
  "has_temporary_roles ai_related container_running_status": "true",
  include_base_image_vuln: "false",
  running_images: "<10",
  "vulnerability_count ai_vulnerability_count detection_count": "1",
  "first_seen last_seen": `>'${new Date(NOW - 10 * DAY).toISOString()}'`,
  "severity vulnerability_severity detection_severity cps_rating": "'critical'",
  "cveid cve_id": `'${vulnerable.vulnerabilities[0].cveid}'`,
  "arch architecture": "'arm64'",
  "registry image_registry": "'mirror.example.com'",
  "repository image_repository": `['shop/checkout','${base.repository}']`,
  "tag image_tag": `['1.4.2','${base.tag}']`,
  image_id: `['${image.image_id}','${base.image_id}']`,
  image_digest: `['${image.image_digest}','${base.image_digest}']`,
  layer_digest: `'${base.image_digest}'`,
  container_id: JSON.stringify(alerts.flatMap((alert) => alert.containers_impacted_ids)),
  container_name: "*'checkout-*'",
  package_name_version: `'${vulnerable.package_name_version}'`,
  factors: "'TOTP'",
  uuid: `'${AVERY}'`,
  first_name: "'Avery'",
  last_name: "'Stone'",
  name: "['Avery Stone','BinaryDrift']",
  status: "'active'",
  uid: "'avery.stone@example.com'",
  expires_at: ">'now'",
  role_id: "'security_analyst'",
  role_name: "'Security Analyst'",
  type: "'NODE'",
  license: "'MIT'",
  fix_status: "'N'",
  base_os: "'Alpine'",
  source: "'ci'",
  crowdstrike_user: "'ci@example.com'",
  detection_name: "'CoinMinerBinary'",
  "cloud_info.cloud_account_id": "'100000000001'",
  "cloud_info.cloud_provider": "'azure'",
  "cloud_info.cloud_region": "'westeurope'",
  "cloud_info.cluster_name": "'core-staging'",
  "cloud_info.namespace": "'shop'",
  "compliance_finding.framework": "'CIS'",
  "compliance_finding.id": "['4.1','5.4']",
  "compliance_finding.name": "~'root'",
  "compliance_finding.severity": "3",
};
function conditionOf(group, id, field) {
  if (field === "asset_type") return id.includes("Containers") ? "'container'" : "'image'";
  if (field === "severity" && group === "compliance") return "3";
  return Object.entries(CONDITIONS).find(([names]) => names.split(" ").includes(field))[1];
}

// The sandbox has no multi-architecture images, so these have one value.
const CONSTANT = ["multi_arch", "index_digest"];

const pairs = (name, fieldsOf) =>
  methods.flatMap(({ id, group }) =>
    parameter(id, name)
      ? fieldsOf(parameter(id, name))
          .filter((field) => !CONSTANT.includes(field))
          .map((field) => [id, field, group])
      : [],
  );

const filterPairs = pairs("filter", (filter) => Object.keys(filter["x-fql-fields"]));

/** The keys under which records show a filter field, where that is not its own name. */
const SHOWN_AS = {
  arch: ["architecture"],
  image_digest: ["digest"],
  name: ["detection_name"],
  last_seen: ["last_seen_timestamp"],
  first_seen: ["created_at"],
  type: ["packages_type"],
  vulnerability_count: ["vulnerabilities"],
  "compliance_finding.id": ["recommendation_id", "rule_id"],
  "compliance_finding.name": ["name"],
  "compliance_finding.severity": ["severity"],
  "cloud_info.cloud_account_id": ["cloud_account_id"],
  "cloud_info.cloud_provider": ["cloud_provider"],
  "cloud_info.cloud_region": ["cloud_region"],
  "cloud_info.cluster_name": ["cluster_name"],
};

/** A plain reading of the few forms that CONDITIONS uses. */
function fits(value, condition) {
  const [, operator, literal] = /^([<>~]?)(.*)$/.exec(condition);
  const wanted = [JSON.parse(literal.replaceAll("'", '"'))].flat();
  if (operator === "<") return value < wanted[0];
  if (operator === ">") return Date.parse(value) > Date.parse(wanted[0]);
  if (operator === "~") return value.toLowerCase().includes(wanted[0]);
  return wanted.some((one) => String(one).toLowerCase() === String(value).toLowerCase());
}

test.for(filterPairs)("%s filters on %s", async ([id, field, group]) => {
  const condition = conditionOf(group, id, field);
  // Over the whole world, nearly every rule fails somewhere, so these summaries are asked about a part of it.
  const isCoarse = /RulesByStatus|FailedRulesCount/.test(id) && field !== "container_id";
  const answer = (filter) =>
    everything(group, id, { filter: isCoarse ? `(${filter})+image_repository:'shop/checkout'` : filter });
  const opposite = condition.replace(/^[<>]?/, (operator) => ({ "<": ">=", ">": "<=" })[operator] ?? "!");
  const [wanted, others] = [`${field}:${condition}`, `${field}:${opposite}`];
  const [all, none, some] = [
    await answer(`${field}:null,${field}:!null`),
    await answer(`${field}:null+${field}:!null`),
    await answer(wanted),
  ];

  expect(some).not.toEqual(none);
  expect([some, await answer(others)]).not.toEqual([all, all]);
  expect(await answer(`${wanted}+${others}`)).toEqual(none);
  expect(await answer(`${wanted},${others},${field}:null`)).toEqual(all);
});

const recordsOf = (group, id, filter) =>
  id === "queryUserV1" ? client.users.listUsers({ filter }).toArray() : everything(group, id, { filter });

// The rankings add up or cut off their rows, and an export shows a finding's fields only when it is expanded.
const LISTS =
  /^(queryUser|combinedUserRoles|ReadPackagesCombined|GetCombinedImages|CombinedImageDetail|CombinedBaseImages|ReadCombinedImages|SearchAndRead|extAggregate(Image|Cluster)Assessments)/i;
const shown = [];
for (const [id, field, group] of filterPairs.filter(([id]) => LISTS.test(id))) {
  const all = await recordsOf(group, id);
  const key = [field, ...(SHOWN_AS[field] ?? [])].find((name) =>
    all.some((row) => row[name] && typeof row[name] !== "object"),
  );
  // On the flat packages, a finding's field picks all the rows of its package.
  const picksPackages = id === "ReadPackagesCombinedV2" && ["cveid", "severity"].includes(field);
  if (key && field !== "expires_at" && !picksPackages) shown.push([id, field, group, key]);
}

test.for(shown)("%s gives exactly the records whose %s fits", async ([id, field, group, key]) => {
  const condition = conditionOf(group, id, field);
  const expected = (await recordsOf(group, id)).filter((row) => fits(row[key], condition));
  expect(await recordsOf(group, id, `${field}:${condition}`)).toEqual(expected);
});

test("no image has several architectures", async () => {
  const count = async (filter) => (await single(client.images.AggregateImageCount({ filter }))).count;
  expect([await count("multi_arch:false"), await count("multi_arch:true,index_digest:!null")]).toEqual([500, 0]);
});

test("a count of images agrees with the list, for every field", async () => {
  for (const [id, field, group] of filterPairs.filter(([id]) => id === "AggregateImageCount")) {
    const filter = `${field}:${conditionOf(group, id, field)}`;
    const rows = await everything(group, "ReadCombinedImagesExport", { filter });
    expect([field, await everything(group, id, { filter })]).toEqual([field, [{ count: rows.length }]]);
  }
});

describe("sorting", () => {
  const rank = (severity) => ["", "Low", "Medium", "High", "Critical"].indexOf(severity);

  async function exportKeys() {
    const images = new Map((await everything("images", "GetCombinedImages")).map((row) => [row.image_id, row]));
    const details = new Map((await everything("images", "CombinedImageDetail")).map((row) => [row.image_id, row]));
    const findings = await everything("images", "ReadCombinedImagesExport", { expand_vulnerabilities: true });
    return new Map(
      [...images].map(([id, row]) => {
        const own = findings.filter((finding) => finding.image_id === id);
        const keys = {
          source: details.get(id).source,
          firstScanned: details.get(id).first_scanned,
          highest_detection_severity: rank(row.highest_detection_severity),
          highest_vulnerability_severity: rank(row.highest_vulnerability_severity),
          highest_cps_current_rating: Math.max(...own.map((finding) => rank(finding.vulnerability_cps_rating))),
          ai_vulnerabilities: own.filter((finding) => finding.package_name_version?.includes("-tensor")).length,
        };
        return [id, { ...row, ...keys }];
      }),
    );
  }

  async function userKeys() {
    const temporary = await everything("users", "queryUserV1", { filter: "has_temporary_roles:true" });
    const users = await client.users.listUsers().toArray();
    const temporaryCid = new Map();
    for (const { cid } of sandbox.customers.toReversed()) {
      const filter = `temporarily_assigned_cids:'${cid}'`;
      for (const uuid of await everything("users", "queryUserV1", { filter })) temporaryCid.set(uuid, cid);
    }
    const keysOf = (user) => ({
      ...user,
      cid_name: sandbox.customers.find(({ cid }) => cid === user.cid).name,
      temporarily_assigned_cids: temporaryCid.get(user.uuid),
      name: `${user.first_name} ${user.last_name}`,
      has_temporary_roles: temporary.includes(user.uuid),
    });
    return new Map(users.map((user) => [user.uuid, keysOf(user)]));
  }

  const packageKeys = async () =>
    (await everything("packages", "ReadPackagesCombined")).map((row) => [row.package_name_version, row]);

  const keys = Promise.all([exportKeys(), userKeys(), packageKeys()]).then(
    (maps) => new Map(maps.flatMap((map) => [...map])),
  );

  // The records of grants and children do not show what they are sorted by. Grants are sorted in roles.test.ts.
  const sorts = pairs("sort", (sort) => sort["x-sort-fields"] ?? []).filter(
    ([id]) => !/^combinedUserRoles|^queryChildren/i.test(id),
  );

  test("queryChildren sorts by last_modified_timestamp", async () => {
    const oldestFirst = sandbox.customers.slice(1).map(({ cid }) => cid);
    const sortedBy = (direction) =>
      everything("children", "queryChildren", { sort: `last_modified_timestamp|${direction}` });
    expect([await sortedBy("asc"), await sortedBy("desc")]).toEqual([oldestFirst, oldestFirst.toReversed()]);
  });

  test.for(sorts)("%s sorts by %s", async ([id, field, group]) => {
    const known = await keys;
    const valuesBy = async (direction) => {
      const rows = await everything(group, id, { sort: field + parameter(id, "sort")["x-sort-separator"] + direction });
      const values = rows.map(
        (row) => ({ ...row, ...known.get(row.image_id ?? row.package_name_version ?? row) })[field],
      );
      // Rows without a value come last in either direction.
      const present = values.filter((value) => value !== undefined);
      expect(values.slice(0, present.length)).toEqual(present);
      return present;
    };
    const ascending = await valuesBy("asc");
    expect(new Set(ascending).size).toBeGreaterThan(1);
    expect(ascending).toEqual(ascending.toSorted((a, b) => (a < b ? -1 : Number(a > b))));
    expect(await valuesBy("desc")).toEqual(ascending.toReversed());
  });

  test.for([
    ["images", "CombinedImageDetail", "repository", "repository"],
    ["alerts", "SearchAndReadContainerAlerts", "last_seen", "last_seen_timestamp"],
  ])("%s.%s, which lists no fields, sorts by %s", async ([group, id, field, key]) => {
    const values = (await everything(group, id, { sort: `${field}.desc` })).map((row) => row[key]);
    expect(values).toEqual(values.toSorted().reverse());
  });
});

// Every count, ranking and summary agrees with the lists.
import { describe, expect, test } from "vitest";
import { CHILD, openSandbox, PARENT, records, single, sum } from "../support/sandbox.js";

const { client } = openSandbox({ images: 300 });
const { images, packages, compliance, alerts } = client;

const all = await images.GetCombinedImages.paginate().toArray();
const findings = (await images.ReadCombinedImagesExport.paginate({ expand_vulnerabilities: true }).toArray()).filter(
  (row) => row.cve_id,
);
const packageRows = await packages.ReadPackagesCombined.paginate().toArray();
const assessments = await compliance.extAggregateImageAssessments.paginate({ limit: 70 }).toArray();
const failed = assessments.filter((row) => row.status === "failed");

const tally = (rows, keyOf) =>
  rows.reduce((counts, row) => ({ ...counts, [keyOf(row)]: (counts[keyOf(row)] ?? 0) + 1 }), {});
const asObject = (rows, key, value = "count") =>
  Object.fromEntries(rows.filter((row) => row[value]).map((row) => [row[key], row[value]]));
const distinct = (rows, key) => new Set(rows.map((row) => row[key]));
const descending = (numbers) => numbers.toSorted((a, b) => b - a);
const nameOf = ({ cid, registry, repository, tag }) => ({ cid, registry, repository, tag });

describe("images", () => {
  test("counts", async () => {
    expect([all.length, distinct(all, "image_id").size, (await single(images.AggregateImageCount())).count]).toEqual([
      300, 300, 300,
    ]);
    expect(asObject((await single(images.AggregateImageCountByBaseOS())).buckets, "label")).toEqual(
      tally(all, (row) => row.base_os),
    );

    const states = asObject((await single(images.AggregateImageCountByState())).buckets, "label");
    expect(states.unused).toBe(all.filter((row) => row.containers === 0).length);
    expect(states.running).toBe(
      (await single(images.AggregateImageCount({ filter: "container_running_status:true" }))).count,
    );

    const { buckets } = await single(images.AggregateImageAssessmentHistory());
    expect(asObject(buckets, "time_stamp", "assessed")).toEqual(
      tally(all, (row) => `${row.first_seen.slice(0, 10)}T00:00:00Z`),
    );
  });

  test("the ranking, whose offset has no effect", async () => {
    const ranking = await records(images.CombinedImageByVulnerabilityCount({ limit: 7, offset: 3 }));
    expect(ranking.map((row) => row.vulnerability_count)).toEqual(
      descending(all.map((row) => row.vulnerabilities)).slice(0, 7),
    );
  });

  test("summaries", async () => {
    for (const image of all.slice(0, 25)) {
      const bySeverity = tally(
        findings.filter((row) => row.image_id === image.image_id),
        (row) => row.vulnerability_severity,
      );
      const issues = await single(images.CombinedImageIssuesSummary(nameOf(image)));
      const summary = await single(
        images.CombinedImageVulnerabilitySummary({ cid: image.cid, image_digest: `sha256:${image.image_digest}` }),
      );
      expect(asObject(issues.vulnerabilities_summary, "severity")).toEqual(bySeverity);
      expect(asObject(summary.image_vuln_by_severity, "severity")).toEqual(bySeverity);
      expect([summary.total_vulnerabilities, summary.total_os_packages + summary.total_app_packages]).toEqual([
        image.vulnerabilities,
        image.packages,
      ]);
      expect(sum(issues.image_detections, (row) => row.count)).toBe(image.detections);
    }
  });

  test("the expand_ pair", async () => {
    const rowsOf = async (parameters) =>
      (await images.ReadCombinedImagesExport({ ...parameters, limit: 1 })).meta.pagination.total;
    expect(await rowsOf({})).toBe(300);
    expect(findings).toHaveLength(sum(all, (row) => row.vulnerabilities));
    expect(await rowsOf({ expand_detections: true })).toBe(sum(all, (row) => row.detections || 1));
    expect(await rowsOf({ expand_detections: true, expand_vulnerabilities: true })).toBe(
      sum(all, (row) => row.detections + row.vulnerabilities || 1),
    );
  });

  test("a filter on a CVE finds its images, and narrows their expanded rows", async () => {
    const filter = "cve_id:'CVE-2099-1001'";
    const expected = findings.filter((row) => row.cve_id === "CVE-2099-1001");
    expect(distinct(await images.GetCombinedImages.paginate({ filter }).toArray(), "image_id")).toEqual(
      distinct(expected, "image_id"),
    );
    expect(await images.ReadCombinedImagesExport.paginate({ filter, expand_vulnerabilities: true }).toArray()).toEqual(
      expected,
    );
  });

  test("with_config", async () => {
    expect(await single(images.CombinedImageDetail())).not.toHaveProperty("config");
    expect((await single(images.CombinedImageDetail({ with_config: true }))).config.entry_point).toEqual([
      "/srv/checkout",
    ]);
  });
});

describe("packages", () => {
  test("lists", async () => {
    expect(sum(packageRows, (row) => row.all_images)).toBe(sum(all, (row) => row.packages));
    expect(sum(packageRows, (row) => row.all_images * row.vulnerability_count)).toBe(findings.length);
    expect(await packages.ReadPackagesCombinedExport.paginate().toArray()).toEqual(packageRows);
    expect(await packages.ReadPackagesCombinedV2.paginate().toArray()).toHaveLength(
      sum(packageRows, (row) => row.vulnerability_count || 1),
    );
  });

  test("a filter on a container finds the packages of its image", async () => {
    const filter = `container_id:'${(await single(alerts.SearchAndReadContainerAlerts())).containers_impacted_ids[0]}'`;
    expect(await records(packages.ReadPackagesCombined({ filter }))).toHaveLength(
      (await single(images.GetCombinedImages({ filter }))).packages,
    );
  });

  test("zero-days", async () => {
    const affected = await packages.ReadPackagesCombined.paginate({ only_zero_day_affected: true }).toArray();
    expect(affected).toEqual(
      packageRows.filter((row) => row.vulnerabilities.some((found) => found.fix_resolution.length === 0)),
    );
    expect((await single(packages.ReadPackagesCountByZeroDay())).count).toBe(affected.length);
  });

  test("rankings", async () => {
    const rowsOf = (name) => packageRows.filter((row) => row.package_name_version === name);
    const usage = (name) => sum(rowsOf(name), (row) => row.all_images);
    const { buckets } = await single(packages.ReadPackagesByImageCount());
    expect(buckets.map((row) => row.count)).toEqual(
      descending([...distinct(packageRows, "package_name_version")].map(usage)).slice(0, 5),
    );

    const fixable = (row) =>
      row.type === "os" ? 0 : row.vulnerabilities.filter((found) => found.fix_resolution.length > 0).length;
    for (const [method, scoreOf] of [
      [packages.ReadPackagesByVulnCount, (row) => row.vulnerability_count],
      [packages.ReadPackagesByFixableVulnCount, fixable],
    ]) {
      const ranking = await method.paginate({ limit: 9 }).toArray();
      const names = ranking.map((row) => `${row.package} ${row.version}`);
      expect(new Set(names)).toEqual(distinct(packageRows.filter(scoreOf), "package_name_version"));
      expect(ranking.map((row) => row.vulnerabilities)).toEqual(
        descending(names.map((name) => scoreOf(rowsOf(name)[0]))),
      );
      expect(ranking.map((row) => row.images)).toEqual(names.map(usage));
    }
  });
});

describe("compliance", () => {
  const perSeverity = (count) => Object.fromEntries([1, 2, 3, 4].map((severity) => [severity, count(severity)]));

  test("limit counts images, and the cursor reaches each once", async () => {
    const { results, after } = await records(compliance.extAggregateImageAssessments({ limit: "3" }));
    expect([distinct(results, "image_id").size, after !== ""]).toEqual([3, true]);
    expect(await records(compliance.extAggregateImageAssessments())).toEqual({ results: assessments, after: "" });
    expect(distinct(assessments, "image_id").size).toBe(300);
  });

  test("failed images", async () => {
    const { rules } = await single(compliance.extAggregateFailedImagesByRulesPath());
    expect(asObject(rules, "recommendation_id", "asset_count")).toEqual(tally(failed, (row) => row.recommendation_id));
    expect(await single(compliance.extAggregateFailedImagesCountBySeverity())).toMatchObject(
      perSeverity(
        (severity) =>
          distinct(
            failed.filter((row) => row.severity === severity),
            "image_id",
          ).size,
      ),
    );
    const byImage = (await single(compliance.extAggregateFailedRulesByImages())).images;
    expect(Object.fromEntries(byImage.map((row) => [row.image_digest, row[1] + row[2] + row[3] + row[4]]))).toEqual(
      tally(failed, (row) => row.image_digest),
    );
  });

  test("rules, containers and clusters", async () => {
    const rules = await records(compliance.extAggregateRulesAssessments());
    const failing = rules.filter((rule) => rule.failed_images + rule.failed_containers > 0);
    const clusters = await records(compliance.extAggregateClusterAssessments());
    const { rule_status_list, percentage_of_passed_rules } = await single(compliance.extAggregateRulesByStatus());

    expect(asObject(rules, "rule_id", "failed_images")).toEqual(tally(failed, (row) => row.recommendation_id));
    expect(
      asObject(
        (await single(compliance.extAggregateFailedContainersByRulesPath())).rules,
        "recommendation_id",
        "asset_count",
      ),
    ).toEqual(asObject(rules, "rule_id", "failed_containers"));
    expect((await single(compliance.extAggregateFailedContainersCountBySeverity()))[3]).toBe(
      rules.find((rule) => rule.rule_id === "5.9").failed_containers,
    );
    expect(await single(compliance.extAggregateFailedRulesCountBySeverity())).toEqual(
      tally(failing, (rule) => rule.severity),
    );
    expect(
      distinct(
        rule_status_list.filter((rule) => rule.status === "failed"),
        "recommendation_id",
      ),
    ).toEqual(distinct(failing, "rule_id"));
    expect(percentage_of_passed_rules).toBeCloseTo(100 - (100 * failing.length) / rules.length, 1);
    expect(sum(clusters, (cluster) => cluster.total_containers)).toBe(sum(all, (row) => row.containers));
    expect(asObject(await records(compliance.extAggregateFailedRulesByClusters()), "cluster_name", "4")).toEqual(
      asObject(clusters, "cluster_name", "failed_critical_rules"),
    );
  });
});

test("alert counts", async () => {
  const list = await alerts.SearchAndReadContainerAlerts.paginate({ limit: 10 }).toArray();
  expect((await single(alerts.ReadContainerAlertsCount())).count).toBe(list.length);
  expect(asObject(await records(alerts.ReadContainerAlertsCountBySeverity()), "label")).toEqual(
    tally(list, (row) => row.severity),
  );
});

describe("base images", () => {
  const checkout = { cid: PARENT, repository: "shop/checkout", tag: "1.4.2" };

  test("decide what include_base_image_vuln leaves out", async () => {
    const { images } = openSandbox().client;
    const filter = "repository:'shop/checkout'+tag:'1.4.2'";
    const total = async (include_base_image_vuln) =>
      (await single(images.CombinedImageVulnerabilitySummary({ ...checkout, include_base_image_vuln })))
        .total_vulnerabilities;
    const inheritsCve = async () =>
      (
        await single(
          images.AggregateImageCount({ filter: `${filter}+cve_id:'CVE-2099-1001'+include_base_image_vuln:false` }),
        )
      ).count === 0;
    const { base_image_id, source_base_image } = await single(images.CombinedImageDetail({ filter }));
    expect(await total(true)).toBe(await total());
    expect(await total(false)).toBeLessThan(await total());
    expect(await inheritsCve()).toBe(true);

    await images.DeleteBaseImages({ ids: base_image_id });
    expect([await total(false), await inheritsCve()]).toEqual([await total(), false]);

    const { uuid } = await single(
      images.CreateBaseImagesEntities({ body: { base_images: [{ image_digest: source_base_image.digest }] } }),
    );
    expect((await single(images.CombinedImageDetail({ filter }))).base_image_id).toBe(uuid);
  });

  test("show in the list and on the image, and a refused write changes nothing", async () => {
    const { images } = openSandbox().client;
    const before = await records(images.CombinedBaseImages());
    const entry = { repository: "shop/checkout", tag: "1.4.2" };
    await expect(images.CreateBaseImagesEntities({ body: { base_images: [entry, { tag: "1" }] } })).rejects.toThrow(
      "base_images.1 needs",
    );
    await expect(images.DeleteBaseImages({ ids: [before[0].uuid, "unknown"] })).rejects.toThrow(
      'no base image "unknown"',
    );
    expect((await single(images.CombinedImageDetail())).is_base_image).toBe(false);

    const created = await records(images.CreateBaseImagesEntities({ body: { base_images: [entry] } }));
    expect(await records(images.CombinedBaseImages())).toEqual([...before, ...created]);
    expect((await single(images.CombinedImageDetail())).is_base_image).toBe(true);
  });
});

describe("a test's own image", () => {
  const vulnerable = {
    name: "left-pad",
    version: "1.0.0",
    type: "NODE",
    vulnerabilities: [{ cve_id: "CVE-2099-9", severity: "Critical", fixed_in: "1.0.1" }],
  };

  test("shows everywhere", async () => {
    const { sandbox, client } = openSandbox({ images: 0 });
    expect(await records(client.packages.ReadPackagesCombined())).toEqual([]);
    const added = sandbox.addImage({
      repository: "team/app",
      cid: CHILD,
      packages: [vulnerable],
      containers: 2,
      failed_rules: ["4.10"],
      first_seen: "2026-01-02",
    });

    expect(added).toMatchObject({
      cid: CHILD,
      tag: "latest",
      first_seen: "2026-01-02T00:00:00Z",
      containers: 2,
      highest_vulnerability_severity: "Critical",
    });
    expect(await records(client.images.GetCombinedImages({ filter: "cve_id:'CVE-2099-9'" }))).toEqual([added]);
    expect(await records(client.packages.ReadPackagesCombinedV2())).toMatchObject([
      { running_images: 1, fix_resolution: ["upgrade to version 1.0.1"] },
    ]);
    expect(await single(client.compliance.extAggregateFailedRulesCountBySeverity())).toEqual({
      1: 0,
      2: 0,
      3: 0,
      4: 1,
    });
  });

  test("is checked", () => {
    const { sandbox } = openSandbox({ images: 0 });
    sandbox.addImage({ repository: "a", packages: [vulnerable] });
    expect(() => sandbox.addImage({ repository: "b", packages: [{ ...vulnerable, vulnerabilities: [] }] })).toThrow(
      "other vulnerabilities",
    );
    expect(() => sandbox.addImage({ repo: "a" })).toThrow("repository");
    expect(() => sandbox.addImage({ repository: "a", first_seen: "soon" })).toThrow("first_seen");
    expect(() => sandbox.addImage({ repository: "a", failed_rules: ["9.9"] })).toThrow("4.1, 4.2");
  });
});

test("the client pages through the sandbox's window", async () => {
  const { images } = openSandbox({ images: 10_300 }).client;
  await expect(images.GetCombinedImages({ offset: 9950, limit: 100 })).rejects.toThrow(
    "offset + limit must be at most 10000",
  );
  const rows = await images.GetCombinedImages.paginate().toArray();
  expect([rows.length, distinct(rows, "image_id").size]).toEqual([10_300, 10_300]);
});

test("the window ends at exactly 10,000", async () => {
  const { images } = openSandbox().client;
  await images.GetCombinedImages({ offset: 9999, limit: 1 });
  await expect(images.GetCombinedImages({ offset: 9999, limit: 2 })).rejects.toThrow("at most 10000, not 10001");
});

test("a filter on `now` follows the clock from one call to the next", async () => {
  const { client, clock } = openSandbox();
  const recent = () => records(client.alerts.SearchAndReadContainerAlerts({ filter: "last_seen:>'now-1d'" }));
  expect((await recent()).length).toBeGreaterThan(0);
  clock.now += 2 * 86_400_000;
  expect(await recent()).toEqual([]);
});

// `npm start`: a read-only report from all six groups of operations.
import { ApiError, ContainerSecurityError } from "container-security-client";
import { connect, stopOnError } from "./connect.js";

type Row = (string | number | undefined)[];

const { client, target } = connect();

const sections: Record<string, () => Promise<Row[]>> = {
  async "Images by operating system"() {
    const { resources } = await client.images.AggregateImageCountByBaseOS();
    return resources.flatMap((group) => group.buckets ?? []).map((bucket) => [bucket.count, bucket.label]);
  },

  async "Images with the most vulnerabilities"() {
    const { resources } = await client.images.CombinedImageByVulnerabilityCount({ limit: 3 });
    return resources.map((image) => [image.vulnerability_count, `${image.registry}/${image.repository}:${image.tag}`]);
  },

  async "Packages with the most vulnerabilities"() {
    const { resources } = await client.packages.ReadPackagesByVulnCount({ limit: 3 });
    return resources.map((entry) => [
      entry.vulnerabilities,
      `${entry.package} ${entry.version}`,
      `in ${entry.images} images`,
    ]);
  },

  async "Images that fail high and critical CIS rules"() {
    const { resources } = await client.compliance.extAggregateFailedImagesByRulesPath({
      // The compiler checks these fields and values against this operation's own.
      filter: (f) => f.and(f.eq("compliance_finding.framework", "CIS"), f.gte("compliance_finding.severity", 3)),
    });
    return resources
      .flatMap((group) => group.rules ?? [])
      .map((rule) => [rule.asset_count, rule.recommendation_id, rule.name]);
  },

  async "Alerts of the last week, by severity"() {
    const lastWeek = new Date(Date.now() - 7 * 24 * 60 * 60 * 1000);
    const { resources } = await client.alerts.ReadContainerAlertsCountBySeverity({
      filter: (f) => f.gte("last_seen", lastWeek),
    });
    return resources.map((entry) => [entry.count, entry.label]);
  },

  async "The first users and their roles"() {
    const rows: Row[] = [];
    for await (const user of client.users.listUsers({ sort: "uid|asc" }, { maxItems: 5 })) {
      const grants = await client.roles.combinedUserRolesV1.paginate({ user_uuid: user.uuid, cid: user.cid }).toArray();
      rows.push([user.uid, grants.map((grant) => grant.role_name ?? grant.role_id).join(", ")]);
    }
    return rows;
  },
};

function print(rows: Row[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const pad = (cell: Row[number], column: number): string =>
    typeof cell === "number" ? String(cell).padStart(width(column)) : (cell ?? "").padEnd(width(column));
  for (const row of rows) console.log(`  ${row.map(pad).join("  ")}`.trimEnd());
  if (rows.length === 0) console.log("  None.");
}

async function report(): Promise<void> {
  console.log(`A read-only report from ${target}`);
  for (const [title, load] of Object.entries(sections)) {
    console.log(`\n${title}`);
    try {
      print(await load());
    } catch (error) {
      if (!(error instanceof ContainerSecurityError)) throw error;
      const lacksScope = error instanceof ApiError && error.status === 403;
      console.log(`  ${lacksScope ? "Skipped" : "Failed"}: ${error.message}`);
      if (!lacksScope) process.exitCode = 1;
      // Without a login or a connection, the other sections would fail the same way.
      if (!(error instanceof ApiError)) break;
    }
  }
}

report().catch(stopOnError);

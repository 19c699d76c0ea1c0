// `npm start`: a read-only report from all six groups of operations.
import { ApiError, type Client, ContainerSecurityError, createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

type Row = (string | number | undefined)[];

const sections: Record<string, (client: Client) => Promise<Row[]>> = {
  async "Images by operating system"(client) {
    const { resources } = await client.images.AggregateImageCountByBaseOS();
    return resources.flatMap((group) => group.buckets ?? []).map((bucket) => [bucket.count, bucket.label]);
  },

  async "Images with the most vulnerabilities"(client) {
    const { resources } = await client.images.CombinedImageByVulnerabilityCount({ limit: 3 });
    return resources.map((image) => [image.vulnerability_count, `${image.registry}/${image.repository}:${image.tag}`]);
  },

  async "Packages with the most vulnerabilities"(client) {
    const { resources } = await client.packages.ReadPackagesByVulnCount({ limit: 3 });
    return resources.map((entry) => [
      entry.vulnerabilities,
      `${entry.package} ${entry.version}`,
      `in ${entry.images} images`,
    ]);
  },

  async "Images that fail high and critical CIS rules"(client) {
    const { resources } = await client.compliance.extAggregateFailedImagesByRulesPath({
      // The compiler checks these fields and values against this operation's own.
      filter: (f) => f.and(f.eq("compliance_finding.framework", "CIS"), f.gte("compliance_finding.severity", 3)),
    });
    return resources
      .flatMap((group) => group.rules ?? [])
      .map((rule) => [rule.asset_count, rule.recommendation_id, rule.name]);
  },

  async "Alerts of the last week, by severity"(client) {
    const lastWeek = new Date(Date.now() - 7 * 24 * 60 * 60 * 1000);
    const { resources } = await client.alerts.ReadContainerAlertsCountBySeverity({
      filter: (f) => f.gte("last_seen", lastWeek),
    });
    return resources.map((entry) => [entry.count, entry.label]);
  },

  async "The first users and their roles"(client) {
    const rows: Row[] = [];
    for await (const user of client.users.listUsers({ sort: "uid|asc" }, { maxItems: 5 })) {
      const grants = await client.roles.combinedUserRolesV1.paginate({ user_uuid: user.uuid, cid: user.cid }).toArray();
      rows.push([user.uid, grants.map((grant) => grant.role_name ?? grant.role_id).join(", ")]);
    }
    return rows;
  },
};

function layOut(rows: Row[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const pad = (cell: Row[number], column: number): string =>
    typeof cell === "number" ? String(cell).padStart(width(column)) : (cell ?? "").padEnd(width(column));
  return rows.map((row) => `  ${row.map(pad).join("  ").trimEnd()}`).join("\n") || "  None.";
}

async function report(): Promise<void> {
  const { FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret, FALCON_MEMBER_CID: memberCid } = process.env;
  const { FALCON_BASE_URL: baseUrl, FALCON_CLOUD: region } = process.env;
  // Only this tour falls back to the sandbox, so that a new clone has something to show.
  const useSandbox = !(clientId || clientSecret || baseUrl || region) || process.argv.includes("--sandbox");
  const client = createClient(
    useSandbox ? createSandbox().clientOptions : { clientId, clientSecret, memberCid, baseUrl, region },
  );
  console.log(`A read-only report from ${useSandbox ? "the local sandbox, with made-up data" : "your tenant"}`);
  for (const [title, load] of Object.entries(sections)) {
    try {
      console.log(`\n${title}\n${layOut(await load(client))}`);
    } catch (error) {
      if (!(error instanceof ContainerSecurityError)) throw error;
      console.log(`\n${title}\n  Failed: ${error.message}`);
      process.exitCode = 2;
      // Without a login or a connection, the other sections would fail the same way.
      if (!(error instanceof ApiError)) break;
    }
  }
}

await report().catch((error: Error) => {
  console.error(`${error.message} Check the FALCON_ variables.`);
  process.exitCode = 2;
});

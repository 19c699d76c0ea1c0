// Fails a CI job if an image has critical vulnerabilities (exit 1) or has not been assessed (exit 2).
// Usage: ci-gate.ts [registry] [repository] [tag]
import { connect } from "./connect.js";

const [registry = "registry.example.com", repository = "shop/checkout", tag = "1.4.2"] = process.argv.slice(2);
const { client, close } = await connect();

const rows = await client.images.ReadCombinedImagesExport.paginate({
  filter: (f) => f.and(f.in("registry", [registry]), f.in("repository", [repository]), f.in("tag", [tag])),
  expand_vulnerabilities: true,
}).toArray();
const critical = rows.filter((row) => row.vulnerability_severity?.toLowerCase() === "critical");

if (rows.length === 0) {
  // An image that nobody has looked at must not pass as a clean one.
  console.log(`${repository}:${tag} has not been assessed`);
  process.exitCode = 2;
} else {
  console.log(`Critical vulnerabilities in ${repository}:${tag}: ${critical.length}`);
  for (const row of critical) console.log(`  ${row.cve_id} in ${row.package_name_version}`);
  process.exitCode = critical.length > 0 ? 1 : 0;
}
await close();

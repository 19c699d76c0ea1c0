// The export has each finding, and only the packages have its fix. This joins the two.
import { type Client, fql, type ImageExportRow, type RequestOptions } from "../../index.js";
import { inBatches } from "./batches.js";
import { type Finding, splitPackage, toFinding } from "./finding.js";

/** While the fixes of one page are looked up, the export is read on by this many. */
const PAGES_AHEAD = 16;

/** By package and CVE. `null` stands for a record that does not say. */
type Fixes = Map<string, string[] | null>;

const keyOf = (nameAndVersion = "", cve = ""): string => `${nameAndVersion.trim()}\n${cve.toUpperCase()}`;

async function lookUp(client: Client, packages: string[], options: RequestOptions): Promise<Fixes> {
  const fixes: Fixes = new Map();
  const filter = fql.in("package_name_version", packages);
  for await (const record of client.packages.ReadPackagesCombined.paginate({ filter }, options)) {
    for (const { cveid, fix_resolution: own } of record.vulnerabilities ?? []) {
      // A package has a record for each customer and ecosystem. It has no fix only if all of them say so.
      const key = keyOf(record.package_name_version, cveid);
      const earlier = fixes.get(key);
      const texts = new Set([...(earlier ?? []), ...(own ?? []).filter((text) => text.trim())]);
      fixes.set(key, texts.size === 0 && (own === undefined || earlier === null) ? null : [...texts]);
    }
  }
  return fixes;
}

/** A tenant can have over 10,000 packages, so it asks only for those that a row names, and for each only once. */
export async function* withFixes(
  client: Client,
  pages: AsyncIterable<ImageExportRow[]>,
  options: RequestOptions,
): AsyncGenerator<Finding[]> {
  const lookUps = new Map<string, Promise<Fixes>>();
  const packageOf = (row: ImageExportRow): string => row.package_name_version?.trim() ?? "";

  async function join(rows: ImageExportRow[]): Promise<Finding[]> {
    const names = [...new Set(rows.filter((row) => splitPackage(row)[1]).map(packageOf))];
    for (const batch of inBatches(names.filter((name) => !lookUps.has(name)))) {
      const fixes = lookUp(client, batch, options);
      for (const name of batch) lookUps.set(name, fixes);
    }
    const found = new Map(await Promise.all(names.map(async (name) => [name, await lookUps.get(name)] as const)));
    return rows.map((row) =>
      toFinding(
        row,
        found
          .get(packageOf(row))
          ?.get(keyOf(packageOf(row), row.cve_id))
          ?.slice() ?? null,
      ),
    );
  }

  const ahead: Promise<Finding[]>[] = [];
  for await (const rows of pages) {
    const findings = join(rows);
    // A failure is thrown in its turn, or never if the loop ends before it.
    findings.catch(() => {});
    ahead.push(findings);
    if (ahead.length > PAGES_AHEAD) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}

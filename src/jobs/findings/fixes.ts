// The export has each finding, and only the packages have its fix. This joins the two.
import { type Client, fql, type ImageExportRow, type RequestOptions } from "../../index.js";
import { groupBy } from "../../util/collections.js";
import { inBatches } from "./batches.js";
import { type Finding, splitPackage, toFinding } from "./finding.js";

/** What one customer's record of a package, in one ecosystem, says of one CVE. `null` is a record that does not say. */
interface Statement {
  key: string;
  cid: string | undefined;
  fixes: string[] | null;
}

type Statements = Map<string, Statement[]>;

const packageOf = ({ package_name_version = "" }: { package_name_version?: string }): string =>
  package_name_version?.trim() ?? "";

const keyOf = (nameAndVersion: string, cve: string | undefined): string =>
  `${nameAndVersion}\n${cve?.toUpperCase() ?? ""}`;

async function lookUp(client: Client, packages: string[], options: RequestOptions): Promise<Statements> {
  const filter = fql.in("package_name_version", packages);
  const records = await client.packages.ReadPackagesCombined.paginate({ filter }, options).toArray();
  const statements = records.flatMap((record) =>
    (record.vulnerabilities ?? []).map(({ cveid, fix_resolution }) => ({
      key: keyOf(packageOf(record), cveid),
      cid: record.cid,
      fixes: fix_resolution ? [...new Set(fix_resolution.filter((text) => text.trim()))] : null,
    })),
  );
  return groupBy(statements, ({ key }) => key);
}

/** A row does not name its package's ecosystem, so its fix is known only if all of its customer's records agree. */
function fixesOf(row: ImageExportRow, statements: Statements | undefined): string[] | null {
  const all = statements?.get(keyOf(packageOf(row), row.cve_id)) ?? [];
  const [first, ...others] = all.filter(({ cid }) => !cid || !row.cid || cid === row.cid);
  const textOf = ({ fixes }: Statement): string | undefined => fixes?.toSorted().join("\n");
  return first?.fixes && others.every((other) => textOf(other) === textOf(first)) ? [...first.fixes] : null;
}

/**
 * Gives a function that makes findings of rows. A tenant can have over 10,000 packages, so it asks only for those that a
 * row names, and for each only once.
 */
export function fixJoiner(client: Client, options: RequestOptions): (rows: ImageExportRow[]) => Promise<Finding[]> {
  const lookUps = new Map<string, Promise<Statements>>();
  return async (rows) => {
    const names = [...new Set(rows.filter((row) => splitPackage(row)[1]).map(packageOf))];
    for (const batch of inBatches(names.filter((name) => !lookUps.has(name)))) {
      const statements = lookUp(client, batch, options);
      for (const name of batch) lookUps.set(name, statements);
    }
    const found = new Map(await Promise.all(names.map(async (name) => [name, await lookUps.get(name)] as const)));
    return rows.map((row) => toFinding(row, fixesOf(row, found.get(packageOf(row)))));
  };
}

// What each option of listFindings asks of a row.
import { isValidDate } from "../../client/util/json.js";
import { fql, type ImageExportRow } from "../../index.js";
import { wildcardInAnyCase } from "../../util/wildcard.js";
import { invalid, readTexts } from "../options.js";
import { needed } from "./assessment.js";
import { inBatches } from "./batches.js";
import { splitPackage } from "./finding.js";
import type { Criterion } from "./rows.js";
import { atLeast, rankOf, readSeverity } from "./severity.js";

/** The other options need their share of a URL too. */
const CHARACTERS_FOR_CVES = 4000;
/** Each takes two of a filter's conditions. */
const PACKAGES_IN_A_QUERY = 4;

/** Many IDs take several queries, so there is a criterion for each. */
export const ofCves = (cves: unknown): Criterion[] =>
  inBatches(
    readTexts("cves", cves, (id) => id.toUpperCase()),
    CHARACTERS_FOR_CVES,
  ).map((batch) => {
    const wanted = new Set(batch);
    return { hint: fql.in("cve_id", batch), fits: (row) => wanted.has(needed(row.cve_id, "cve_id").toUpperCase()) };
  });

/** Many names take several queries too. A row that fits two names belongs to the query of the first. */
export function inPackages(packages: unknown): Criterion[] {
  const names = readTexts("packages", packages);
  const tests = names.map((name) => ({ test: wildcardInAnyCase(name), hasVersion: name.includes(" ") }));
  function queryOf(row: ImageExportRow): number {
    const [name, version] = splitPackage(row);
    const index = tests.findIndex(
      ({ test, hasVersion }) => test(needed(name, "package")) || (hasVersion && test(`${name} ${version}`)),
    );
    return Math.floor(index / PACKAGES_IN_A_QUERY);
  }
  return Array.from({ length: Math.ceil(names.length / PACKAGES_IN_A_QUERY) }, (_, query) => {
    const batch = names.slice(query * PACKAGES_IN_A_QUERY, (query + 1) * PACKAGES_IN_A_QUERY);
    const patterns = batch.map((name) => fql.like("package_name_version", `${name}*`));
    // The builder has no operator for a pattern in any letter case.
    const inAnyCase = patterns.map((pattern) => fql.raw(String(pattern).replace(":*", ":~*")));
    return { hint: fql.or(...patterns, ...inAnyCase), fits: (row) => queryOf(row) === query };
  });
}

export function ofSeverity(severity: unknown): Criterion {
  const lowest = readSeverity(severity);
  return {
    hint: atLeast("vulnerability_severity", lowest),
    fits: (row) => rankOf(row.vulnerability_severity) >= rankOf(lowest),
  };
}

export const isRunning = (): Criterion => ({
  hint: fql.eq("container_running_status", true),
  fits: (row) => needed(row.started_containers, "started_containers") > 0,
});

export function foundSince(since: unknown): Criterion {
  if (!isValidDate(since)) throw invalid("since", "a valid Date");
  return { fits: (row) => needed(Date.parse(row.cve_first_seen ?? ""), "cve_first_seen") >= since.getTime() };
}

import { isOsPackage, type Package } from "../../world/model.js";
import type { Answer, Context, Handlers, Schemas } from "../context.js";
import {
  cachedRows,
  countOf,
  limitOf,
  type ListContext,
  matcherOf,
  paged,
  sortBy,
  sorted,
  sortKeyOf,
} from "../listing.js";
import { toPackage, toPackageV2 } from "./records.js";
import { allUsages, hasZeroDay, isFixable, merge, readers, sortKeys, type Usage } from "./usage.js";

type SearchContext = ListContext & Context<{ only_zero_day_affected?: boolean }>;

/** The matching packages, in order. */
function search(context: SearchContext): readonly Usage[] {
  const usages = allUsages(context).filter((usage) => !context.query.only_zero_day_affected || hasZeroDay(usage));
  return sorted(context, usages.filter(matcherOf(context, readers)), sortKeys);
}

/** A row for each vulnerability. A package without any keeps one row. */
function byVulnerability(usage: Usage): Usage[] {
  const rows = usage.package.vulnerabilities.map((vulnerability) => ({ ...usage, vulnerability }));
  return rows.length > 0 ? rows : [usage];
}

function rank(context: ListContext, scoreOf: (entry: Package) => number): Answer<Schemas["PackageRanking"][]> {
  const rows = cachedRows(context, () => {
    const scored = merge(search(context)).filter((usage) => scoreOf(usage.package) > 0);
    return sortBy(scored, (usage) => scoreOf(usage.package), "desc");
  });
  return paged(
    context,
    rows,
    ({ package: entry, images, runningImages }): Schemas["PackageRanking"] => ({
      package: entry.name,
      version: entry.version,
      packages_type: entry.type,
      vulnerabilities: scoreOf(entry),
      images: images.length,
      running_images: runningImages,
    }),
    (usage) => scoreOf(usage.package),
  );
}

const listPackages = (context: SearchContext): Answer<Schemas["Package"][]> =>
  paged(
    context,
    cachedRows(context, () => search(context)),
    toPackage,
    sortKeyOf(context, sortKeys),
  );

export const packageHandlers: Handlers = {
  ReadPackagesByImageCount(context) {
    const usages = merge(allUsages(context)).filter(matcherOf(context, readers));
    const buckets = sortBy(usages, (usage) => usage.images.length, "desc")
      .slice(0, limitOf(context))
      .map((usage): Schemas["Bucket"] => ({ label: usage.package.nameVersion, count: usage.images.length }));
    return { resources: [{ name: "packages_by_image_count", buckets }] };
  },

  ReadPackagesCountByZeroDay: (context) => ({ resources: [{ count: countOf(search(context), hasZeroDay) }] }),

  ReadPackagesByFixableVulnCount: (context) =>
    rank(context, (entry) => (isOsPackage(entry) ? 0 : countOf(entry.vulnerabilities, isFixable))),

  ReadPackagesByVulnCount: (context) => rank(context, (entry) => entry.vulnerabilities.length),

  ReadPackagesCombinedExport: listPackages,

  ReadPackagesCombined: listPackages,

  ReadPackagesCombinedV2: (context) =>
    paged(
      context,
      cachedRows(context, () => search(context).flatMap(byVulnerability)),
      toPackageV2,
      sortKeyOf(context, sortKeys),
    ),
};

import type { Readers } from "../fql/matcher.js";
import { PARENT } from "../world/fixtures.js";
import type { Image, Package, Vulnerability } from "../world/model.js";
import type { Answer, Context, Handlers, Schemas } from "./context.js";
import { isRunning } from "./image-fields.js";
import {
  cachedRows,
  countOf,
  groupBy,
  limitOf,
  type ListContext,
  matcherOf,
  narrow,
  paged,
  sortBy,
  sorted,
  sortKeyOf,
  type SortKeys,
} from "./listing.js";

/** One package in one customer's images, or one of its vulnerabilities there. */
interface Usage {
  cid: string;
  package: Package;
  images: Image[];
  runningImages: number;
  vulnerability?: Vulnerability;
}

type SearchContext = ListContext & Context<{ only_zero_day_affected?: boolean }>;

const vulnerabilitiesIn = (usage: Usage): Vulnerability[] =>
  usage.vulnerability ? [usage.vulnerability] : usage.package.vulnerabilities;
const isFixable = (found: Vulnerability): boolean => found.fixedIn !== undefined;
const hasZeroDay = (usage: Usage): boolean => vulnerabilitiesIn(usage).some((found) => found.isZeroDay);

const sortKeys: SortKeys<Usage> = {
  license: (usage) => usage.package.license,
  package_name_version: (usage) => usage.package.nameVersion,
  type: (usage) => usage.package.type,
  vulnerability_count: (usage) => usage.package.vulnerabilities.length,
};

const readers: Readers<Usage> = {
  ...sortKeys,
  ai_related: (usage) => usage.package.isAiRelated,
  cid: (usage) => usage.cid,
  container_id: (usage) => usage.images.flatMap((image) => image.containers.map((container) => container.id)),
  cveid: (usage) => vulnerabilitiesIn(usage).map((found) => found.cve),
  fix_status: (usage) => vulnerabilitiesIn(usage).map((found) => (isFixable(found) ? "Y" : "N")),
  image_digest: (usage) => usage.images.map((image) => image.digest),
  running_images: (usage) => usage.runningImages,
  severity: (usage) => vulnerabilitiesIn(usage).map((found) => found.severity),
};

function indexPackages(images: readonly Image[]): Usage[] {
  return [...groupBy(images, (image) => image.cid)].flatMap(([cid, owned]) => {
    const usages = new Map<Package, Usage>();
    for (const image of owned) {
      const running = Number(isRunning(image));
      for (const entry of image.packages) {
        const usage = usages.get(entry) ?? { cid, package: entry, images: [], runningImages: 0 };
        usages.set(entry, usage);
        usage.images.push(image);
        usage.runningImages += running;
      }
    }
    return [...usages.values()];
  });
}

function allUsages({ world, viewer }: Context): Usage[] {
  const toUsage = (entry: Package): Usage => ({ cid: PARENT.cid, package: entry, images: [], runningImages: 0 });
  return world.cached(["packages", viewer], () => [
    ...indexPackages(world.imagesOf(viewer)),
    ...(viewer === PARENT.cid ? world.loosePackages.map(toUsage) : []),
  ]);
}

/** A ranking has no customer column, so it adds up each package over the customers. */
function merge(usages: readonly Usage[]): Usage[] {
  return [...groupBy(usages, (usage) => usage.package)].map(([entry, parts]) => ({
    cid: "",
    package: entry,
    images: ([] as Image[]).concat(...parts.map((part) => part.images)),
    runningImages: parts.reduce((count, part) => count + part.runningImages, 0),
  }));
}

function search(context: SearchContext): readonly Usage[] {
  const usages = allUsages(context).filter(matcherOf(context, readers));
  return sorted(context, context.query.only_zero_day_affected ? usages.filter(hasZeroDay) : usages, sortKeys);
}

/** A row for each vulnerability. A package without any keeps one row. */
function expandPackages(context: SearchContext): Usage[] {
  const matches = matcherOf(context, readers);
  return search(context).flatMap((usage) => {
    const rows = usage.package.vulnerabilities.map((vulnerability) => ({ ...usage, vulnerability }));
    return rows.length > 0 ? narrow<Usage>(rows, matches) : [usage];
  });
}

function rank(context: ListContext, scoreOf: (entry: Package) => number): Answer {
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

const fixesOf = (found: Vulnerability | undefined): string[] =>
  found?.fixedIn ? [`${found.package.name} ${found.fixedIn}`] : [];

const commonFields = ({
  cid,
  package: entry,
  images,
  runningImages,
}: Usage): Schemas["Package"] & Schemas["PackageV2"] => ({
  package_name_version: entry.nameVersion,
  cid,
  type: entry.type,
  license: entry.license,
  ai_related: entry.isAiRelated,
  all_images: images.length,
  running_images: runningImages,
});

const toPackage = (usage: Usage): Schemas["Package"] => ({
  ...commonFields(usage),
  vulnerability_count: usage.package.vulnerabilities.length,
  vulnerabilities: usage.package.vulnerabilities.map((found) => ({
    cveid: found.cve,
    severity: found.severity,
    description: found.description,
    fix_resolution: fixesOf(found),
  })),
});

const toPackageV2 = (usage: Usage): Schemas["PackageV2"] => ({
  ...commonFields(usage),
  cveid: usage.vulnerability?.cve ?? "",
  severity: usage.vulnerability?.severity ?? "",
  vulnerability_description: usage.vulnerability?.description ?? "",
  fix_resolution: fixesOf(usage.vulnerability),
});

const listPackages = (context: SearchContext): Answer =>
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
      .map((usage) => ({ label: usage.package.nameVersion, count: usage.images.length }));
    return { resources: [{ name: "packages_by_image_count", buckets }] };
  },

  ReadPackagesCountByZeroDay: (context) => ({ resources: [{ count: countOf(search(context), hasZeroDay) }] }),

  ReadPackagesByFixableVulnCount: (context) =>
    rank(context, (entry) => (entry.type === "OS" ? 0 : countOf(entry.vulnerabilities, isFixable))),

  ReadPackagesByVulnCount: (context) => rank(context, (entry) => entry.vulnerabilities.length),

  ReadPackagesCombinedExport: listPackages,

  ReadPackagesCombined: listPackages,

  ReadPackagesCombinedV2: (context) =>
    paged(
      context,
      cachedRows(context, () => expandPackages(context)),
      toPackageV2,
      sortKeyOf(context, sortKeys),
    ),
};

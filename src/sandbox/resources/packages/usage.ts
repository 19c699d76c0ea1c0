// Which customers' images hold each package, and how those rows are filtered and sorted.
import { groupBy } from "../../../util/collections.js";
import type { Readers } from "../../fql/matcher.js";
import { PARENT } from "../../world/fixtures.js";
import type { Image, Package, Vulnerability } from "../../world/model.js";
import type { Context } from "../context.js";
import { isRunning } from "../images/fields.js";
import type { SortKeys } from "../listing.js";

/** One package in one customer's images, or one of its vulnerabilities there. */
export interface Usage {
  cid: string;
  package: Package;
  images: Image[];
  runningImages: number;
  vulnerability?: Vulnerability;
}

export const isFixable = (found: Vulnerability): boolean => found.fixedIn !== undefined;
export const hasZeroDay = (usage: Usage): boolean => usage.package.vulnerabilities.some((found) => found.isZeroDay);

export const sortKeys: SortKeys<Usage> = {
  license: (usage) => usage.package.license,
  package_name_version: (usage) => usage.package.nameVersion,
  type: (usage) => usage.package.type,
  vulnerability_count: (usage) => usage.package.vulnerabilities.length,
};

export const readers: Readers<Usage> = {
  ...sortKeys,
  ai_related: (usage) => usage.package.isAiRelated,
  cid: (usage) => usage.cid,
  container_id: (usage) => usage.images.flatMap((image) => image.containers.map((container) => container.id)),
  cveid: (usage) => usage.package.vulnerabilities.map((found) => found.cve),
  fix_status: (usage) => usage.package.vulnerabilities.map((found) => (isFixable(found) ? "Y" : "N")),
  image_digest: (usage) => usage.images.map((image) => image.digest),
  running_images: (usage) => usage.runningImages,
  severity: (usage) => usage.package.vulnerabilities.map((found) => found.severity),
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

export function allUsages({ world, viewer }: Context): Usage[] {
  const toUsage = (entry: Package): Usage => ({ cid: PARENT.cid, package: entry, images: [], runningImages: 0 });
  return world.cached(["packages", viewer], () => [
    ...indexPackages(world.imagesOf(viewer)),
    ...(viewer === PARENT.cid ? world.loosePackages.map(toUsage) : []),
  ]);
}

/** A ranking has no customer column, so it adds up each package over the customers. */
export function merge(usages: readonly Usage[]): Usage[] {
  return [...groupBy(usages, (usage) => usage.package)].map(([entry, parts]) => ({
    cid: "",
    package: entry,
    images: ([] as Image[]).concat(...parts.map((part) => part.images)),
    runningImages: parts.reduce((count, part) => count + part.runningImages, 0),
  }));
}

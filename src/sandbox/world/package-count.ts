// Brings the package lists to the length that the `packages` option asks for. They have a row for each customer's package.
import type { Image, Package } from "./model.js";
import { type Random, times } from "./random.js";
import { vulnerabilitiesOf } from "./seed-images.js";
import { createFurtherPackage } from "./seed-packages.js";

/** Takes packages out of the images, or spreads further ones over them. Returns those further ones. */
export function fitPackageCount(random: Random, images: Image[], count: number, epoch: number): Package[] {
  const rows = new Set<string>();
  const hasRoom = (row: string): boolean => (rows.size < count ? rows.add(row) : rows).has(row);
  const kept = images.map(({ cid, packages }) => packages.filter((entry) => hasRoom(cid + entry.nameVersion)));

  const further = times(count - rows.size, (number) => createFurtherPackage(random, number, epoch));
  further.forEach((entry, number) => kept[number % images.length]?.push(entry));
  images.forEach((image, index) => {
    image.packages = kept[index] ?? [];
    image.vulnerabilities = vulnerabilitiesOf(image.packages);
  });
  return further;
}

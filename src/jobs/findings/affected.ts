// Which images have any of many CVEs or digests, and which of those are running.
import { type Client, fql, type ImageExportRow } from "../../index.js";
import { inBatches } from "./batches.js";
import { bare, DIGEST_FIELDS } from "./digests.js";
import { inParallel } from "../../util/parallel.js";

const SEARCHES_AT_ONCE = 8;

type Field = "cve_id" | (typeof DIGEST_FIELDS)[number];
type ImageName = Pick<ImageExportRow, "cid" | "registry" | "repository" | "tag" | "image_id" | "image_digest">;

/** `matches` are those of the values that the image has. */
export type AffectedImage = ImageName & { running: boolean; matches: string[] };

export async function findAffectedImages(
  client: Client,
  { cves, digests }: { cves: string[]; digests: string[] },
  onProgress?: (done: number, total: number) => void,
): Promise<AffectedImage[]> {
  const affected = new Map<string, AffectedImage>();
  /** The one entry of a row's image, however many rows and batches lead to it. */
  function entryFor({ cid, registry, repository, tag, image_id, image_digest }: ImageExportRow): AffectedImage {
    const image = { cid, registry, repository, tag, image_id, image_digest };
    const key = JSON.stringify(image);
    const entry = affected.get(key) ?? { ...image, running: false, matches: [] };
    affected.set(key, entry);
    return entry;
  }

  async function search(field: Field, batch: string[]): Promise<void> {
    const rows = client.images.ReadCombinedImagesExport;
    const filter = fql.in(field, batch);
    const wanted = new Map(batch.map((value) => [bare(value), value]));
    let isAnyFound = false;
    // Only a row for each vulnerability shows which of the batch's CVEs an image has.
    for await (const row of rows.paginate({ filter, expand_vulnerabilities: field === "cve_id" })) {
      isAnyFound = true;
      const { matches } = entryFor(row);
      const value = wanted.get(bare(row[field]));
      if (value) matches.push(value);
    }
    const running = fql.and(filter, fql.eq("container_running_status", true));
    if (isAnyFound) for await (const row of rows.paginate({ filter: running })) entryFor(row).running = true;
  }

  const batchesOf = (field: Field): [Field, string[]][] =>
    inBatches(field === "cve_id" ? cves : digests).map((batch) => [field, batch]);
  const searches = (["cve_id", ...DIGEST_FIELDS] as const).flatMap(batchesOf);
  let done = 0;
  await inParallel(searches, SEARCHES_AT_ONCE, (each) =>
    search(...each).then(() => onProgress?.(++done, searches.length)),
  );
  const images = [...affected.keys()].sort().flatMap((key) => affected.get(key) ?? []);
  return images.map((image) => ({ ...image, matches: [...new Set(image.matches)].sort() }));
}

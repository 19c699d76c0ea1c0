// Which images have any of many CVEs or digests, and which of those are running.
import { type Client, type Filter, fql, type ImageExportRow, type RequestOptions } from "../../index.js";
import { groupBy, sortedBy } from "../../util/collections.js";
import { inParallel } from "../../util/parallel.js";
import { checkNames, invalid, readTexts } from "../options.js";
import { inBatches } from "./batches.js";
import { isRunning, ofCves } from "./criteria.js";
import { CHARACTERS_FOR_DIGESTS, digestFilter, readDigest } from "./digests.js";
import { findImages } from "./images.js";
import { type Criterion, isRowOf, readRows, type RowQuery } from "./rows.js";

const SEARCHES_AT_ONCE = 8;

/** An image is affected if it has any of these values. There must be at least one. */
export interface SearchOptions extends Pick<RequestOptions, "signal"> {
  cves?: readonly string[] | undefined;
  /** Each an image's own digest, that of its index or its ID, alone or as `IMAGE@sha256:…`. */
  digests?: readonly string[] | undefined;
  /** Called as each batch of values has been searched. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

type ImageName = Pick<ImageExportRow, "cid" | "registry" | "repository" | "tag" | "image_id" | "image_digest">;

/** An image under one of its tags. */
export interface AffectedImage extends ImageName {
  running: boolean;
  /** The values that it has: CVE IDs in upper case, and digests as 64 hex digits. */
  matches: string[];
}

function nameOf({ cid, registry, repository, tag, image_id, image_digest }: ImageName): ImageName {
  return { cid, registry, repository, tag, image_id, image_digest };
}

const keyOf = (image: ImageName): string => JSON.stringify(nameOf(image));

async function allRows(client: Client, query: RowQuery, options: RequestOptions): Promise<ImageExportRow[]> {
  const rows: ImageExportRow[] = [];
  for await (const page of readRows(client, query, options)) rows.push(...page);
  return rows;
}

async function searchCves(client: Client, batch: Criterion, options: RequestOptions): Promise<AffectedImage[]> {
  const found: AffectedImage[] = [];
  // Only a row for each vulnerability shows which of the batch's CVEs an image has.
  for await (const rows of readRows(client, { kind: "vulnerabilities", criteria: [batch] }, options))
    found.push(...rows.map((row) => ({ ...nameOf(row), running: false, matches: [row.cve_id?.toUpperCase() ?? ""] })));
  return withRunning(found, batch.hint, (filter) => allRows(client, { filter }, options));
}

/** Either list can lag behind the other, so an image that is in one of them counts. */
async function searchDigests(client: Client, batch: string[], options: RequestOptions): Promise<AffectedImage[]> {
  const images = await findImages(client, batch, options);
  const rows = await allRows(client, { filter: digestFilter(batch) }, options);
  const found = [...rows, ...images]
    .map((row) => ({ ...nameOf(row), running: false, matches: batch.filter((digest) => isRowOf(row, digest, images)) }))
    .filter(({ matches }) => matches.length > 0);
  return withRunning(found, digestFilter(batch), async (filter) => [
    ...(await allRows(client, { filter }, options)),
    ...(await client.images.GetCombinedImages.paginate({ filter }, options).toArray()),
  ]);
}

/** A record may leave out its count of running containers, so the service is asked. */
async function withRunning(
  found: AffectedImage[],
  filter: Filter | undefined,
  list: (filter: Filter) => Promise<ImageName[]>,
): Promise<AffectedImage[]> {
  const running = new Set(found.length > 0 ? (await list(fql.and(filter, isRunning().hint))).map(keyOf) : []);
  return found.map((image) => ({ ...image, running: running.has(keyOf(image)) }));
}

const isGiven = (values: unknown): boolean => values !== undefined && !(Array.isArray(values) && values.length === 0);

/** Finds every image that has one of any number of CVEs or digests, and says whether it is running. */
export async function findAffectedImages(client: Client, given: SearchOptions): Promise<AffectedImage[]> {
  checkNames(given, ["cves", "digests", "onProgress", "signal"]);
  const options = { signal: given.signal };
  const digests = isGiven(given.digests) ? readTexts("digests", given.digests, readDigest) : [];
  const searches = [
    ...(isGiven(given.cves) ? ofCves(given.cves) : []).map((batch) => () => searchCves(client, batch, options)),
    ...inBatches(digests, CHARACTERS_FOR_DIGESTS).map((batch) => () => searchDigests(client, batch, options)),
  ];
  // An empty answer would look like a clean one.
  if (searches.length === 0) throw invalid("cves or digests", "given at least one value");

  let done = 0;
  const found = await inParallel(searches, SEARCHES_AT_ONCE, (search) =>
    search().finally(() => given.onProgress?.(++done, searches.length)),
  );
  return sortedBy([...groupBy(found.flat(), keyOf)], ([key]) => key).map(([, parts]) => ({
    ...parts[0],
    running: parts.some(({ running }) => running),
    matches: [...new Set(parts.flatMap(({ matches }) => matches))].sort(),
  }));
}

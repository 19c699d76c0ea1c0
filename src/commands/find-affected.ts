// Prints a line of JSON for each image that has one of a file's CVEs or digests, and says whether it is running.
// Usage: find-affected.ts <file> [--encoding <name>] [--sandbox] > affected.jsonl
import { type Client, fql, type ImageExportRow } from "../index.js";
import { parseArgs } from "node:util";
import { connect, print, SANDBOX_FLAG, stop, stopOnError } from "../../docs/examples/connect.js";
import { readValues } from "./readers/incident.js";
import { ENCODING_FLAG, readText } from "./shell/text-file.js";

/** This leaves room, within a URL of 8 kB, for the path and for what a paginator adds. */
const BATCH_CHARACTERS = 6000;
/** In a URL, each value also takes two quotes and a comma. */
const PUNCTUATION = "%27%27%2C".length;

/** A digest can name one image, the index of an image for several architectures, or an image's ID. */
const DIGEST_FIELDS = ["image_digest", "index_digest", "image_id"] as const;
type Field = "cve_id" | (typeof DIGEST_FIELDS)[number];

interface Affected extends Pick<
  ImageExportRow,
  "cid" | "registry" | "repository" | "tag" | "image_id" | "image_digest"
> {
  running: boolean;
  /** The file's values that this image has. */
  matches: Set<string>;
}

function* inBatches(values: string[]): Generator<string[]> {
  const longest = values.reduce((length, value) => Math.max(length, value.length), 0);
  const size = Math.floor(BATCH_CHARACTERS / (longest + PUNCTUATION));
  for (let start = 0; start < values.length; start += size) yield values.slice(start, start + size);
}

/** The one entry of a row's image, however many rows and batches lead to it. */
function entryFor(affected: Map<string, Affected>, row: ImageExportRow): Affected {
  const { cid, registry, repository, tag, image_id, image_digest } = row;
  const image = { cid, registry, repository, tag, image_id, image_digest };
  const key = JSON.stringify(image);
  const entry = affected.get(key) ?? { ...image, running: false, matches: new Set() };
  affected.set(key, entry);
  return entry;
}

async function search(client: Client, affected: Map<string, Affected>, field: Field, batch: string[]): Promise<void> {
  const rows = client.images.ReadCombinedImagesExport;
  const filter = fql.in(field, batch);
  const wanted = new Map(batch.map((value) => [value.toLowerCase(), value]));

  let isAnyFound = false;
  // Only a row for each vulnerability shows which of the batch's CVEs an image has.
  for await (const row of rows.paginate({ filter, expand_vulnerabilities: field === "cve_id" })) {
    isAnyFound = true;
    const { matches } = entryFor(affected, row);
    const value = wanted.get(row[field]?.toLowerCase().replace(/^sha256:/, "") ?? "");
    if (value) matches.add(value);
  }
  if (!isAnyFound) return;
  for await (const row of rows.paginate({ filter: fql.and(filter, fql.eq("container_running_status", true)) })) {
    entryFor(affected, row).running = true;
  }
}

async function findAffected(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { ...SANDBOX_FLAG, ...ENCODING_FLAG } });
  const [path, ...others] = positionals;
  if (!path || others.length > 0) stop("Usage: find-affected.ts <file> [--encoding <name>] [--sandbox]");
  const { cves, digests, unsearched } = readValues(readText(path, values.encoding));
  const { client } = connect(values.sandbox);

  const affected = new Map<string, Affected>();
  const searchAll = (field: Field, values: string[]): Promise<void>[] =>
    [...inBatches(values)].map((batch) => search(client, affected, field, batch));
  await Promise.all([...searchAll("cve_id", cves), ...DIGEST_FIELDS.flatMap((field) => searchAll(field, digests))]);

  const images = [...affected.keys()].sort().flatMap((key) => affected.get(key) ?? []);
  await print(images.map((image) => `${JSON.stringify({ ...image, matches: [...image.matches].sort() })}\n`).join(""));

  const matched = new Set(images.flatMap(({ matches }) => [...matches]));
  const searched = [...cves, ...digests];
  for (const value of searched.filter((each) => !matched.has(each))) console.error(`No image has ${value}`);
  const running = images.filter((image) => image.running).length;
  console.error(`Values searched: ${searched.length}. Affected images: ${images.length}. Running: ${running}.`);
  for (const line of unsearched) console.error(`NOT SEARCHED: ${line}`);
  if (searched.length === 0) console.error(`${path} has no CVE ID or digest.`);
  if (searched.length === 0 || unsearched.length > 0) process.exitCode = 2;
}

findAffected().catch(stopOnError);

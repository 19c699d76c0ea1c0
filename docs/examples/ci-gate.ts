// Exits with 0 if an image has no critical vulnerability, with 1 if it has one, and with 2 if that cannot be told.
// Usage: ci-gate.ts <registry> <repository> <tag> [digest]
import { fql, type Image } from "container-security-client";
import { connect, stop, stopOnError } from "./connect.js";

const given = process.argv.slice(2);
if (given.length > 0 && (given.length < 3 || given.length > 4 || given.includes(""))) {
  stop("Usage: ci-gate.ts <registry> <repository> <tag> [digest]. No argument may be empty.");
}
const [registry = "registry.example.com", repository = "shop/checkout", tag = "1.4.2", digest] = given;
const name = `${repository}:${tag}`;

const { client } = connect();
// `in` matches exactly, where `eq` may read a * as a wildcard.
const hasName = fql.and(fql.in("registry", [registry]), fql.in("repository", [repository]), fql.in("tag", [tag]));

const isCritical = (severity?: string): boolean => severity?.toLowerCase() === "critical";
const bare = (text?: string): string | undefined => text?.toLowerCase().replace(/^sha256:/, "");

/** A tag that is pushed again names a new image, and the old one stays listed. This keeps the latest of each kind. */
function latestPushes(images: Image[]): Image[] {
  const timeOf = (image: Image): number => Date.parse(image.first_seen ?? "");
  const replaces = (newer: Image, older: Image): boolean =>
    newer.cid === older.cid && newer.architecture === older.architecture && timeOf(newer) > timeOf(older);
  return images.filter((image) => !images.some((other) => replaces(other, image)));
}

async function findCritical(image: Image): Promise<string[]> {
  const filter = fql.and(hasName, fql.in("image_id", [image.image_id]));
  const rows = await client.images.ReadCombinedImagesExport.paginate({
    filter,
    expand_vulnerabilities: true,
  }).toArray();
  const found = rows
    .filter((row) => row.image_id === image.image_id && isCritical(row.vulnerability_severity))
    .map((row) => `${row.cve_id} in ${row.package_name_version}`);
  // The image's own record is a second witness, in case the export lags behind it.
  return found.length === 0 && isCritical(image.highest_vulnerability_severity) ? ["(not yet itemised)"] : found;
}

async function gate(): Promise<void> {
  const listed = await client.images.GetCombinedImages.paginate({ filter: hasName }).toArray();
  const named = listed.filter(
    (image) => image.registry === registry && image.repository === repository && image.tag === tag,
  );
  const images = digest
    ? named.filter((image) => [bare(image.image_digest), bare(image.index_digest)].includes(bare(digest)))
    : latestPushes(named);
  // An image that nobody has looked at must not pass as a clean one.
  if (images.length === 0) stop(`${name} has not been assessed${digest ? " with that digest" : ""}.`);

  const critical = new Set((await Promise.all(images.map(findCritical))).flat());
  console.log(`Critical vulnerabilities in ${name}: ${critical.size}`);
  for (const finding of critical) console.log(`  ${finding}`);
  process.exitCode = critical.size > 0 ? 1 : 0;
}

await gate().catch(stopOnError);

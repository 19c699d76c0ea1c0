// Exits with 0 if an image has no critical vulnerability, with 1 if it has one, and with 2 if that cannot be told.
// Usage: ci-gate.ts <registry> <repository> <tag> [digest]
import { type Client, fql, type Image } from "container-security-client";
import { connect, messageOf, stop, stopOnError } from "./connect.js";

const given = process.argv.slice(2);
if (given.length > 0 && (given.length < 3 || given.length > 4 || given.includes(""))) {
  stop("Usage: ci-gate.ts <registry> <repository> <tag> [digest]. No argument may be empty.");
}
const [registry = "registry.example.com", repository = "shop/checkout", tag = "1.4.2", digest] = given;
const name = `${repository}:${tag}`;

// `in` matches exactly, where `eq` may read a * as a wildcard. The registry has several forms, so it is compared here.
const hasName = fql.and(fql.in("repository", [repository]), fql.in("tag", [tag]));
const hasCritical = fql.and(hasName, fql.eq("vulnerability_severity", "Critical"));

const isCritical = (severity?: string): boolean => severity?.toLowerCase() === "critical";
const bare = (text?: string): string | undefined => text?.toLowerCase().replace(/^sha256:/, "");

/** The service can write `hub.example.com` as `https://hub.example.com (team)`. */
const hostOf = (text = ""): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\//, "")
    .replace(/\/?( ?\(.*\))?$/, "");

/** A tag that is pushed again names a new image, and the old one stays listed. This keeps the latest of each kind. */
function latestPushes(images: Image[]): Image[] {
  const timeOf = (image: Image): number => Date.parse(image.first_seen ?? "");
  const replaces = (newer: Image, older: Image): boolean =>
    newer.cid === older.cid && newer.architecture === older.architecture && timeOf(newer) > timeOf(older);
  return images.filter((image) => !images.some((other) => replaces(other, image)));
}

async function findImages(client: Client): Promise<Image[]> {
  const listed = await client.images.GetCombinedImages.paginate({ filter: hasName }).toArray();
  const named = listed.filter(
    (image) => hostOf(image.registry) === hostOf(registry) && image.repository === repository && image.tag === tag,
  );
  return digest
    ? named.filter((image) => [bare(image.image_digest), bare(image.index_digest)].includes(bare(digest)))
    : latestPushes(named);
}

/** A pass needs two witnesses: the images' own records, and a filter that finds none of them. */
async function anyIsCritical(client: Client, images: Image[]): Promise<boolean> {
  if (images.some((image) => isCritical(image.highest_vulnerability_severity))) return true;
  const flagged = await client.images.GetCombinedImages.paginate({ filter: hasCritical }).toArray();
  return flagged.some(({ image_id }) => images.some((image) => image.image_id === image_id));
}

async function listFindings(client: Client, images: Image[]): Promise<string[]> {
  const ids = images.map((image) => image.image_id);
  const filter = fql.and(hasCritical, fql.in("image_id", ids));
  const rows = await client.images.ReadCombinedImagesExport.paginate({
    filter,
    expand_vulnerabilities: true,
  }).toArray();
  const critical = rows.filter((row) => ids.includes(row.image_id) && isCritical(row.vulnerability_severity));
  return [...new Set(critical.map((row) => `${row.cve_id} in ${row.package_name_version}`))];
}

async function gate(): Promise<void> {
  const { client } = connect();
  const images = await findImages(client);
  // An image that nobody has looked at must not pass as a clean one.
  if (images.length === 0) stop(`${name} has not been assessed${digest ? " with that digest" : ""}.`);
  if (!(await anyIsCritical(client, images))) return console.log(`Critical vulnerabilities in ${name}: 0`);

  // The verdict is known, and the rest only adds detail.
  process.exitCode = 1;
  const findings = await listFindings(client, images).catch((error: unknown) => {
    console.error(`The findings could not be listed. ${messageOf(error)}`);
    return [];
  });
  console.log(`Critical vulnerabilities in ${name}: ${findings.length || "at least 1"}`);
  for (const finding of findings) console.log(`  ${finding}`);
}

gate().catch(stopOnError);

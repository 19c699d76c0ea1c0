// The service does not say which platforms an index has, so the caller must, and the gate waits for each.
import type { Image } from "../../index.js";
import { distinct } from "../../util/collections.js";
import { bare } from "../findings/digests.js";
import { errorFor, type ImageProblem } from "../findings/assessment.js";
import { invalid } from "../options.js";

const OTHER_NAMES: Record<string, string> = { x86_64: "amd64", aarch64: "arm64" };

/** From `linux/arm64/v8` or `arm64`. A record has only the architecture. */
function architectureOf(platform = ""): string {
  const [first = "", second] = platform.toLowerCase().split("/");
  const architecture = second && !/^v\d/.test(second) ? second : first;
  return Object.hasOwn(OTHER_NAMES, architecture) ? (OTHER_NAMES[architecture] ?? "") : architecture;
}

export function readPlatform(platform: string): string {
  if (/^\w+(\/\w+){0,2}$/.test(platform)) return platform.toLowerCase();
  throw invalid("Each platform", "written like linux/amd64");
}

/** One image can have a record under each of its tags. */
const architecturesOf = (images: Image[]): string[] =>
  distinct(images, (image) => image.image_digest ?? image.image_id).map((image) => architectureOf(image.architecture));

const listOf = (architectures: string[]): string => architectures.map((each) => each || "one with no name").join(", ");

/** Each platform needs an image of its own, since linux/arm/v6 and linux/arm/v7 share an architecture. */
function lacking(platforms: string[], seen: string[]): string {
  const countOf = (architectures: string[], platform: string): number =>
    architectures.filter((each) => each === architectureOf(platform)).length;
  const wanted = platforms.map(architectureOf);
  return platforms.filter((each) => countOf(seen, each) < countOf(wanted, each)).join(", ");
}

export function checkIndex(digest: string, images: Image[], platforms: string[] | undefined): void {
  if (!images.some(({ index_digest }) => bare(index_digest) === digest)) return;
  const seen = architecturesOf(images);
  const soFar = `So far, the service has ${listOf(seen)}.`;
  if (!platforms) {
    const reason = `sha256:${digest} is an index, so all of its platforms must be named. ${soFar}`;
    throw errorFor({ digest, kind: "index", reason }, false);
  }
  const missing = lacking(platforms, seen);
  const reason = `sha256:${digest} has not been assessed for ${missing}. ${soFar}`;
  if (missing) throw errorFor({ digest, kind: "other", reason }, true);
}

/** The digest of one platform's own image says nothing about the others. */
export function unjudgedPlatforms(images: Image[], platforms: string[] = []): ImageProblem[] {
  const seen = architecturesOf(images);
  const missing = lacking(platforms, seen);
  const reason = `No image for ${missing} was judged, since the digests lead only to ${listOf([...new Set(seen)])}. Give the digest of the index, or one for each platform.`;
  return missing ? [{ digest: null, kind: "other", reason }] : [];
}

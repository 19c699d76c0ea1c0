// The service does not say which platforms an index has, so the caller must, and the gate waits for each.
import type { Image } from "../../index.js";
import { bare } from "../findings/digests.js";
import { AssessmentError } from "../findings/assessment.js";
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

export function checkPlatforms(digest: string, images: Image[], platforms: string[] | undefined): void {
  if (!images.some(({ index_digest }) => bare(index_digest) === digest)) return;
  // One image can have a record under each of its tags.
  const seen = [
    ...new Map(
      images.map((image) => [image.image_digest ?? image.image_id, architectureOf(image.architecture)]),
    ).values(),
  ];
  const soFar = `So far, the service has ${seen.map((each) => each || "one with no name").join(", ")}.`;
  if (!platforms) {
    throw new AssessmentError(
      `sha256:${digest} is an index, so name all of its platforms, as in --platform linux/amd64,linux/arm64. ${soFar}`,
    );
  }
  // Each platform needs an image of its own, since linux/arm/v6 and linux/arm/v7 share an architecture.
  const countOf = (architectures: string[], wanted: string): number =>
    architectures.filter((each) => each === wanted).length;
  const wanted = platforms.map(architectureOf);
  const missing = platforms.filter(
    (each) => countOf(seen, architectureOf(each)) < countOf(wanted, architectureOf(each)),
  );
  if (missing.length > 0)
    throw new AssessmentError(`sha256:${digest} has not been assessed for ${missing.join(", ")}. ${soFar}`, true);
}

// The first of two witnesses: an image's own record. The other is its rows in the export, and either can lag.
import type { Client, Image, RequestOptions } from "../../index.js";
import { sortedBy } from "../../util/collections.js";
import { AssessmentError, errorFor, type ImageProblem } from "./assessment.js";
import { bare, digestFilter, hasDigest } from "./digests.js";

/** Enough to hide the service's delay, and few enough to leave its rate limit to others. */
export const DIGESTS_AT_ONCE = 16;

type Place = { [Field in "cid" | "registry" | "repository" | "tag" | "image_digest"]?: string | null | undefined };

/** The same for an image under each of its tags. */
export const imageKey = ({ cid, image_digest }: Place): string => `${cid || ""} ${bare(image_digest)}`;

/** An image under one of its tags. */
export const tagKey = (place: Place): string =>
  [place.registry, place.repository, place.tag, imageKey(place)].join("\n");

/** An index lists its attestations beside its images, with the architecture `unknown`. */
const isAttestation = ({ index_digest, architecture, vulnerabilities, detections }: Image): boolean =>
  Boolean(index_digest) && architecture?.toLowerCase() === "unknown" && !vulnerabilities && !detections;

/** Every image whose digest, index digest or ID is one of these. */
export async function findImages(client: Client, digests: string[], options: RequestOptions): Promise<Image[]> {
  const images = await client.images.GetCombinedImages.paginate({ filter: digestFilter(digests) }, options).toArray();
  // To pass over it would be unsafe, since it may be the right image with a field missing.
  if (!images.every((image) => digests.some((digest) => hasDigest(image, digest))))
    throw new AssessmentError("The service gave an image that was not asked for.");
  return sortedBy(
    images.filter((image) => !isAttestation(image)),
    tagKey,
  );
}

/** No field says that an assessment is done, so this goes by its counts. */
export function checkAssessed(digest: string, images: Image[], allowEmpty = false): void {
  const notYet = (kind: ImageProblem["kind"], why: string): AssessmentError =>
    errorFor({ digest, kind, reason: `sha256:${digest} has not been assessed${why}.` }, true);
  if (images.length === 0) throw notYet("no-record", "");
  if (images.some(({ vulnerabilities }) => typeof vulnerabilities !== "number"))
    throw notYet("other", ": its record has no counts");
  if (!allowEmpty && images.some(({ packages }) => !packages))
    throw notYet("no-packages", ", or has no packages at all");
}

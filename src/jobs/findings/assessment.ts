// Finds what the service knows of a digest.
import {
  type Client,
  ContainerSecurityError,
  type Image,
  type ImageExportRow,
  type RequestOptions,
} from "../../index.js";
import { bare, digestFilter, hasDigest } from "./digests.js";

/** What the service says of an image is not enough to answer the question. */
export class AssessmentError extends ContainerSecurityError {
  override readonly name = "AssessmentError";

  constructor(
    message: string,
    /** Whether asking again later may help, as when the image has not been assessed yet. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

/** An index lists its attestations beside its images, with the architecture `unknown`. */
const isAttestation = ({ index_digest, architecture, vulnerabilities, detections }: Image): boolean =>
  Boolean(index_digest) && architecture?.toLowerCase() === "unknown" && !vulnerabilities && !detections;

/** Every image whose digest, index digest or ID this is. */
export async function findImages(client: Client, digest: string, options: RequestOptions): Promise<Image[]> {
  const images: Image[] = [];
  for await (const image of client.images.GetCombinedImages.paginate({ filter: digestFilter(digest) }, options)) {
    // To pass over it would be unsafe, since it may be the right image with a field missing.
    if (!hasDigest(image, digest))
      throw new AssessmentError(`Asked for sha256:${digest}, the service gave another image.`);
    if (!isAttestation(image)) images.push(image);
  }
  return images;
}

/** No field says that an assessment is done, so this goes by its counts. */
export function checkAssessed(digest: string, images: Image[], allowEmpty = false): void {
  const notYet = (why: string): AssessmentError =>
    new AssessmentError(`sha256:${digest} has not been assessed${why}.`, true);
  if (images.length === 0) throw notYet("");
  if (images.some(({ vulnerabilities }) => typeof vulnerabilities !== "number"))
    throw notYet(": its record has no counts");
  if (!allowEmpty && images.some(({ packages }) => !packages)) throw notYet(", or has no packages at all");
}

/** Whether a row of the export is about a digest, by its own fields or by those of that digest's images. */
export function isRowOf(row: ImageExportRow, digest: string, images: Image[]): boolean {
  if (hasDigest(row, digest)) return true;
  if (!row.image_digest) throw new AssessmentError("The service gave a finding with no image_digest.");
  return images.some((image) => bare(image.image_digest) === bare(row.image_digest));
}

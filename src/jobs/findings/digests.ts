// The digests by which people name an image.
import { writeDigest } from "../../client/util/formats.js";
import { type Filter, fql, type ImageExportRow, ValidationError } from "../../index.js";

/** A build reports the digest of an image or of an index, and a pod may report the image's ID. */
const DIGEST_FIELDS = ["image_digest", "index_digest", "image_id"] as const;

type WithDigests = Partial<Pick<ImageExportRow, (typeof DIGEST_FIELDS)[number]>>;

export const bare = (digest: string | null | undefined): string => writeDigest(digest ?? "");

export function readDigest(reference: string): string {
  if (/^[\da-f]{64}$/.test(bare(reference))) return bare(reference);
  throw new ValidationError(
    "An image must be named by a whole SHA-256, alone or as IMAGE@sha256:…, since a tag can still lead to an older " +
      "image. To get it, run: docker inspect --format '{{index .RepoDigests 0}}' IMAGE",
    { parameter: "digests", expected: "whole SHA-256 digests" },
  );
}

export const hasDigest = (record: WithDigests, digest: string): boolean =>
  DIGEST_FIELDS.some((field) => bare(record[field]) === digest);

/** A filter has each digest four times, and must still fit into a URL. */
export const CHARACTERS_FOR_DIGESTS = 1500;

/** No real `index_digest` has been seen, so this asks for it with its prefix too. A digest is hex, and so safe as raw text. */
export function digestFilter(digests: string[]): Filter {
  const prefixed = digests.map((digest) => `'sha256:${digest}'`).join();
  const [only] = digests.length === 1 ? digests : [];
  return fql.or(
    ...DIGEST_FIELDS.map((field) => (only ? fql.eq(field, only) : fql.in(field, digests))),
    fql.raw(`index_digest:${only ? prefixed : `[${prefixed}]`}`),
  );
}

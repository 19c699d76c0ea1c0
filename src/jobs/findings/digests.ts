// The digests by which people name an image.
import { type Filter, fql, type ImageExportRow, ValidationError } from "../../index.js";

/** A build reports the digest of an image or of an index, and a pod may report the image's ID. */
export const DIGEST_FIELDS = ["image_digest", "index_digest", "image_id"] as const;

export type WithDigests = Partial<Pick<ImageExportRow, (typeof DIGEST_FIELDS)[number]>>;

export const bare = (digest: string | null | undefined): string => (digest ?? "").toLowerCase().replace(/^sha256:/, "");

export function readDigest(reference: string): string {
  const digest = /^(?:[^\s,@]*@|[\w-]+:\/\/)?(?:sha256:)?([\da-f]{64})$/i.exec(reference)?.[1];
  if (digest) return digest.toLowerCase();
  throw new ValidationError(
    "An image must be named by a whole SHA-256, alone or as IMAGE@sha256:…, since a tag can still lead to an older " +
      "image. To get it, run: docker inspect --format '{{index .RepoDigests 0}}' IMAGE",
    { parameter: "digests", expected: "whole SHA-256 digests" },
  );
}

export const hasDigest = (record: WithDigests, digest: string): boolean =>
  DIGEST_FIELDS.some((field) => bare(record[field]) === digest);

/** No real `index_digest` has been seen, so this asks for it with its prefix too. `digest` is hex, and so safe as raw text. */
export const digestFilter = (digest: string): Filter =>
  fql.or(...DIGEST_FIELDS.map((field) => fql.eq(field, digest)), fql.raw(`index_digest:'sha256:${digest}'`));

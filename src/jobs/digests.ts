import type { ImageExportRow } from "../index.js";

/** A build reports the digest of an image or of an index, and a pod may report the image's ID. */
export const DIGEST_FIELDS = ["image_digest", "index_digest", "image_id"] as const;

export type WithDigests = Partial<Pick<ImageExportRow, (typeof DIGEST_FIELDS)[number]>>;

export const bare = (digest: string | undefined): string => (digest ?? "").toLowerCase().replace(/^sha256:/, "");

// The one reader of the export's rows, for the findings, the gate and the search.
import { type Client, type Filter, fql, type Image, type ImageExportRow, type RequestOptions } from "../../index.js";
import { distinct, groupBy, sortedBy } from "../../util/collections.js";
import { AssessmentError, errorFor } from "./assessment.js";
import { bare, digestFilter, hasDigest } from "./digests.js";
import { imageKey, tagKey } from "./images.js";
import { NO_FINDING, rankOf } from "./severity.js";

/** The vendor allows 20 in a filter, and the paginator adds its own to go past 10,000 rows. */
const MOST_CONDITIONS = 18;
/** One image's rows cannot be read past 10,000, and an image can have more rows than its record counts. */
const MOST_ROWS_FOR_ALL_TAGS = 5000;

/** Where the two lists keep each kind of finding. */
export const KINDS = {
  vulnerabilities: {
    expand: "expand_vulnerabilities",
    name: "cve_id",
    severity: "vulnerability_severity",
    worst: "highest_vulnerability_severity",
  },
  detections: {
    expand: "expand_detections",
    name: "detection_name",
    severity: "detection_severity",
    worst: "highest_detection_severity",
  },
} as const;

export type Kind = keyof typeof KINDS;

/** The service may match one condition in one finding and another in the next, so `fits` decides. `hint` saves it work. */
export interface Criterion {
  hint?: Filter | undefined;
  fits: (row: ImageExportRow) => boolean;
}

export interface RowQuery {
  /** Without one, there is a row for each image. */
  kind?: Kind | undefined;
  /** What only the service can test. */
  filter?: Filter | undefined;
  /** Whether `filter` came as text, which the client checks and tidies only if it gets text. */
  isText?: boolean;
  criteria?: Criterion[];
}

const conditionsIn = (filter: Filter): number =>
  String(filter)
    .replace(/'(?:\\.|[^\\'])*'/gs, "")
    .split(":").length - 1;

function filterFor({ filter, isText, criteria = [] }: RowQuery): Filter | string {
  let whole: Filter = fql.and(filter);
  for (const { hint } of criteria) {
    const narrower = fql.and(whole, hint);
    if (conditionsIn(narrower) <= MOST_CONDITIONS) whole = narrower;
  }
  return isText ? String(whole) : whole;
}

export const fitsAll = (criteria: Criterion[], row: ImageExportRow): boolean => criteria.every(({ fits }) => fits(row));

/** The rows that fit, a page at a time. */
export async function* readRows(
  client: Client,
  query: RowQuery,
  options: RequestOptions,
): AsyncGenerator<ImageExportRow[]> {
  const fields = query.kind && KINDS[query.kind];
  const parameters = { filter: filterFor(query), ...(fields && { [fields.expand]: true }) };
  // The expanded export keeps one row for an image that has nothing of the kind.
  const isOfKind = (row: ImageExportRow): boolean => !fields || Boolean(row[fields.name] || row[fields.severity]);
  for await (const { resources } of client.images.ReadCombinedImagesExport.paginate(parameters, options).pages()) {
    yield resources.filter((row) => isOfKind(row) && fitsAll(query.criteria ?? [], row));
  }
}

/** Whether a row is about a digest, by its own fields or by those of that digest's images. */
export function isRowOf(row: ImageExportRow, digest: string, images: Image[]): boolean {
  if (hasDigest(row, digest)) return true;
  if (!row.image_digest) throw new AssessmentError("The service gave a finding with no image_digest.");
  return images.some((image) => hasDigest(image, digest) && bare(image.image_digest) === bare(row.image_digest));
}

export interface DigestQuery extends RowQuery {
  kind: Kind;
  digest: string;
  /** The digest's records. */
  images: Image[];
  /** Whether one tag of each image will do. */
  isAnyTagEnough?: boolean;
}

/** A filter may not know a registry in the form that a record has, so this leaves it out. */
function underOneTag(image: Image): Criterion {
  const keyOf = (record: Image | ImageExportRow): string => tagKey({ ...record, registry: null });
  const fields = ["cid", "image_digest", "repository", "tag"] as const;
  return {
    hint: fql.and(
      ...fields.map((field) => (image[field] && !image[field].includes("*") ? fql.eq(field, image[field]) : false)),
    ),
    fits: (row) => keyOf(row) === keyOf(image),
  };
}

/** The export repeats each finding under each tag, so a large image is read a tag at a time. */
function partsOf({ kind, images, isAnyTagEnough }: DigestQuery): Criterion[][] {
  const countOf = (image: Image): number => image[kind] ?? 0;
  if (images.reduce((sum, image) => sum + countOf(image), 0) <= MOST_ROWS_FOR_ALL_TAGS) return [[]];
  const fullestFirst = images.toSorted((a, b) => countOf(b) - countOf(a));
  const tags = distinct(fullestFirst, isAnyTagEnough ? imageKey : (image) => tagKey({ ...image, registry: null }));
  return tags.map((image) => [underOneTag(image)]);
}

/** One digest's rows, in the same order on every run. */
export async function readRowsOfDigest(
  client: Client,
  query: DigestQuery,
  options: RequestOptions,
): Promise<ImageExportRow[]> {
  const { kind, digest, images, criteria = [] } = query;
  const filter = fql.and(digestFilter([digest]), query.filter);
  const ofDigest: Criterion = { fits: (row) => isRowOf(row, digest, images) };
  const rows: ImageExportRow[] = [];
  for (const part of partsOf(query)) {
    for await (const page of readRows(
      client,
      { ...query, filter, criteria: [ofDigest, ...part, ...criteria] },
      options,
    ))
      rows.push(...page);
  }
  return sortedBy(rows, (row) => [tagKey(row), row[KINDS[kind].name], row.package_name_version].join("\n"));
}

/** The rank of the worst finding of a kind that a record counts. */
export function worstCounted(image: Image, kind: Kind): number {
  const severity = image[KINDS[kind].worst];
  if (!severity && image[kind]) throw new AssessmentError("Its record counts findings, but names no severity.");
  return severity ? rankOf(severity) : NO_FINDING;
}

/** A list that lags must not pass for a whole one, so all that a record counts has to be among the digest's rows. */
export function checkAccountedFor({ digest, kind, images }: DigestQuery, rows: ImageExportRow[]): void {
  const byImage = groupBy(rows, imageKey);
  for (const image of images) {
    const own: ImageExportRow[] = byImage.get(imageKey(image)) ?? [];
    // Rows are counted under one tag, since another tag repeats them.
    const listed = Math.max(0, ...[...groupBy(own, tagKey).values()].map(({ length }) => length));
    const [count, worst] = [image[kind] ?? 0, worstCounted(image, kind)];
    const hasWorst = worst === NO_FINDING || own.some((row) => rankOf(row[KINDS[kind].severity]) >= worst);
    if (listed >= count && hasWorst) continue;
    const reason =
      `The record of sha256:${digest} counts ${count} ${kind}, the worst of them ${image[KINDS[kind].worst]}, ` +
      `and the ${listed} that the service lists so far do not account for that.`;
    throw errorFor({ digest, kind: "other", reason }, true);
  }
}

import { groupBy } from "../../../util/collections.js";
import { type FilterTree, parseFilter } from "../../fql/parser.js";
import { DAY, formatTime } from "../../time.js";
import type { AssessmentError, Image } from "../../world/model.js";
import type { Answer, Handlers, Schemas } from "../context.js";
import { imageReaders, type ImageRow, imageSortKeys, isRunning, withoutBaseVulnerabilities } from "./fields.js";
import { toExportRow, toImage, toImageDetail } from "./records.js";
import {
  cachedRows,
  countBy,
  countOf,
  limitOf,
  type ListContext,
  matcherOf,
  paged,
  sortBy,
  sorted,
  sortKeyOf,
} from "../listing.js";
import { withinSpan } from "./time-span.js";

/** Whether a filter demands `include_base_image_vuln:false`, which changes what its other conditions see. */
function leavesBaseOut(tree: FilterTree): boolean {
  if (tree.kind !== "condition") return tree.kind === "and" && tree.parts.some(leavesBaseOut);
  return tree.field === "include_base_image_vuln" && tree.operator === "" && /^false$/i.test(tree.values.join());
}

function imagesInOrder(context: ListContext): readonly Image[] {
  const { world, viewer, endpoint, query } = context;
  const isBaseLeftOut = Boolean(query.filter?.trim() && leavesBaseOut(parseFilter(query.filter)));
  // Sorted before it is filtered, so that every window of a long export shares one sort.
  return world.cached(["sorted", endpoint.id, viewer, query.sort, isBaseLeftOut], () => {
    const images = world.imagesOf(viewer);
    return sorted(
      context,
      isBaseLeftOut ? images.map((image) => withoutBaseVulnerabilities(world, image)) : images,
      imageSortKeys,
    );
  });
}

function selectImages(context: ListContext): readonly Image[] {
  const matches = matcherOf(context, imageReaders(context.world));
  const { filter, sort } = context.query;
  const images = imagesInOrder(context);
  const span =
    sort === "first_seen.asc" && filter?.trim() ? withinSpan(images, parseFilter(filter), context.now) : undefined;
  return span ?? images.filter((image) => matches({ image }));
}

function listImages<Shown>(context: ListContext, render: (image: Image) => Shown): Answer<Shown[]> {
  const images = cachedRows(context, () => selectImages(context));
  return paged(context, images, render, sortKeyOf(context, imageSortKeys));
}

/** A row for each finding of the kinds asked for. An image without any keeps one row. Each row is judged by itself. */
function expandImages(
  context: ListContext,
  kinds: { expand_vulnerabilities?: boolean; expand_detections?: boolean },
): ImageRow[] {
  const matches = matcherOf(context, imageReaders(context.world));
  // A row about one kind of finding has none of the other kind, if that is expanded too.
  const blank = {
    vulnerabilities: kinds.expand_vulnerabilities ? ([] as const) : undefined,
    detections: kinds.expand_detections ? ([] as const) : undefined,
  };
  return imagesInOrder(context).flatMap((image) => {
    const vulnerabilities = kinds.expand_vulnerabilities ? image.vulnerabilities : [];
    const detections = kinds.expand_detections ? image.detections : [];
    const rows = [
      ...vulnerabilities.map((found): ImageRow => ({ image, ...blank, vulnerabilities: [found] })),
      ...detections.map((found): ImageRow => ({ image, ...blank, detections: [found] })),
    ];
    return (rows.length > 0 ? rows : [{ image }]).filter(matches);
  });
}

function countImages(
  context: ListContext,
  name: string,
  labelOf: (image: Image) => string,
): Answer<Schemas["BucketGroup"][]> {
  return { resources: [{ name, buckets: countBy(selectImages(context), labelOf) }] };
}

const stateOf = (image: Image): string =>
  isRunning(image) ? "running" : image.containers.length > 0 ? "stopped" : "unused";

function toPeriod([day, images]: [number, Image[]]): Schemas["AssessmentPeriod"] {
  const errors = (kind: AssessmentError): number => countOf(images, (image) => image.firstError === kind);
  return {
    time_stamp: formatTime(day),
    assessed: images.length,
    error_image_pull: errors("image_pull"),
    error_image_push: errors("image_push"),
    error_missing_config: errors("missing_config"),
    error_unsupported_schema_version: errors("unsupported_schema_version"),
  };
}

export const imageHandlers: Handlers = {
  AggregateImageAssessmentHistory(context) {
    const days = groupBy(selectImages(context), (image) => Math.floor(image.firstSeen / DAY) * DAY);
    return {
      resources: [{ name: "assessment_history", buckets: sortBy([...days], ([day]) => day, "asc").map(toPeriod) }],
    };
  },

  AggregateImageCountByBaseOS: (context) => countImages(context, "count_by_base_os", (image) => image.os.name),

  AggregateImageCountByState: (context) => countImages(context, "count_by_state", stateOf),

  AggregateImageCount: (context) => ({ resources: [{ count: selectImages(context).length }] }),

  GetCombinedImages: (context) => listImages(context, toImage),

  CombinedImageByVulnerabilityCount(context) {
    const worstFirst = sortBy(selectImages(context), (image) => image.vulnerabilities.length, "desc");
    const resources = worstFirst
      .slice(0, limitOf(context))
      .map(({ id, registry, repository, tag, vulnerabilities }): Schemas["ImageRanking"] => ({
        image_id: id,
        registry,
        repository,
        tag,
        vulnerability_count: vulnerabilities.length,
      }));
    return { resources };
  },

  CombinedImageDetail: (context) =>
    listImages(context, (image) => toImageDetail(context.world, image, context.query.with_config ?? false)),

  ReadCombinedImagesExport(context) {
    const { world, query } = context;
    if (!query.expand_vulnerabilities && !query.expand_detections) {
      return listImages(context, (image) => toExportRow(world, { image }));
    }
    const rows = cachedRows(context, () => expandImages(context, query));
    const sortKey = sortKeyOf(context, imageSortKeys);
    return paged(context, rows, (row) => toExportRow(world, row), sortKey && ((row) => sortKey(row.image)));
  },
};

// What is vulnerable, and what fixes it.
import {
  type Client,
  type FilterBuilderFor,
  fql,
  type ImageExportRow,
  type ReadCombinedImagesExportParameters,
  type RequestOptions,
} from "../../index.js";
import { groupBy } from "../../util/collections.js";
import { inOrder } from "../../util/parallel.js";
import { checkNames, invalid, readTexts } from "../options.js";
import { AssessmentError, type ImageProblem, problemsIn, reasonsOf } from "./assessment.js";
import { foundSince, inPackages, isRunning, ofCves, ofSeverity } from "./criteria.js";
import { bare, readDigest } from "./digests.js";
import { type Finding, isFixable } from "./finding.js";
import { fixJoiner } from "./fixes.js";
import { checkAssessed, DIGESTS_AT_ONCE, findImages, imageKey } from "./images.js";
import {
  checkAccountedFor,
  type Criterion,
  type DigestQuery,
  fitsAll,
  readRows,
  readRowsOfDigest,
  type RowQuery,
} from "./rows.js";
import type { SeverityName } from "./severity.js";

/** While the fixes of one page are looked up, the export is read on by this many. */
const PAGES_AHEAD = 16;

/** A finding must fit every option that is given. */
export interface FindingOptions extends Pick<RequestOptions, "signal"> {
  /** In these images, each a digest alone or as `IMAGE@sha256:…`. One that has not been assessed is an error. */
  digests?: readonly string[] | undefined;
  /** Of these CVE IDs. */
  cves?: readonly string[] | undefined;
  /** In these packages, whatever their version or letter case. `*` is any text. */
  packages?: readonly string[] | undefined;
  /** Of this severity or above. */
  severity?: SeverityName | undefined;
  /** With a fix, or with one that is not known. Leave it out to get the others too. */
  fixable?: true | undefined;
  /** In images that are running. Leave it out to get the others too. */
  running?: true | undefined;
  /** First found in their image at this time or later. */
  since?: Date | undefined;
  /** In images that fit this filter. Use it for an image's fields, and the other options for a finding's. */
  filter?: ReadCombinedImagesExportParameters["filter"];
}

/** A lazy list of findings. Each loop over it starts again from the beginning. */
export interface FindingList extends AsyncIterable<Finding> {
  /** The same findings, some at a time. */
  pages(): AsyncIterable<Finding[]>;
  /** All the findings at once. */
  toArray(): Promise<Finding[]>;
}

interface Question {
  selection: Pick<RowQuery, "filter" | "isText">;
  /** A row is wanted if it fits every criterion of one of these, and it never fits two. */
  queries: Criterion[][];
}

/** `false` reads as "only those that are not", so it must not mean "all". */
function isAsked(option: string, given: unknown): boolean {
  if (given === undefined || given === true) return given === true;
  throw invalid(option, "true, or left out");
}

function readFilter(given: FindingOptions["filter"]): Question["selection"] {
  const filter =
    typeof given === "function" ? given(fql as unknown as FilterBuilderFor<"ReadCombinedImagesExport">) : given;
  if (typeof filter !== "string") return { filter: filter ?? undefined };
  if (!filter.trim()) throw invalid("filter", "left out, and not blank");
  return { filter: fql.raw(filter), isText: true };
}

function readQuestion({ cves, packages, severity, running, since, filter }: FindingOptions): Question {
  const common = [
    ...(severity === undefined ? [] : [ofSeverity(severity)]),
    ...(isAsked("running", running) ? [isRunning()] : []),
    ...(since === undefined ? [] : [foundSince(since)]),
  ];
  const anything = [{ fits: () => true }];
  const byPackage = packages === undefined ? anything : inPackages(packages);
  const byCve = cves === undefined ? anything : ofCves(cves);
  return {
    selection: readFilter(filter),
    queries: byCve.flatMap((cve) => byPackage.map((name) => [cve, name, ...common])),
  };
}

async function* rowsOfTenant(
  client: Client,
  { selection, queries }: Question,
  options: RequestOptions,
): AsyncGenerator<ImageExportRow[]> {
  for (const criteria of queries) yield* readRows(client, { kind: "vulnerabilities", ...selection, criteria }, options);
}

/** It asks by each image's own digest, since the client would tidy the prefixed form of an index's out of a text filter. */
async function readSelected(client: Client, query: DigestQuery, options: RequestOptions): Promise<ImageExportRow[]> {
  const byDigest = groupBy(query.images, ({ image_digest }) => bare(image_digest) || query.digest);
  const reads = [...byDigest].map(([digest, images]) =>
    readRowsOfDigest(client, { ...query, digest, images }, options),
  );
  return (await Promise.all(reads)).flat();
}

/** An image that cannot be read in full goes into `errors`, and the rows that it has so far still come. */
async function* rowsOfDigests(
  client: Client,
  digests: string[],
  { selection, queries }: Question,
  options: RequestOptions,
  errors: Map<string, AssessmentError>,
): AsyncGenerator<ImageExportRow[]> {
  async function read(digest: string): Promise<ImageExportRow[]> {
    let rows: ImageExportRow[] = [];
    try {
      const query = { kind: "vulnerabilities", digest, images: await findImages(client, [digest], options) } as const;
      checkAssessed(digest, query.images);
      // Only all of an image's rows can be held against its record.
      const all = await readRowsOfDigest(client, query, options);
      const inImages = String(selection.filter ?? "")
        ? await readSelected(client, { ...query, ...selection }, options)
        : all;
      rows = inImages.filter((row) => queries.some((criteria) => fitsAll(criteria, row)));
      checkAccountedFor(query, all);
    } catch (error) {
      if (!(error instanceof AssessmentError)) throw error;
      errors.set(digest, error);
    }
    return rows;
  }

  // An image that is named twice, as by its own digest and by its index's, is listed once.
  const listed = new Set<string>();
  for await (const rows of inOrder(digests, DIGESTS_AT_ONCE, read)) {
    yield rows.filter((row) => !listed.has(imageKey(row)));
    for (const row of rows) listed.add(imageKey(row));
  }
}

async function* readPages(client: Client, given: FindingOptions): AsyncGenerator<Finding[]> {
  checkNames(given, ["digests", "cves", "packages", "severity", "fixable", "running", "since", "filter", "signal"]);
  const [options, question] = [{ signal: given.signal }, readQuestion(given)];
  const fixable = isAsked("fixable", given.fixable);
  const digests = given.digests === undefined ? [] : readTexts("digests", given.digests, readDigest);

  const errors = new Map<string, AssessmentError>();
  const rows =
    digests.length > 0
      ? rowsOfDigests(client, digests, question, options, errors)
      : rowsOfTenant(client, question, options);
  for await (const findings of inOrder(rows, PAGES_AHEAD, fixJoiner(client, options))) {
    const wanted = fixable ? findings.filter(isFixable) : findings;
    if (wanted.length > 0) yield wanted;
  }

  const problems = digests.flatMap((digest): ImageProblem[] => {
    const error = errors.get(digest);
    return error ? problemsIn(error, digest) : [];
  });
  const isTemporary = [...errors.values()].every((error) => error.isTemporary);
  if (problems.length > 0) throw new AssessmentError(reasonsOf(problems), isTemporary, problems);
}

/**
 * Lists each vulnerability of each package in each image, with its fix. Nothing is sent until a loop begins. The loop
 * yields every finding that fits, or it throws.
 *
 * @example await listFindings(client, { cves: ["CVE-2099-1001"], running: true }).toArray()
 */
export const listFindings = (client: Client, options: FindingOptions = {}): FindingList => ({
  pages: () => ({ [Symbol.asyncIterator]: () => readPages(client, options) }),

  async *[Symbol.asyncIterator]() {
    for await (const findings of readPages(client, options)) yield* findings;
  },

  async toArray() {
    const pages: Finding[][] = [];
    for await (const findings of readPages(client, options)) pages.push(findings);
    return pages.flat();
  },
});

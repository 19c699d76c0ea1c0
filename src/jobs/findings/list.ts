// What is vulnerable, and what fixes it.
import {
  type Client,
  type Filter,
  type FilterBuilderFor,
  type FilterFor,
  fql,
  type Image,
  type ImageExportRow,
} from "../../index.js";
import { inBatches } from "./batches.js";
import { digestFilter, readDigest } from "./digests.js";
import { checkNames, invalid, readSwitch, readTexts } from "../options.js";
import { wildcard } from "../../util/wildcard.js";
import { AssessmentError, checkAssessed, findImages, isRowOf } from "./assessment.js";
import { type Finding, isVulnerability, splitPackage } from "./finding.js";
import { withFixes } from "./fixes.js";
import { atLeast, rankOf, readSeverity } from "./severity.js";

type ImageFilter = FilterFor<"ReadCombinedImagesExport">;
type Builder = FilterBuilderFor<"ReadCombinedImagesExport">;

/** A finding must fit every option that is given. */
export interface FindingOptions {
  /** In these images, each a digest alone or as `IMAGE@sha256:…`. One that has not been assessed is an error. */
  digests?: readonly string[] | undefined;
  /** Of these CVE IDs. */
  cves?: readonly string[] | undefined;
  /** In these packages, whatever their version or letter case. `*` is any text. */
  packages?: readonly string[] | undefined;
  /** Of this severity or above, such as `"high"`. */
  severity?: string | undefined;
  /** With a fix, or with one that could not be looked up. */
  fixable?: boolean | undefined;
  /** In images that are running. */
  running?: boolean | undefined;
  /** First found at this time or later. */
  since?: Date | undefined;
  /** In images that fit this filter, which is a Filter or a callback that builds one. */
  filter?: ImageFilter | ((builder: Builder) => ImageFilter) | undefined;
  signal?: AbortSignal | undefined;
}

const OPTIONS = ["digests", "cves", "packages", "severity", "fixable", "running", "since", "filter", "signal"];

/** The other options need their share of a URL too. */
const CHARACTERS_FOR_CVES = 4000;

/** The service's filter may match one condition in one finding and another in the next, so each row is tested too. */
interface Criterion {
  filter?: Filter | undefined;
  fits: (row: ImageExportRow) => boolean;
}

/** To drop a row that cannot be tested would make the list short. */
function needed<Value>(value: Value | null | undefined, field: string): Value {
  if (value || value === 0) return value;
  throw new AssessmentError(`The service gave a finding with no ${field}, so it cannot be told whether it fits.`);
}

function inPackages(names: string[]): Criterion {
  const patterns = names.map((name) => fql.like("package_name_version", `${name}*`));
  // The builder has no operator for a pattern in any letter case.
  const inAnyCase = patterns.map((pattern) => fql.raw(String(pattern).replace(":*", ":~*")));
  const tests = names.map((name) => ({ test: wildcard(name), hasVersion: name.includes(" ") }));
  return {
    filter: fql.or(...patterns, ...inAnyCase),
    fits(row) {
      const [name, version] = splitPackage(row);
      return tests.some(
        ({ test, hasVersion }) => test(needed(name, "package")) || (hasVersion && test(`${name} ${version}`)),
      );
    },
  };
}

function readCriteria({ packages, severity, running, since, filter }: FindingOptions): Criterion[] {
  if (typeof filter === "string") throw invalid("filter", "a Filter or a callback. For FQL text, use fql.raw()");
  const criteria: Criterion[] = [
    { filter: typeof filter === "function" ? filter(fql as unknown as Builder) : filter, fits: isVulnerability },
  ];
  if (packages !== undefined) criteria.push(inPackages(readTexts("packages", packages)));
  if (severity !== undefined) {
    const lowest = readSeverity(severity);
    criteria.push({
      filter: atLeast("vulnerability_severity", lowest),
      fits: (row) => rankOf(row.vulnerability_severity) >= rankOf(lowest),
    });
  }
  if (readSwitch("running", running)) {
    criteria.push({
      filter: fql.eq("container_running_status", true),
      fits: (row) => needed(row.started_containers, "started_containers") > 0,
    });
  }
  if (since !== undefined) {
    const earliest = since?.getTime?.();
    if (!Number.isFinite(earliest)) throw invalid("since", "a valid Date");
    criteria.push({ fits: (row) => needed(Date.parse(row.cve_first_seen ?? ""), "cve_first_seen") >= earliest });
  }
  return criteria;
}

/** Many IDs take several queries. */
const ofCves = (cves: string[]): Criterion[] =>
  inBatches(cves, CHARACTERS_FOR_CVES).map((batch) => {
    const wanted = new Set(batch);
    return { filter: fql.in("cve_id", batch), fits: (row) => wanted.has(needed(row.cve_id, "cve_id").toUpperCase()) };
  });

/** An image that is named twice, as by its own digest and by its index's, is read only once. */
const inImages = (images: Map<string, Image[]>): Criterion[] =>
  [...images.keys()].map((digest) => ({
    filter: digestFilter(digest),
    fits: (row) => [...images].find(([each, records]) => isRowOf(row, each, records))?.[0] === digest,
  }));

/** For the command, which prints a page at a time, and has a test of its own for `--where`. */
export async function* findingPages(
  client: Client,
  options: FindingOptions,
  alsoFits: Criterion["fits"] = () => true,
): AsyncGenerator<Finding[]> {
  checkNames(options, OPTIONS);
  const { signal } = options;
  const fixable = readSwitch("fixable", options.fixable);
  const digests = options.digests === undefined ? undefined : readTexts("digests", options.digests, readDigest);
  const cves =
    options.cves === undefined ? undefined : ofCves(readTexts("cves", options.cves, (id) => id.toUpperCase()));
  const common = [...readCriteria(options), { fits: alsoFits }];
  const images = new Map<string, Image[]>();
  for (const digest of digests ?? []) {
    images.set(digest, await findImages(client, digest, { signal }));
    checkAssessed(digest, images.get(digest) ?? []);
  }

  const any: Criterion[] = [{ fits: () => true }];
  const queries = (digests ? inImages(images) : any).flatMap((image) =>
    (cves ?? any).map((cve): Criterion[] => [...common, image, cve]),
  );
  async function* rows(): AsyncGenerator<ImageExportRow[]> {
    for (const criteria of queries) {
      const parameters = { filter: fql.and(...criteria.map(({ filter }) => filter)), expand_vulnerabilities: true };
      for await (const { resources } of client.images.ReadCombinedImagesExport.paginate(parameters, {
        signal,
      }).pages()) {
        yield resources.filter((row) => criteria.every(({ fits }) => fits(row)));
      }
    }
  }
  for await (const findings of withFixes(client, rows(), { signal })) {
    yield fixable ? findings.filter(({ fixes }) => fixes?.length !== 0) : findings;
  }
}

/**
 * Lists each vulnerability of each package in each image, with its fix. Nothing is sent until a loop begins. The loop
 * yields every finding that fits, or it throws.
 *
 * @example for await (const finding of listFindings(client, { cves: ["CVE-2099-1001"], running: true })) …
 */
export const listFindings = (client: Client, options: FindingOptions = {}): AsyncIterable<Finding> => ({
  async *[Symbol.asyncIterator]() {
    for await (const findings of findingPages(client, options)) yield* findings;
  },
});

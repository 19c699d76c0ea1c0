// Judges images by their digests. It never goes by a name, which can still point to an older image.
import { type Client, ContainerSecurityError, type Image } from "../../index.js";
import { readDigest } from "../findings/digests.js";
import { checkAssessed, findImages } from "../findings/assessment.js";
import type { Finding } from "../findings/finding.js";
import { rankOf, readSeverity } from "../findings/severity.js";
import { checkNames, invalid, readSwitch, readTexts } from "../options.js";
import { checkAccountedFor, findingKey, imageKey, readFindings, worstRankOf } from "./evidence.js";
import { type AcceptedFinding, type Exception, Exceptions } from "./exceptions.js";
import { type Patience, patiently } from "./waiting.js";
import { checkPlatforms, readPlatform } from "./platforms.js";

export interface GateOptions extends Patience {
  /** The images, each a digest alone or as `IMAGE@sha256:…`. */
  digests: readonly string[];
  /** The lowest severity that fails. The default is `"critical"`. */
  severity?: string | undefined;
  /** Every platform of an index, such as `linux/amd64`. The digest of an index needs them. */
  platforms?: readonly string[] | undefined;
  /** Takes a record with no packages for an assessment, as for an image that was built from scratch. */
  allowEmpty?: boolean | undefined;
  /** Accepts a vulnerability that is known to have no fix. */
  ignoreUnfixed?: boolean | undefined;
  exceptions?: readonly Exception[] | undefined;
}

/** The service's record of an image, with what the gate made of it. */
export interface JudgedImage extends Image {
  verdict: "passed" | "failed";
  /** Set if the image fails by its record alone. It says why its findings are not listed. */
  unlisted?: string;
}

export interface Verdict {
  verdict: "passed" | "failed";
  /** The lowest severity that fails. */
  severity: string;
  images: JudgedImage[];
  /** The findings that fail, the worst first. */
  findings: Finding[];
  /** The findings that would fail, but for an exception. */
  accepted: AcceptedFinding[];
  /** The exceptions that have run out. */
  expired: Exception[];
}

type Judgement = Pick<Verdict, "images" | "findings" | "accepted">;

interface Rules extends Pick<GateOptions, "signal" | "allowEmpty"> {
  severity: string;
  platforms: string[] | undefined;
  exceptions: Exceptions;
}

const OPTIONS = "digests severity platforms allowEmpty ignoreUnfixed exceptions waitMs onWait signal".split(" ");

function sortOut(all: Finding[], { severity, exceptions }: Rules): Omit<Judgement, "images"> {
  const severe = all.filter((finding) => rankOf(finding.severity) >= rankOf(severity));
  return {
    findings: severe.filter((finding) => !exceptions.accept(finding)),
    accepted: severe.flatMap((finding) => exceptions.accept(finding) ?? []),
  };
}

async function judgeDigest(client: Client, digest: string, rules: Rules): Promise<Judgement> {
  const { severity, exceptions, signal } = rules;
  const images = await findImages(client, digest, { signal });
  checkPlatforms(digest, images, rules.platforms);
  checkAssessed(digest, images, rules.allowEmpty);
  const flagged = images.filter((image) => worstRankOf(image) >= rankOf(severity));

  let sorted = sortOut([], rules);
  let whyUnlisted = "The service does not list them yet.";
  try {
    sorted = sortOut(await readFindings(client, { digest, images, lowest: severity }, { signal }), rules);
  } catch (error) {
    // With nothing to accept them, a record's findings fail it whatever they are.
    if (flagged.length === 0 || exceptions.canAccept || !(error instanceof ContainerSecurityError)) throw error;
    whyUnlisted = error.message;
  }

  const restsOnExceptions =
    sorted.findings.length === 0 && exceptions.canAccept && flagged.length + sorted.accepted.length > 0;
  if (restsOnExceptions) {
    const all = await readFindings(client, { digest, images }, { signal });
    for (const image of images) checkAccountedFor(image, all);
    sorted = sortOut(all, rules);
  }

  const [failing, accepted] = [new Set(sorted.findings.map(imageKey)), new Set(sorted.accepted.map(imageKey))];
  function judge(image: Image): JudgedImage {
    if (failing.has(imageKey(image))) return { ...image, verdict: "failed" };
    const isUnlisted = flagged.includes(image) && !accepted.has(imageKey(image));
    return isUnlisted ? { ...image, verdict: "failed", unlisted: whyUnlisted } : { ...image, verdict: "passed" };
  }
  return { ...sorted, images: images.map(judge) };
}

const distinct = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

const worstFirst = <Item extends Finding>(findings: Item[]): Item[] =>
  distinct(findings, findingKey).sort((a, b) => rankOf(b.severity) - rankOf(a.severity));

/**
 * Passes images only if each has been assessed, and has no vulnerability or detection of the severity that is not accepted.
 *
 * @throws AssessmentError if an image has not been assessed, or if what the service says is not enough to judge it.
 */
export async function judgeImages(client: Client, options: GateOptions): Promise<Verdict> {
  checkNames(options, OPTIONS);
  const { severity = "critical", platforms, exceptions = [], waitMs = 0, signal } = options;
  if (typeof waitMs !== "number" || !(waitMs >= 0)) throw invalid("waitMs", "a number from 0 upward");
  const rules: Rules = {
    severity: readSeverity(severity),
    platforms: platforms === undefined ? undefined : readTexts("platforms", platforms, readPlatform),
    allowEmpty: readSwitch("allowEmpty", options.allowEmpty),
    exceptions: new Exceptions(exceptions, readSwitch("ignoreUnfixed", options.ignoreUnfixed)),
    signal,
  };

  const untilDone = patiently(options);
  const judgements: Judgement[] = [];
  for (const digest of readTexts("digests", options.digests, readDigest)) {
    judgements.push(await untilDone(() => judgeDigest(client, digest, rules)));
  }
  const images = distinct(
    judgements.flatMap((each) => each.images),
    (image) => JSON.stringify(image),
  );
  const findings = worstFirst(judgements.flatMap((each) => each.findings));
  return {
    verdict: findings.length > 0 || images.some(({ verdict }) => verdict === "failed") ? "failed" : "passed",
    severity: rules.severity,
    images,
    findings,
    accepted: worstFirst(judgements.flatMap((each) => each.accepted)),
    expired: rules.exceptions.expired,
  };
}

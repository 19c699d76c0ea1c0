// Judges images by their digests. It never goes by a name, which can still point to an older image.
import type { Client } from "../../index.js";
import { distinct } from "../../util/collections.js";
import { inParallel } from "../../util/parallel.js";
import { AssessmentError, type ImageProblem, problemsIn, reasonsOf } from "../findings/assessment.js";
import { readDigest } from "../findings/digests.js";
import { type Finding, findingKey } from "../findings/finding.js";
import { DIGESTS_AT_ONCE } from "../findings/images.js";
import { rankOf, readSeverity, type SeverityName } from "../findings/severity.js";
import { checkNames, invalid, readSwitch, readTexts } from "../options.js";
import { type AcceptedFinding, type Exception, Exceptions } from "./exceptions.js";
import { type JudgedImage, judgeDigest, type Judgement, type Rules } from "./judge-digest.js";
import { readPlatform, unjudgedPlatforms } from "./platforms.js";
import { isWorthWaitingFor, repeatUntilDone, type WaitOptions } from "./waiting.js";

export interface GateOptions extends WaitOptions {
  /** The images, each a digest alone or as `IMAGE@sha256:…`. */
  digests: readonly string[];
  /** The lowest severity that fails. The default is `"critical"`. */
  severity?: SeverityName | undefined;
  /** Platforms such as `linux/amd64`, which must all be among the images judged. An index needs all of its own named. */
  platforms?: readonly string[] | undefined;
  /** Takes a record with no packages for an assessment, as for an image that was built from scratch. */
  allowEmpty?: boolean | undefined;
  /** Accepts a vulnerability that is known to have no fix. */
  ignoreUnfixed?: boolean | undefined;
  exceptions?: readonly Exception[] | undefined;
}

export interface Verdict {
  verdict: "passed" | "failed";
  /** The lowest severity that fails. */
  severity: string;
  images: JudgedImage[];
  /** What could not be judged. Only a failed verdict can have any. */
  unjudged: ImageProblem[];
  /** The findings that fail, the worst first. */
  findings: Finding[];
  /** The findings that would fail, but for an exception. */
  accepted: AcceptedFinding[];
  /** The exceptions that have run out. */
  expired: Exception[];
  /** The exceptions that still count, but accepted nothing. */
  unused: Exception[];
}

const OPTIONS = "digests severity platforms allowEmpty ignoreUnfixed exceptions waitMs onWait signal".split(" ");

function readRules(options: GateOptions): Rules {
  checkNames(options, OPTIONS);
  const { severity = "critical", platforms, exceptions = [], waitMs = 0, signal } = options;
  if (typeof waitMs !== "number" || !(waitMs >= 0)) throw invalid("waitMs", "a number from 0 upward");
  return {
    severity: readSeverity(severity),
    platforms: platforms === undefined ? undefined : readTexts("platforms", platforms, readPlatform),
    allowEmpty: readSwitch("allowEmpty", options.allowEmpty),
    exceptions: new Exceptions(exceptions, readSwitch("ignoreUnfixed", options.ignoreUnfixed)),
    signal,
  };
}

const hasFailed = ({ images, findings }: Pick<Verdict, "images" | "findings">): boolean =>
  findings.length > 0 || images.some(({ verdict }) => verdict === "failed");

const mayImprove = ({ errors }: Judgement): boolean => errors.length > 0 && errors.every(isWorthWaitingFor);

/** Each round reads, side by side, the digests that are still waited for. The result is in the order of the digests. */
async function judgeEach(
  client: Client,
  digests: string[],
  rules: Rules,
  wait: WaitOptions,
): Promise<{ judgements: [string, Judgement][]; hasRunOut: boolean }> {
  let judgements: [string, Judgement][] = [];
  const hasRunOut = await repeatUntilDone(wait, async () => {
    const earlier = new Map(judgements);
    judgements = await inParallel(digests, DIGESTS_AT_ONCE, async (digest): Promise<[string, Judgement]> => {
      const last = earlier.get(digest);
      if (last && !mayImprove(last)) return [digest, last];
      const next = await judgeDigest(client, digest, rules);
      // An outage must not hide a failure that has been seen.
      return [digest, last && hasFailed(last) && !hasFailed(next) ? last : next];
    });
    return judgements.find(([, judgement]) => mayImprove(judgement))?.[1].errors[0];
  });
  return { judgements, hasRunOut };
}

const worstFirst = <Item extends Finding>(findings: Item[]): Item[] =>
  distinct(findings, findingKey).sort((a, b) => rankOf(b.severity) - rankOf(a.severity));

/**
 * Passes images only if each has been assessed, and has no vulnerability or detection of the severity that is not
 * accepted. If one fails, the verdict is `"failed"`, even if another could not be judged.
 *
 * @throws AssessmentError if none fails and some could not be judged, with each of those in `problems`.
 */
export async function judgeImages(client: Client, options: GateOptions): Promise<Verdict> {
  const rules = readRules(options);
  const digests = readTexts("digests", options.digests, readDigest);
  const { judgements, hasRunOut } = await judgeEach(client, digests, rules, options);

  const images = distinct(
    judgements.flatMap(([, each]) => each.images),
    (image) => JSON.stringify(image),
  );
  const findings = worstFirst(judgements.flatMap(([, each]) => each.findings));
  const accepted = worstFirst(judgements.flatMap(([, each]) => each.accepted));
  const errors = judgements.flatMap(([, each]) => each.errors);
  const problems = judgements.flatMap(([digest, each]) => each.errors.flatMap((error) => problemsIn(error, digest)));
  const unjudged =
    errors.length > 0 ? distinct(problems, ({ reason }) => reason) : unjudgedPlatforms(images, rules.platforms);

  const verdict = hasFailed({ images, findings }) ? "failed" : "passed";
  if (verdict === "passed" && unjudged.length > 0) {
    // Where the service could not be asked about any image, its own error says the most.
    const isUnasked = judgements.every(([, each]) => each.errors.some((error) => !(error instanceof AssessmentError)));
    const failure = errors.find((error) => !(error instanceof AssessmentError));
    if (failure && isUnasked && !hasRunOut) throw failure;
    const ranOut = hasRunOut ? `The wait of ${(options.waitMs ?? 0) / 1000} s ran out. ` : "";
    throw new AssessmentError(
      ranOut + reasonsOf(unjudged),
      errors.length > 0 && errors.every(isWorthWaitingFor),
      unjudged,
    );
  }
  const { severity, exceptions } = rules;
  return {
    verdict,
    severity,
    images,
    unjudged,
    findings,
    accepted,
    expired: exceptions.expired,
    unused: exceptions.unused(accepted),
  };
}

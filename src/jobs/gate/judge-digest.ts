// Judges the images of one digest. What fails is known for certain, even where something else could not be read.
import { type Client, ContainerSecurityError, type Image, type ImageExportRow } from "../../index.js";
import { AssessmentError } from "../findings/assessment.js";
import { type Finding, toDetection } from "../findings/finding.js";
import { fixJoiner } from "../findings/fixes.js";
import { checkAssessed, findImages, imageKey } from "../findings/images.js";
import { checkAccountedFor, type Kind, KINDS, readRowsOfDigest, worstCounted } from "../findings/rows.js";
import { atLeast, rankOf } from "../findings/severity.js";
import type { AcceptedFinding, Exceptions } from "./exceptions.js";
import { checkIndex } from "./platforms.js";

const BOTH_KINDS: Kind[] = ["vulnerabilities", "detections"];

/** The service's record of an image, with what the gate made of it. */
export interface JudgedImage extends Image {
  verdict: "passed" | "failed";
  /** Set if the image fails by its record alone. It says why its findings are not listed. */
  unlisted?: string;
}

export interface Rules {
  severity: string;
  platforms: string[] | undefined;
  allowEmpty: boolean;
  exceptions: Exceptions;
  signal: AbortSignal | undefined;
}

export class Judgement {
  /** If there are any errors, these are only the images that fail. */
  images: JudgedImage[] = [];
  findings: Finding[] = [];
  accepted: AcceptedFinding[] = [];
  /** Why not all of the digest could be judged. */
  errors: ContainerSecurityError[] = [];

  /** Runs a check, and notes its error in place of throwing it. */
  noting<Result>(check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof AssessmentError)) throw error;
      this.errors.push(error);
      return undefined;
    }
  }
}

/** Gives an error of the service as a value. An abort, or a fault in the code, is still thrown. */
const errorOf = (work: Promise<void>, { signal }: Rules): Promise<ContainerSecurityError | void> =>
  work.catch((error: unknown) => {
    if (signal?.aborted || !(error instanceof ContainerSecurityError)) throw error;
    return error;
  });

/** Adds the severe findings. With `isWhole`, it reads the others too, and holds them all against the records. */
async function addFindings(
  client: Client,
  { digest, images, isWhole }: { digest: string; images: Image[]; isWhole: boolean },
  { severity, exceptions, signal }: Rules,
  judgement: Judgement,
): Promise<void> {
  for (const kind of BOTH_KINDS) {
    const field = KINDS[kind].severity;
    const query = {
      kind,
      digest,
      images,
      isAnyTagEnough: true,
      filter: isWhole ? undefined : atLeast(field, severity),
    };
    const rows = await readRowsOfDigest(client, query, { signal });
    if (isWhole) judgement.noting(() => checkAccountedFor(query, rows));

    const isSevere = (row: ImageExportRow): unknown => judgement.noting(() => rankOf(row[field]) >= rankOf(severity));
    const severe = rows.filter(isSevere);
    for (const finding of kind === "detections"
      ? severe.map(toDetection)
      : await fixJoiner(client, { signal })(severe)) {
      const accepted = exceptions.accept(finding);
      if (accepted) judgement.accepted.push(accepted);
      else judgement.findings.push(finding);
    }
  }
}

async function judge(client: Client, digest: string, rules: Rules, judgement: Judgement): Promise<void> {
  const { severity, exceptions, signal } = rules;
  const images = await findImages(client, [digest], { signal });
  judgement.noting(() => checkIndex(digest, images, rules.platforms));
  judgement.noting(() => checkAssessed(digest, images, rules.allowEmpty));
  if (images.length === 0) return;
  const flagged = images.filter((image) =>
    BOTH_KINDS.some((kind) => judgement.noting(() => worstCounted(image, kind) >= rankOf(severity))),
  );

  const among = (findings: Finding[]): ((image: Image) => boolean) => {
    const keys = new Set(findings.map(imageKey));
    return (image) => keys.has(imageKey(image));
  };
  let error = await errorOf(addFindings(client, { digest, images, isWhole: false }, rules, judgement), rules);
  // An exception passes an image only once all of its findings are known to be listed.
  const [hasFailed, hasAccepted] = [among(judgement.findings), among(judgement.accepted)];
  const restsOnExceptions = (image: Image): boolean =>
    !hasFailed(image) && (flagged.includes(image) || hasAccepted(image));
  const isExcepted =
    images.some(restsOnExceptions) || (judgement.findings.length === 0 && judgement.accepted.length > 0);
  if (!error && exceptions.canAccept && isExcepted) {
    const open = images.filter((image) => !hasFailed(image));
    error = await errorOf(addFindings(client, { digest, images: open, isWhole: true }, rules, judgement), rules);
  }

  const hasFindings = among(judgement.findings);
  const unlisted = error?.message ?? "The service does not list them yet.";
  const judged = images.map((image): JudgedImage => {
    if (hasFindings(image)) return { ...image, verdict: "failed" };
    // With nothing to accept them, a record's findings fail it whatever they are.
    const isFailed = flagged.includes(image) && !exceptions.canAccept;
    return isFailed ? { ...image, verdict: "failed", unlisted } : { ...image, verdict: "passed" };
  });
  if (error && !judged.every((image) => image.unlisted)) judgement.errors.push(error);
  judgement.images = judged.filter(({ verdict }) => verdict === "failed" || judgement.errors.length === 0);
}

export async function judgeDigest(client: Client, digest: string, rules: Rules): Promise<Judgement> {
  const judgement = new Judgement();
  const error = await errorOf(judge(client, digest, rules, judgement), rules);
  if (error) judgement.errors.push(error);
  return judgement;
}

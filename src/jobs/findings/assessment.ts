// How a job says that the service's assessment of an image is not enough.
import { ContainerSecurityError } from "../../index.js";

/** Why there is no whole answer about an image. */
export interface ImageProblem {
  /** The digest that was asked for, as 64 hex digits. It is `null` if a platform was named that no digest leads to. */
  digest: string | null;
  /** The service has no record of it, its record has no packages, it is an index whose platforms were not named, or else. */
  kind: "no-record" | "no-packages" | "index" | "other";
  reason: string;
}

/** What the service says of an image is not enough to answer the question. */
export class AssessmentError extends ContainerSecurityError {
  override readonly name = "AssessmentError";

  constructor(
    message: string,
    /** Whether asking again later may help, as when the image has not been assessed yet. */
    readonly isTemporary = false,
    /** Where the question was about digests, each of those that it could not be answered for. */
    readonly problems: ImageProblem[] = [],
  ) {
    super(message);
  }
}

export const errorFor = (problem: ImageProblem, isTemporary: boolean): AssessmentError =>
  new AssessmentError(problem.reason, isTemporary, [problem]);

/** Any error that was met while a digest was read. */
export function problemsIn(error: Error, digest: string): ImageProblem[] {
  if (error instanceof AssessmentError && error.problems.length > 0) return error.problems;
  return [{ digest, kind: "other", reason: `sha256:${digest} could not be read. ${error.message}` }];
}

export const reasonsOf = (problems: ImageProblem[]): string => problems.map(({ reason }) => reason).join(" ");

/** To drop a row that cannot be tested would make the list short. */
export function needed<Value>(value: Value | null | undefined, field: string): Value {
  if (value || value === 0) return value;
  throw new AssessmentError(`The service gave a finding with no ${field}, so it cannot be told whether it fits.`);
}

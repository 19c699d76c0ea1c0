// container-security-client/jobs: whole questions, answered with the client's public API alone.
export { AssessmentError } from "./findings/assessment.js";
export { listFindings } from "./findings/list.js";
export { judgeImages } from "./gate/judge.js";

export type { Finding } from "./findings/finding.js";
export type { FindingOptions } from "./findings/list.js";
export type { AcceptedFinding, Exception } from "./gate/exceptions.js";
export type { GateOptions, JudgedImage, Verdict } from "./gate/judge.js";

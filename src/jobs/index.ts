// container-security-client/jobs: whole questions, answered with the client's public API alone.
export { listChildren } from "./children.js";
export { AssessmentError } from "./findings/assessment.js";
export { listFindings } from "./findings/list.js";
export { judgeImages } from "./gate/judge.js";
export { listGrants } from "./access/grants.js";

export type { ChildCustomer } from "./children.js";
export type { Finding } from "./findings/finding.js";
export type { FindingOptions } from "./findings/list.js";
export type { AcceptedFinding, Exception } from "./gate/exceptions.js";
export type { GateOptions, JudgedImage, Verdict } from "./gate/judge.js";
export type { GrantOptions } from "./access/grants.js";

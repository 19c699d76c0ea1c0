// container-security-client/jobs: whole questions and tasks, on top of the client. The subcommands run these too.
export { applyPlan, IncompletePlanError } from "./access/apply.js";
export { listGrants } from "./access/grants.js";
export { planGrant } from "./access/plan-grant.js";
export { planRevocation } from "./access/plan-revocation.js";
export { planSync } from "./access/plan-sync.js";
export { UnsafeChangeError } from "./access/plan.js";
export { IncompleteReviewError, reviewAccess } from "./access/review.js";
export { listRoles } from "./access/roles.js";
export { AmbiguousUserError, UnknownUserError, userFinder } from "./access/users.js";
export { findCids, listChildCids, listChildren, UnlistedChildrenError } from "./children.js";
export { AssessmentError } from "./findings/assessment.js";
export { listFindings } from "./findings/list.js";
export { judgeImages } from "./gate/judge.js";

export type { ApplyOptions, FailedChange } from "./access/apply.js";
export type { GrantOptions, HeldRole } from "./access/grants.js";
export type { GrantRequest } from "./access/plan-grant.js";
export type { RevocationRequest } from "./access/plan-revocation.js";
export type { Person, SyncRequest } from "./access/plan-sync.js";
export type { Account, Change, Plan } from "./access/plan.js";
export type { AccessRow, ReviewOptions } from "./access/review.js";
export type { RoleOptions } from "./access/roles.js";
export type { ChildCustomer } from "./children.js";
export type { Finding } from "./findings/finding.js";
export type { FindingOptions } from "./findings/list.js";
export type { AcceptedFinding, Exception } from "./gate/exceptions.js";
export type { GateOptions, JudgedImage, Verdict } from "./gate/judge.js";

// What the doctor reports. Every text in it is ours or the spec's, except the names of new fields.

export interface Connection {
  login: "succeeded" | "failed";
  /** The region that answered, if its host or its headers say. */
  region: string | undefined;
  /** How far the service's clock is ahead of this machine's. */
  clockSkewSeconds: number | undefined;
  /** The size of the pool, and the least that was left of it. */
  rateLimit: { limit: number; remaining: number } | undefined;
  tokenRevoked: boolean;
  /** What went wrong, each with what to do about it. */
  problems: string[];
}

export interface GroupAccess {
  group: string;
  verdict: "readable" | "partly readable" | "denied" | "not granted" | "not checked";
  missingScopes: string[];
  /** Who needs a group that is "not granted". For everyone else, that is ordinary. */
  neededBy?: string;
}

export type Finding =
  | { kind: "wrong type"; field: string; expected: string; actual: string }
  | { kind: "missing field"; field: string }
  | { kind: "new field"; field: string; actual: string }
  | { kind: "more new fields"; count: number }
  | { kind: "wrong status"; expected: number; actual: number };

export interface ReplyCheck {
  operationId: string;
  verdict: "passed" | "failed" | "not checked";
  /** Why it was not checked. */
  reason?: string | undefined;
  status: number | undefined;
  records: number;
  findings: Finding[];
  /** The spec's fields that no record had. */
  unseenFields: string[];
}

export interface AssumptionCheck {
  id: string;
  statement: string;
  operationId: string;
  verdict: "confirmed" | "refuted" | "not testable";
  detail: string;
  /** What stops working. Only a refuted assumption has this. */
  affects?: string | undefined;
}

export interface Report {
  specVersion: string;
  outcome: "consistent" | "contradicted" | "inconclusive";
  requests: number;
  connection: Connection;
  access: GroupAccess[];
  replies: ReplyCheck[];
  assumptions: AssumptionCheck[];
}

/** A new field is only a note, since the spec says that records can gain fields. */
export const contradicts = ({ kind }: Finding): boolean => kind !== "new field" && kind !== "more new fields";

export function outcomeOf(replies: ReplyCheck[], assumptions: AssumptionCheck[]): Report["outcome"] {
  const verdicts = [...replies, ...assumptions].map(({ verdict }) => verdict);
  if (verdicts.includes("failed") || verdicts.includes("refuted")) return "contradicted";
  return verdicts.includes("passed") ? "consistent" : "inconclusive";
}

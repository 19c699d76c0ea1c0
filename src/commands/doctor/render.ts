// The report as text.
import type { AssumptionCheck, Connection, Finding, ReplyCheck, Report } from "./report.js";

const CONCLUSIONS: Record<Report["outcome"], string> = {
  consistent: "Nothing contradicts the spec.",
  contradicted: "The service contradicts the spec. Please send this report to the project.",
  inconclusive: "Nothing could be checked.",
};

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...indent(lines), ""] : []);

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** Operation IDs, a few to a line. */
function listOperations(checks: { operationId: string }[]): string[] {
  return indent(
    checks
      .map(({ operationId }) => operationId)
      .join(", ")
      .match(/\S.{0,95}(,|$)/g) ?? [],
  );
}

function connectionLines({ login, region, clockSkewSeconds, rateLimit, tokenRevoked, problems }: Connection): string[] {
  return [
    `Login       ${login}${tokenRevoked ? ", and the token was revoked at the end" : ""}`,
    `Region      ${region ?? "not known"}`,
    `Clock skew  ${clockSkewSeconds === undefined ? "not known" : `${clockSkewSeconds} s`}`,
    `Rate limit  ${rateLimit ? `${rateLimit.limit}, with ${rateLimit.remaining} left at the lowest` : "not reported"}`,
    ...problems.map((problem) => `Problem     ${problem}`),
  ];
}

function describeFinding(finding: Finding): string {
  switch (finding.kind) {
    case "wrong type":
      return `${finding.field} has the wrong type: expected ${finding.expected}, got ${finding.actual}`;
    case "missing field":
      return `${finding.field} is required, but missing`;
    case "new field":
      return `note: ${finding.field} (${finding.actual}) is not in the spec`;
    case "more new fields":
      return `note: ${finding.count} more fields are not in the spec`;
    case "wrong status":
      return `a request that the spec allows got HTTP ${finding.actual}, not ${finding.expected}`;
  }
}

function replyLines(replies: ReplyCheck[]): string[] {
  return replies.flatMap(({ operationId, verdict, reason, findings }) => [
    `${verdict.padEnd(13)}${operationId}${reason ? `: ${reason}` : ""}`,
    ...findings.map((finding) => `${" ".repeat(15)}${describeFinding(finding)}`),
  ]);
}

function verdictLines(checks: AssumptionCheck[]): string[] {
  // The details of a confirmation differ for each operation, and are left to the JSON.
  const heading = ({ verdict, detail, affects }: AssumptionCheck): string =>
    verdict === "confirmed" ? verdict : `${verdict}: ${detail}${affects ? ` Affected: ${affects}` : ""}`;
  return groupBy(checks, heading).flatMap(([title, group]) => [title, ...listOperations(group)]);
}

function tally(checks: { verdict: string }[]): string {
  return groupBy(checks, ({ verdict }) => verdict)
    .map(([verdict, group]) => `${group.length} ${verdict}`)
    .join(", ");
}

export function renderReport({
  connection,
  access,
  replies,
  assumptions,
  outcome,
  requests,
  specVersion,
}: Report): string {
  const accessLines = access.map(({ group, verdict, missingScopes, neededBy }) => {
    const advice = neededBy ? `Only ${neededBy} needs` : "Add";
    return group.padEnd(12) + verdict + missingScopes.map((scope) => `. ${advice} the scope ${scope}`).join("");
  });
  const assumptionLines = groupBy(assumptions, ({ statement }) => statement).flatMap(([statement, checks]) => [
    statement,
    ...indent(verdictLines(checks)),
  ]);
  return [
    ...section("Connection", connectionLines(connection)),
    ...section("Access", accessLines),
    ...section(`Replies: ${tally(replies)}`, replyLines(replies)),
    ...section(`Assumptions: ${tally(assumptions)}`, assumptionLines),
    `${CONCLUSIONS[outcome]} (Spec ${specVersion}; requests made: ${requests}.)`,
  ].join("\n");
}

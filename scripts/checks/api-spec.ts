// Finds the changes to the published spec that could break a program.
import { redocly } from "../lib/run.js";

interface Change {
  path: string;
  impact: string;
  verdicts?: { message: string }[];
}

/** Changes that Redocly calls breaking, though they stop no working request or reply. */
const EXCEPTIONS = [
  {
    path: /packages~1app-by-fixable-vulnerability-count~1v1\/get\/responses\/200\/.*\/properties\/resources$/,
    message: "Property `Resources` of `PackageRankingReply` was renamed to `resources`.",
    reason: "The capital was a slip in one SDK. The client still reads it, and the sandbox still sends it.",
  },
  {
    path: /user-management~1queries~1users~1v1\/get\/parameters\/3$/,
    message: "`sort` query parameter was removed.",
    reason: "It gained fields and a default, which Redocly takes for another parameter. spec.test.ts pins it.",
  },
];

export async function findSpecBreaks(released: string, current: string): Promise<string[]> {
  const report = await redocly(
    "diff",
    released,
    current,
    "--extends=diff-recommended",
    "--format=json",
    "--fail-on=none",
  );
  const { changes } = JSON.parse(report) as { changes: Change[] };
  return changes
    .filter(({ impact }) => impact === "major")
    .map(({ path, verdicts = [] }) => ({ path, message: verdicts.map((verdict) => verdict.message).join(" ") }))
    .filter(({ path, message }) => !EXCEPTIONS.some((known) => known.path.test(path) && known.message === message))
    .map(({ path, message }) => `${path}: ${message}`);
}

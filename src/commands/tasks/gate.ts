import { AssessmentError, type GateOptions, type ImageProblem, judgeImages, type Verdict } from "../../jobs/index.js";
import { spec } from "../../spec/published.js";
import { severityFlag } from "../formats/findings.js";
import { readExceptions } from "../readers/trivyignore.js";
import { readReportFiles, removeOldReports, removeReport, writeReport } from "../reports/files.js";
import { FORMATS, type ReportFormat, REPORTS } from "../reports/index.js";
import type { Command } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { unlessEnough } from "../shell/errors.js";
import { type Arguments, wordsIn } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";
import { readText } from "../shell/text-file.js";

/** Some CI systems kill a job that stays silent. */
const SIGN_OF_LIFE_MS = 60_000;
const EXAMPLE_DIGEST = String(spec.components.schemas.Image?.properties?.image_digest?.example);

const ADVICE: Partial<Record<ImageProblem["kind"], string>> = {
  "no-packages": "For an image with no packages, add --allow-empty.",
  index: "Name the platforms of an index, as in --platform linux/amd64,linux/arm64.",
};

async function readOptions(given: Arguments, shell: Shell): Promise<GateOptions> {
  const path = given.text("ignore-file");
  return {
    digests: given.operands.flatMap(wordsIn),
    severity: given.text("severity"),
    platforms: given.has("platform") ? given.list("platform") : undefined,
    allowEmpty: given.isOn("allow-empty"),
    ignoreUnfixed: given.isOn("ignore-unfixed"),
    exceptions: path ? readExceptions(await readText(shell.host, path), path) : [],
    waitMs: given.number("wait"),
  };
}

async function judge(given: Arguments, shell: Shell): Promise<Verdict> {
  const { waitMs = 0, ...options } = await readOptions(given, shell);
  const { client } = await shell.connect(given);
  let reason = "";
  function onWait({ message }: Error): void {
    if (!reason) shell.tell(`Waiting up to ${waitMs / 1000} s. ${message}`);
    reason = message;
  }
  const timer = setInterval(() => shell.tell(`Still waiting. ${reason}`.trim()), SIGN_OF_LIFE_MS);
  try {
    return await judgeImages(client, { ...options, waitMs, onWait });
  } catch (error) {
    if (!(error instanceof AssessmentError)) throw error;
    const advice = [
      error.isTemporary && !waitMs && "To wait for it, add --wait.",
      ...error.problems.map(({ kind }) => ADVICE[kind]),
    ];
    throw new Error([error.message, ...new Set(advice.filter(Boolean))].join(" "), { cause: error });
  } finally {
    clearInterval(timer);
  }
}

export const command: Command = {
  operands: "<IMAGE@sha256:digest>...",
  description:
    "Passes images only if each has been assessed, and has no vulnerability or detection of the severity. It exits " +
    "with 0 if they all pass, with 1 if any fails, and with 2 if none fails but it cannot tell of one.",
  flags: [
    severityFlag("The lowest severity that fails, critical by default."),
    {
      name: "platform",
      type: "words",
      description: "The platforms that must be judged, as in linux/amd64,linux/arm64. An index needs all of its own.",
    },
    {
      name: "wait",
      type: "seconds",
      description: "How long to wait for the assessments. By default it does not wait.",
    },
    { name: "ignore-file", type: "text", description: "A .trivyignore with the findings to accept." },
    { name: "ignore-unfixed", type: "boolean", description: "Accept a vulnerability that is known to have no fix." },
    { name: "allow-empty", type: "boolean", description: "Judge an image that has no packages." },
    { name: "format", type: "text", choices: FORMATS, description: "What to print. The default is text." },
    {
      name: "report",
      type: "list",
      description: "Also write a file, as in sarif=gate.sarif.",
      complete: () => FORMATS.map((each) => `${each}=`),
    },
    ...ONE_CUSTOMER,
  ],
  example: `container-security gate --sandbox \\\n  sha256:${EXAMPLE_DIGEST}`,
  prepare: removeOldReports,

  async run(given, shell) {
    const ignoreFile = given.text("ignore-file");
    const files = readReportFiles(given.list("report"), ignoreFile, shell.host.env);
    const verdict = await judge(given, shell);
    try {
      const format = (given.text("format") ?? "text") as ReportFormat;
      // A reader that leaves early does not change the verdict.
      await shell.print(REPORTS[format](verdict, { ignoreFile })).catch(unlessEnough);
      for (const file of files)
        writeReport(file, (mostBytes) => REPORTS[file.format](verdict, { ignoreFile, mostBytes }));
    } catch (error) {
      files.forEach(removeReport);
      throw error;
    }
    return verdict.verdict === "passed" ? 0 : 1;
  },
};

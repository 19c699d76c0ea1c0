import type { GateOptions, Verdict } from "../../jobs/index.js";
import { spec } from "../../spec/published.js";
import { SEVERITIES } from "../operations/catalogue.js";
import { readExceptions } from "../readers/trivyignore.js";
import {
  FORMATS,
  readReportFiles,
  removeOldReports,
  removeReport,
  type ReportFormat,
  writeReport,
} from "../reports/files.js";
import type { Command } from "../shell/command.js";
import { ONE_CUSTOMER } from "../shell/customers.js";
import { EnoughOutput, messageOf } from "../shell/errors.js";
import { type Arguments, wordsIn } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";
import { readText } from "../shell/text-file.js";

/** Some CI systems kill a job that stays silent. */
const SIGN_OF_LIFE_MS = 60_000;
const EXAMPLE_DIGEST = String(spec.components.schemas.Image?.properties?.image_digest?.example);

async function readOptions(given: Arguments, shell: Shell): Promise<GateOptions> {
  const path = given.text("ignore-file");
  return {
    digests: given.operands.flatMap(wordsIn),
    severity: given.text("severity"),
    platforms: given.has("platform") ? given.list("platform") : undefined,
    allowEmpty: given.isOn("allow-empty"),
    ignoreUnfixed: given.isOn("ignore-unfixed"),
    exceptions: path ? readExceptions(await readText(shell.host, path), path) : [],
    waitMs: (given.number("wait") ?? 0) * 1000,
  };
}

async function judge(given: Arguments, shell: Shell): Promise<Verdict> {
  const options = await readOptions(given, shell);
  const [{ client }, { AssessmentError, judgeImages }] = await Promise.all([
    shell.connect(given),
    import("../../jobs/index.js"),
  ]);
  let reason = "";
  function onWait({ message }: Error): void {
    if (!reason) shell.tell(`Waiting up to ${given.number("wait")} s. ${message}`);
    reason = message;
  }
  const timer = setInterval(() => shell.tell(`Still waiting. ${reason}`.trim()), SIGN_OF_LIFE_MS);
  try {
    return await judgeImages(client, { ...options, onWait });
  } catch (error) {
    if (!(error instanceof AssessmentError) || !error.isTemporary) throw error;
    const advice = [
      !options.waitMs && "To wait for it, add --wait.",
      !options.allowEmpty && "For an image with no packages, add --allow-empty.",
    ];
    throw new Error([messageOf(error), ...advice.filter(Boolean)].join(" "), { cause: error });
  } finally {
    clearInterval(timer);
  }
}

export const command: Command = {
  operands: "<IMAGE@sha256:digest>...",
  description:
    "Passes images only if each has been assessed, and has no vulnerability or detection of the severity. It exits " +
    "with 0 if they pass, with 1 if one fails, and with 2 if it cannot tell.",
  flags: [
    {
      name: "severity",
      type: "text",
      choices: SEVERITIES,
      description: "The lowest severity that fails, critical by default.",
    },
    { name: "platform", type: "words", description: "Every platform of an index, as in linux/amd64,linux/arm64." },
    { name: "wait", type: "number", description: "How many seconds to wait for an assessment. The default is 0." },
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
    const files = readReportFiles(given.list("report"), given.text("ignore-file"));
    const verdict = await judge(given, shell);
    const { REPORTS } = await import("../reports/index.js");
    try {
      await shell.print(REPORTS[(given.text("format") ?? "text") as ReportFormat](verdict)).catch((error: unknown) => {
        // A reader that leaves early does not change the verdict.
        if (!(error instanceof EnoughOutput)) throw error;
      });
      for (const { format, path } of files) writeReport(path, REPORTS[format](verdict));
    } catch (error) {
      for (const { path } of files) removeReport(path);
      throw error;
    }
    return verdict.verdict === "passed" ? 0 : 1;
  },
};

import { ValidationError } from "../../index.js";
import { compareFindings, FINDING_FIELDS, type FindingChange } from "../../jobs/index.js";
import { withFixesInWords } from "../formats/findings.js";
import { listFlags, printList, recordWith } from "../formats/print-list.js";
import { type FindingsFile, readFindingsFile } from "../readers/findings-file.js";
import type { Command } from "../shell/command.js";
import { UsageError } from "../shell/errors.js";
import { readText } from "../shell/text-file.js";

const record = recordWith(
  ["change", ...FINDING_FIELDS],
  ["change", "repository", "cve_id", "severity", "package", "fixes"],
);

/** The job knows a finding by its place in a list, and the user by its line. */
function compare(before: FindingsFile, after: FindingsFile): FindingChange[] {
  try {
    return compareFindings(before.findings, after.findings);
  } catch (error) {
    const place = error instanceof ValidationError && /^(\w+)\[(\d+)\]\.(\w+)$/.exec(error.parameter ?? "");
    if (!place) throw error;
    const { path, lines } = place[1] === "before" ? before : after;
    const message = `${path}, line ${lines[Number(place[2])]} has no ${place[3]}. Write it with findings, without --fields or --group-by.`;
    throw new Error(message, { cause: error });
  }
}

export const command: Command = {
  operands: "<old file> <new file>",
  description:
    "Prints the findings that are new and those that have gone, from two files of JSON lines that findings wrote. A " +
    "rebuild, a new tag or a version that does not fix a finding is no change. It needs no credentials.",
  flags: listFlags(record),
  example: `container-security findings --cve CVE-2099-1001 --sandbox > old.jsonl
container-security findings --cve CVE-2099-1002 --sandbox > new.jsonl
container-security compare-findings old.jsonl new.jsonl`,

  async run(given, shell) {
    const [oldPath = "", newPath = ""] = given.operands;
    if (oldPath === "-" && newPath === "-") throw new UsageError("Only one of the files can be standard input.");
    const read = async (path: string): Promise<FindingsFile> =>
      readFindingsFile(await readText(shell.host, path), path);
    const [before, after] = [await read(oldPath), await read(newPath)];
    for (const { path, findings } of [before, after])
      if (findings.length === 0)
        shell.tell(`${path} has no findings. A run of findings that failed leaves such a file too.`);
    const changes = compare(before, after);
    await printList(given, shell, {
      record,
      whenEmpty: "Nothing has changed.",
      inWords: withFixesInWords,
      read: (emit) => emit(changes),
    });
  },
};

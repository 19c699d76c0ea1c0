// Reads the JSON lines that `findings` wrote.
import { isRecord, parseJson } from "../../client/util/json.js";
import type { Finding } from "../../jobs/index.js";

export interface FindingsFile {
  path: string;
  /** The job checks their fields. */
  findings: Finding[];
  /** The number of each finding's line. */
  lines: number[];
}

export function readFindingsFile(text: string, path: string): FindingsFile {
  const file: FindingsFile = { path, findings: [], lines: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const place = `${path}, line ${index + 1}`;
    const finding = parseJson(line.trim());
    if (!isRecord(finding))
      throw new Error(
        `${place} is cut short, or is not a finding in JSON. Write the file with: findings --format jsonl`,
      );
    // Such a name would match nothing, and so look both new and gone.
    if (`${String(finding.repository)}${String(finding.package)}`.includes("\ufffd"))
      throw new Error(`${place} has a name that did not decode. Save the file as UTF-8.`);
    file.findings.push(finding as unknown as Finding);
    file.lines.push(index + 1);
  }
  return file;
}

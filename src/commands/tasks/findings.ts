import { AssessmentError, type Finding, type FindingOptions, listFindings } from "../../jobs/index.js";
import { FINDING_FIELDS, withFixesInWords } from "../formats/findings.js";
import { LIMIT_FLAG, listFlags, printList, recordWith } from "../formats/print-list.js";
import { FINDING_FLAGS, IMAGE_FIELDS, readFindingFlags } from "../readers/finding-flags.js";
import type { Command } from "../shell/command.js";
import type { Session } from "../shell/connect.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import type { Shell } from "../shell/shell.js";

const record = recordWith(FINDING_FIELDS, ["repository", "tag", "cve_id", "severity", "package", "version", "fixes"]);

/** An image need only be in one of the children. */
async function readInEachCustomer(
  session: Session,
  shell: Shell,
  options: FindingOptions,
  take: (findings: Finding[]) => Promise<void>,
): Promise<void> {
  const absences = new Map<string | null, number>();
  await inEachCustomer(session, shell, async (client, cid) => {
    try {
      for await (const findings of listFindings(client, options).pages())
        await take(cid ? findings.map((finding) => ({ ...finding, cid: finding.cid ?? cid })) : findings);
    } catch (error) {
      const problems = cid && error instanceof AssessmentError ? error.problems : [];
      if (problems.length === 0 || problems.some(({ kind }) => kind !== "no-record")) throw error;
      for (const { digest } of problems) absences.set(digest, (absences.get(digest) ?? 0) + 1);
    }
  });
  const nowhere = [...absences].flatMap(([digest, count]) =>
    count === session.children?.length ? `sha256:${digest}` : [],
  );
  if (nowhere.length > 0) throw new Error(`${nowhere.join(", ")} has not been assessed in any of these customers.`);
}

export const command: Command = {
  operands: "[IMAGE@sha256:digest...]",
  description:
    "Prints a row for each vulnerability of each package in each image, with its fix. With no digest, it covers all " +
    "of your images. A finding must fit every flag.",
  flags: [...FINDING_FLAGS, LIMIT_FLAG, ...listFlags(record), ...ANY_CUSTOMERS],
  sections: {
    "Fields for --where": Object.keys(IMAGE_FIELDS).sort().join(", "),
    "Output fields": FINDING_FIELDS.join(", "),
  },
  example: "container-security findings --cve CVE-2099-1001 --running --sandbox",

  async run(given, shell) {
    const { options, fits } = readFindingFlags(given);
    const session = await shell.connect(given);
    await printList(given, shell, {
      record,
      limit: given.number("limit"),
      whenEmpty: "No findings.",
      customerNames: session.children && session.customerNames,
      inWords: withFixesInWords,
      read: (emit) => readInEachCustomer(session, shell, options, (findings) => emit(findings.filter(fits))),
    });
  },
};

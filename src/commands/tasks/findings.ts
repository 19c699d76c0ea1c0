import {
  AssessmentError,
  type Finding,
  FINDING_FIELDS,
  type FindingOptions,
  type GroupCounts,
  groupFindings,
  listFindings,
} from "../../jobs/index.js";
import { withFixesInWords } from "../formats/findings.js";
import { LIMIT_FLAG, listFlags, printList, recordWith } from "../formats/print-list.js";
import { FINDING_FLAGS, IMAGE_FIELDS, readFindingFlags } from "../readers/finding-flags.js";
import type { Command } from "../shell/command.js";
import type { Session } from "../shell/connect.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { unknownName } from "../shell/errors.js";
import type { Arguments } from "../shell/flags.js";
import type { Shell } from "../shell/shell.js";

const record = recordWith(FINDING_FIELDS, ["repository", "tag", "cve_id", "severity", "package", "version", "fixes"]);

const GROUP_NAMES = ["customer", ...FINDING_FIELDS];
const FIELD_FOR: Record<string, keyof Finding> = { customer: "cid", cve: "cve_id" };
const COUNTS: (keyof GroupCounts)[] = ["critical", "high", "medium", "low", "findings", "fixable", "images", "running"];
const COUNTS_IN_A_TABLE = ["critical", "high", "findings", "images", "running"];

type Read = (take: (findings: Finding[]) => Promise<void> | void) => Promise<void>;

function groupField(name: string): keyof Finding {
  const field = FINDING_FIELDS.find((each) => each === name || each === FIELD_FOR[name]);
  if (field) return field;
  throw unknownName("field", name, GROUP_NAMES);
}

/** No group is printed until every finding has been read, since its counts would be short. */
async function printGroups(given: Arguments, shell: Shell, session: Session, read: Read): Promise<void> {
  const fields = [...new Set(given.list("group-by").map(groupField))];
  const names = given.list("group-by").includes("customer") ? await session.customerNames() : undefined;
  const fixes = fields.includes("package") ? ["fixes"] : [];
  const all = new Set([...(names ? ["customer"] : []), ...fields, ...COUNTS, ...fixes]);
  const few = new Set([
    ...fields.map((field) => (names && field === "cid" ? "customer" : field)),
    ...COUNTS_IN_A_TABLE,
    ...fixes,
  ]);

  await printList(given, shell, {
    record: recordWith([...all], [...few]),
    limit: given.number("limit"),
    whenEmpty: "No findings.",
    inWords: withFixesInWords,
    async read(emit) {
      const pages: Finding[][] = [];
      await read((findings) => void pages.push(findings));
      const groups = groupFindings(pages.flat(), fields);
      await emit(
        names ? groups.map((group) => ({ customer: names.get(group.cid ?? "") ?? group.cid, ...group })) : groups,
      );
    },
  });
}

/** An image need only be in one of the children. */
async function readInEachCustomer(
  session: Session,
  shell: Shell,
  options: FindingOptions,
  take: Parameters<Read>[0],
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
  flags: [
    ...FINDING_FLAGS,
    {
      name: "group-by",
      type: "words",
      description: "Count the findings by customer, or by output fields such as package, with the worst group first.",
      complete: (typed) => GROUP_NAMES.map((name) => typed.replace(/[^,]*$/, "") + name),
    },
    LIMIT_FLAG,
    ...listFlags(record),
    ...ANY_CUSTOMERS,
  ],
  sections: {
    "Fields for --where": Object.keys(IMAGE_FIELDS).sort().join(", "),
    "Output fields": FINDING_FIELDS.join(", "),
  },
  example: "container-security findings --cve CVE-2099-1001 --running --sandbox",

  async run(given, shell) {
    const { options, fits } = readFindingFlags(given);
    const session = await shell.connect(given);
    const read: Read = (take) => readInEachCustomer(session, shell, options, (findings) => take(findings.filter(fits)));
    if (given.has("group-by")) return printGroups(given, shell, session, read);
    await printList(given, shell, {
      record,
      limit: given.number("limit"),
      whenEmpty: "No findings.",
      customerNames: session.children && session.customerNames,
      inWords: withFixesInWords,
      read,
    });
  },
};

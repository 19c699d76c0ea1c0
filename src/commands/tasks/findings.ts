import type { Finding, FindingOptions } from "../../jobs/index.js";
import { IMAGE_FIELDS, SEVERITIES } from "../operations/catalogue.js";
import { LIMIT_FLAG, listFlags, printList, recordWith } from "../formats/print-list.js";
import { readMoment } from "../readers/time.js";
import { whereFlag } from "../readers/where.js";
import type { Command } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";
import { type Arguments, wordsIn } from "../shell/flags.js";

const IMAGE = ["cid", "registry", "repository", "tag", "image_digest", "architecture", "running"] as const;
const VULNERABILITY = [
  "cve_id",
  "severity",
  "cvss_score",
  "package",
  "version",
  "first_seen",
  "fixes",
  "description",
] as const;
const FIELDS: (keyof Finding)[] = [...IMAGE, ...VULNERABILITY];
const record = recordWith(FIELDS, ["repository", "tag", "cve_id", "severity", "package", "version", "fixes"]);

function readOptions(given: Arguments): FindingOptions {
  const since = given.has("since") ? readMoment(given.text("since")?.trim() ?? "") : undefined;
  if (given.has("since") && !since)
    throw new UsageError("--since must be like 7d, 12h, 2030-01-31 or 2030-01-31T18:00:00Z.");
  return {
    digests: given.operands.length > 0 ? given.operands.flatMap(wordsIn) : undefined,
    cves: given.has("cve") ? given.list("cve") : undefined,
    packages: given.has("package") ? given.list("package").flatMap((names) => names.split(",")) : undefined,
    severity: given.text("severity"),
    fixable: given.isOn("fixable"),
    running: given.isOn("running"),
    since,
  };
}

export const command: Command = {
  operands: "[IMAGE@sha256:digest...]",
  description:
    "Prints a row for each vulnerability of each package in each image, with its fix. With no digest, it covers all " +
    "of your images. A finding must fit every flag.",
  flags: [
    { name: "cve", type: "words", description: "Of these CVE IDs." },
    { name: "package", type: "list", description: "In this package, whatever its version. * is any text." },
    { name: "severity", type: "text", choices: SEVERITIES, description: "Of this severity or above." },
    { name: "fixable", type: "boolean", description: "With a fix, or with one that could not be looked up." },
    { name: "running", type: "boolean", description: "In images that are running." },
    { name: "since", type: "text", description: "First found since a time, or within a span such as 7d or 12h." },
    { ...whereFlag(IMAGE_FIELDS), description: "In images that fit a condition, such as 'repository~shop/*'." },
    LIMIT_FLAG,
    ...listFlags(record),
    ...ANY_CUSTOMERS,
  ],
  sections: { "Fields for --where": Object.keys(IMAGE_FIELDS).sort().join(", "), "Output fields": FIELDS.join(", ") },
  example: "container-security findings --cve CVE-2099-1001 --running --sandbox",

  async run(given, shell) {
    const [{ readSelection }, { findingPages }] = await Promise.all([
      import("../readers/selection.js"),
      import("../../jobs/findings/list.js"),
    ]);
    const { filter, fits } = readSelection(given, IMAGE_FIELDS);
    const options = { ...readOptions(given), filter };
    const session = await shell.connect(given);
    await printList(given, shell, {
      record,
      limit: given.number("limit"),
      whenEmpty: "No findings.",
      read: (emit) =>
        inEachCustomer(session, shell, async (client, cid) => {
          for await (const findings of findingPages(client, options, fits)) {
            await emit(cid ? findings.map((finding) => ({ ...finding, cid: finding.cid ?? cid })) : findings);
          }
        }),
    });
  },
};

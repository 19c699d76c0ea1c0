// What the findings and the gate rest on.
import { writeDigest } from "../../../client/util/formats.js";
import { propertyOf } from "../../../client/util/json.js";
import { fql } from "../../../index.js";
import { listIn } from "../tenant.js";
import { type Assumption, giveUp, operation, refute, textOf } from "./assumption.js";

const EXPORT = "ReadCombinedImagesExport";
const PAGE = 100;
const PACKAGES_TO_JOIN = 5;

const indexDigest: Assumption = {
  id: "index-digest",
  statement: "A filter finds an `index_digest` by its hex digits alone, with no `sha256:`.",
  affects: "A filter of your own on index_digest finds nothing. The jobs ask for both forms.",
  appliesTo: operation("GetCombinedImages"),
  async test(trial) {
    const { rows } = await trial.page({ filter: String(fql.eq("multi_arch", true)) });
    const written =
      rows.map((row) => textOf(row, "index_digest")).find(Boolean) ?? giveUp("It needs an image of an index.");
    if (!/^[\da-f]{64}$/.test(writeDigest(written)))
      refute("An index_digest is not a SHA-256, so the gate finds no index.");
    const found = await trial.page({ filter: String(fql.eq("index_digest", written)), limit: 1 });
    const detail = `Records write it ${written.includes(":") ? "with" : "without"} sha256:, and a filter without it`;
    return writeDigest(textOf(found.rows[0], "index_digest")) === writeDigest(written)
      ? `${detail} finds them.`
      : refute(`${detail} does not find them.`);
  },
};

const findingJoin: Assumption = {
  id: "finding-join",
  statement: "A search of the packages by name and version has each finding's CVE, with its `fix_resolution`.",
  affects: "The findings have no fixes, and the gate's --ignore-unfixed accepts nothing.",
  appliesTo: operation(EXPORT),
  async test(trial) {
    const { rows } = await trial.page({ expand_vulnerabilities: true });
    const packageOf = (row: unknown): string => textOf(row, "package_name_version");
    const findings = rows.filter((row) => textOf(row, "cve_id"));
    if (findings.length === 0) giveUp("It needs an image with a vulnerability.");
    const names = [...new Set(findings.map(packageOf).filter((name) => /\S \S/.test(name)))].slice(0, PACKAGES_TO_JOIN);
    if (names.length === 0) refute("No finding names its package with a version.");

    const packages = await trial
      .on("ReadPackagesCombined")
      .page({ filter: String(fql.in("package_name_version", names)) });
    if (packages.rows.length >= PAGE) giveUp("Those packages have more than a page of records.");
    const hasFix = (finding: unknown): boolean =>
      packages.rows
        .flatMap((row) => (packageOf(row) === packageOf(finding) ? listIn(propertyOf(row, "vulnerabilities")) : []))
        .some(
          (entry) =>
            textOf(entry, "cveid") === textOf(finding, "cve_id") && Array.isArray(propertyOf(entry, "fix_resolution")),
        );
    const wanted = findings.filter((finding) => names.includes(packageOf(finding)));
    const detail = `Of ${wanted.length} findings, ${wanted.filter(hasFix).length} were found among the packages.`;
    return wanted.every(hasFix) ? detail : refute(detail);
  },
};

const findingCounts: Assumption = {
  id: "finding-counts",
  statement: "The expanded export has a row for at least as many findings as an image's record counts.",
  affects: "The findings of a digest exit with 2, and so does the gate where an exception should pass an image.",
  appliesTo: operation("GetCombinedImages"),
  async test(trial) {
    const { rows } = await trial.firstPage();
    const details: string[] = [];
    for (const [kind, field] of [
      ["vulnerabilities", "cve_id"],
      ["detections", "detection_name"],
    ] as const) {
      const countOf = (row: unknown): number => Number(propertyOf(row, kind));
      const image = rows.find((row) => countOf(row) > 0 && countOf(row) < PAGE / 2 && textOf(row, "image_digest"));
      if (!image) continue;
      const filter = String(fql.eq("image_digest", textOf(image, "image_digest")));
      const listed = (await trial.on(EXPORT).page({ filter, [`expand_${kind}`]: true })).rows.filter((row) =>
        textOf(row, field),
      );
      details.push(`An image that counts ${countOf(image)} ${kind} has ${listed.length} rows.`);
      if (listed.length < countOf(image)) refute(details.join(" "));
    }
    return details.join(" ") || giveUp("It needs an image with a few findings.");
  },
};

const anyCasePattern: Assumption = {
  id: "any-case-pattern",
  statement: "The operator `~*` finds a package by a pattern in any letter case.",
  affects: "The findings of a package fail, or lack those whose name is in another letter case.",
  appliesTo: operation(EXPORT),
  async test(trial) {
    const { rows } = await trial.page({ expand_vulnerabilities: true });
    const names = rows.map((row) => textOf(row, "package_name_version"));
    const name =
      names.find((each) => /^[^*]*[a-z][^*]*$/.test(each)) ?? giveUp("It needs an image with a vulnerability.");
    const filter = String(fql.like("package_name_version", `${name.toUpperCase()}*`)).replace(":*", ":~*");
    const found = await trial.page({ filter, expand_vulnerabilities: true, limit: 1 });
    return found.rows.length > 0
      ? "A name in upper case found its package."
      : refute("A name in upper case found nothing.");
  },
};

export const FINDING_ASSUMPTIONS = [indexDigest, findingJoin, findingCounts, anyCasePattern];

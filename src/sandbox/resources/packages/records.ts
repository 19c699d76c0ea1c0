import type { Vulnerability } from "../../world/model.js";
import type { Schemas } from "../context.js";
import type { Usage } from "./usage.js";

const fixesOf = (found: Vulnerability | undefined): string[] =>
  found?.fixedIn ? [`upgrade to version ${found.fixedIn}`] : [];

const commonFields = ({
  cid,
  package: entry,
  images,
  runningImages,
}: Usage): Schemas["Package"] & Schemas["PackageV2"] => ({
  package_name_version: entry.nameVersion,
  cid,
  type: entry.type,
  license: entry.license,
  ai_related: entry.isAiRelated,
  all_images: images.length,
  running_images: runningImages,
});

export const toPackage = (usage: Usage): Schemas["Package"] => ({
  ...commonFields(usage),
  vulnerability_count: usage.package.vulnerabilities.length,
  vulnerabilities: usage.package.vulnerabilities.map((found): Schemas["PackageVulnerability"] => ({
    cveid: found.cve,
    severity: found.severity,
    description: found.description,
    fix_resolution: fixesOf(found),
  })),
});

export const toPackageV2 = (usage: Usage): Schemas["PackageV2"] => ({
  ...commonFields(usage),
  cveid: usage.vulnerability?.cve ?? "",
  severity: usage.vulnerability?.severity ?? "",
  vulnerability_description: usage.vulnerability?.description ?? "",
  fix_resolution: fixesOf(usage.vulnerability),
});

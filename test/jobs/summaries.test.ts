// Grouping and comparing, which are pure functions of findings.
import { compareFindings, groupFindings, listFindings } from "container-security-client/jobs";
import { expect, test } from "vitest";
import { openSandbox } from "../support/sandbox.js";

const BASE = {
  cid: "c",
  repository: "app",
  tag: "1",
  image_digest: "d1",
  running: false,
  cve_id: "A",
  severity: "High",
  package: "lib",
  version: "1",
  fixes: ["get 10"],
};
const finding = (more) => ({ ...BASE, ...more });

test("a group counts an image once under all its tags, and has each fix once", () => {
  const findings = [
    finding(),
    finding({ tag: "latest", running: true }),
    finding({ cve_id: "B", severity: "Unknown", fixes: [] }),
    finding({ cve_id: "C", severity: "Negligible", fixes: null }),
    finding({ image_digest: "d2", severity: "Critical", fixes: ["get 9", "get 10"] }),
    finding({ cid: "d", severity: "Medium" }),
  ];
  expect(groupFindings(findings, ["package"])).toEqual([
    {
      package: "lib",
      critical: 1,
      high: 1,
      medium: 1,
      low: 1,
      findings: 5,
      fixable: 4,
      images: 3,
      running: 1,
      fixes: ["get 10", "get 9"],
    },
  ]);
  expect(groupFindings(findings, ["cid", "cve_id"])[0]).toEqual({
    cid: "c",
    cve_id: "A",
    critical: 1,
    high: 1,
    medium: 0,
    low: 0,
    findings: 2,
    fixable: 2,
    images: 2,
    running: 1,
  });
});

test("a package whose fix is not known does not look like one with none", () => {
  const findings = [finding({ package: "a", fixes: [] }), finding({ package: "b", fixes: null })];
  expect(groupFindings(findings, ["package"]).map(({ fixes }) => fixes)).toEqual([[], null]);
});

test("the worst group is first, by critical and then by high, whatever order the findings came in", () => {
  const of = (name, ...severities) =>
    severities.map((severity, at) => finding({ package: name, severity, cve_id: `${at}` }));
  const findings = [
    ...of("a", "High", "High", "High"),
    ...of("c", "Critical"),
    ...of("b", "Critical"),
    ...of("d", "Critical", "High"),
  ];
  for (const each of [findings, findings.toReversed()])
    expect(
      groupFindings(each, ["package"])
        .map((group) => group.package)
        .join(""),
    ).toBe("dbca");
});

test("a rebuild, a new tag and a version that does not fix it are no change", () => {
  const before = [finding(), finding({ cve_id: "Old" }), finding({ cve_id: "Old", tag: "2" })];
  const rebuilt = finding({ tag: "3", image_digest: "d3", version: "2" });
  const added = [{ cid: "d" }, { repository: "other" }, { package: "other" }, { cve_id: "B" }].map(finding);
  expect(compareFindings(before, [rebuilt, ...added, ...added])).toEqual([
    ...added.map((each) => ({ ...each, change: "new" })),
    { ...before[1], change: "gone" },
  ]);
});

test.for([
  [() => groupFindings([finding()], []), "at least one"],
  [() => groupFindings([finding()], ["pkg"]), "by must be some of"],
  [() => groupFindings([finding({ severity: "Important" })], ["package"]), "cannot be ranked"],
  [() => groupFindings(listFindings(openSandbox({ images: 0 }).client), ["package"]), "toArray()"],
  [() => compareFindings([], [finding(), finding({ cid: undefined })]), "after[1].cid must be"],
])("what would be miscounted is refused (%#)", ([job, message]) => {
  expect(job).toThrow(message);
});

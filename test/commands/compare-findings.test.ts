import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { command } from "../support/command.js";
import { fileWith, jsonLines } from "../support/service.js";

const lineOf = (cve_id, more) =>
  `${JSON.stringify({ cid: "c", repository: "café", package: "lib", cve_id, ...more })}\n`;
const OLD = lineOf("A") + lineOf("B");
const compare = (after, ...flags) =>
  command({}, "compare-findings", fileWith(OLD), fileWith(after, "new.jsonl"), ...flags);

test.for([
  ["as it was written", (text) => text],
  ["with its accents decomposed", (text) => text.normalize("NFD")],
  ["from PowerShell", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`, "utf16le")],
])("it needs no credentials, and reads a file %s", async ([, save]) => {
  const { status, stdout } = await compare(save(lineOf("B", { tag: "2" }) + lineOf("C")));
  expect([status, jsonLines(stdout).map(({ change, cve_id }) => `${change} ${cve_id}`)]).toEqual([
    0,
    ["new C", "gone A"],
  ]);
});

test.for([
  [OLD.slice(0, -9), "new.jsonl, line 2 is cut short"],
  [`[\n${OLD}]`, "line 1 is cut short, or is not a finding in JSON"],
  [`\n${lineOf("A")}\n${lineOf("B", { cid: undefined })}`, "new.jsonl, line 4 has no cid"],
  [Buffer.from(OLD, "latin1"), "line 1 has a name that did not decode"],
])("%j is refused", async ([text, message]) => {
  expect(await compare(text)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

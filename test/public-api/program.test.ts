import * as library from "container-security-client";
import * as jobs from "container-security-client/jobs";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../support/compiler.js";
import { bundleOf, runProgram } from "../support/process.js";
import { openSandbox } from "../support/sandbox.js";

const PROGRAM = "test/public-api/program.ts";
const source = readFileSync(PROGRAM, "utf8");

test("the program compiles", () => {
  expect(compile(source).errors).toEqual([]);
});

test("it runs", async () => {
  const commands = ["sandbox", "doctor"].map((name) => bundleOf(`src/commands/${name}/cli.ts`));
  expect(await runProgram(PROGRAM, commands)).toEqual({ status: 0, stdout: "All of it works.\n", stderr: "" });
});

test("it names every export, and every member of the client, the builder and the sandbox", () => {
  const { client, sandbox } = openSandbox();
  const words = new Set(source.match(/\w+/g));
  const names = [library, jobs, library.fql, client, sandbox].flatMap(Object.keys);
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});

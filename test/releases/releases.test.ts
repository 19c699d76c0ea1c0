// Each release has a program that uses all of it. Those programs never change, so they show that nothing was broken.
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { runNode } from "../support/process.js";

const releases = ["0.1.0", "0.2.0"];
const SANDBOX_COMMAND = [process.execPath, "--import", "tsx", "src/commands/sandbox/cli.ts"];

describe.for(releases)("the program written against %s", (release) => {
  const file = `test/releases/${release}/program.ts`;

  test("compiles", () => {
    const { options } = ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys);
    const program = ts.createProgram([file], options);
    const errors = ts.getPreEmitDiagnostics(program);
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))).toEqual([]);
  });

  test("runs", async () => {
    expect(await runNode([file, ...SANDBOX_COMMAND])).toEqual({
      status: 0,
      stdout: `All of ${release} works.\n`,
      stderr: "",
    });
  });
});

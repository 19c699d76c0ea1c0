// Plain JavaScript, so that an install from a git URL needs nothing but the compiler.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--project", "scripts/tsconfig.build.json"], { stdio: "inherit" });
chmodSync("dist/src/sandbox/cli.js", 0o755);

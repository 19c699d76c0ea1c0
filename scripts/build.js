// Plain JavaScript, so that an install from a git URL needs nothing but the compiler.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const compile = (project) => execFileSync(process.execPath, [tsc, "--project", project], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
compile("scripts/tsconfig.build.json");
for (const command of Object.values(JSON.parse(readFileSync("package.json", "utf8")).bin)) chmodSync(command, 0o755);

// Node's own `require` loads the ES build. This one is for Jest, bundlers and older TypeScript settings.
compile("scripts/tsconfig.cjs.json");
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

// Lets `npm start` and `npm test` be the first command in a clone. It runs before any dependency exists.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = readJson("package.json");

const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
};

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing dependencies...");
  // The installer writes to stderr, so that stdout holds only the command's own output.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}

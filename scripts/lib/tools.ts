import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

const TOOLS = join(ROOT, "scripts/tools");

/** The path of a file among the large tools of scripts/tools, which are installed on first use. */
export async function tool(path: string): Promise<string> {
  const file = join(TOOLS, "node_modules", path);
  if (!existsSync(file)) await run("npm", ["ci", "--ignore-scripts", "--loglevel=error"], { cwd: TOOLS });
  return file;
}

import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^container-security-client$/, replacement: source("src/index.ts") },
      { find: /^container-security-client\/jobs$/, replacement: source("src/jobs/index.ts") },
      { find: /^container-security-client\/sandbox$/, replacement: source("src/sandbox/index.ts") },
    ],
  },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/bundle-programs.ts"],
    // By default one core is left idle.
    maxWorkers: "100%",
    // Loading the source anew for each file would add a fifth to the time.
    isolate: false,
    // The long lists make much short-lived garbage, which is collected less often with more room for it.
    execArgv: ["--min-semi-space-size=128", "--max-semi-space-size=128"],
    restoreMocks: true,
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
});

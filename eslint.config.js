import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const allowImports = (regex, message) => ({ "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] });

export default defineConfig(
  { ignores: ["dist", "docs/site", ".cache"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["console", "fetch", "performance", "process", "URL", "URLSearchParams"].map((name) => [name, "readonly"]),
      ),
    },
  },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts", "docs/examples/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/sandbox/**"],
    rules: {
      ...allowImports("^(?!\\.|openapi-fetch$)|sandbox", "The client imports only openapi-fetch and generated/."),
      "no-restricted-globals": ["error", "process", "Buffer", "setImmediate"],
    },
  },
  {
    files: ["src/sandbox/*.ts"],
    rules: allowImports("^\\.\\./(?!\\.\\./generated/)", "The sandbox shares no code with the client."),
  },
  {
    files: ["src/sandbox/*/*.ts"],
    rules: allowImports("^\\.\\./\\.\\./(?!\\.\\./generated/)", "The sandbox shares no code with the client."),
  },
  { files: ["generated/*.ts"], rules: allowImports("^\\.\\./", "generated/ imports nothing from outside itself.") },
);

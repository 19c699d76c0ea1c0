import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const restrictImports = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

/** The folders of src/client/, from the bottom up. Each may import those before it, and errors.ts. */
const CLIENT_FOLDERS = ["util", "types", "fql", "validation", "http", "auth", "pagination", "methods"];

const CLIENT_STANDS_ALONE = [
  { regex: "^(\\.\\./)+(sandbox/|commands/|jobs/|spec/|index\\.js)", message: "The client uses nothing else of src/." },
  { regex: "^(?!\\.|openapi-fetch$)", message: "The client's only dependency is openapi-fetch." },
];

const THROUGH_PUBLIC_API = {
  regex: "/client/(?!util/)|/jobs/(?!index\\.js)",
  message: "A command uses the client and the jobs through their public API.",
};

function folderRules(folder, index) {
  const above = [...CLIENT_FOLDERS.slice(index + 1).map((name) => `${name}/`), "client\\.js"].join("|");
  const message = `Imports run one way: ${CLIENT_FOLDERS.join(" < ")} < client.ts.`;
  return {
    files: [`src/client/${folder}/**/*.ts`],
    rules: restrictImports({ regex: `^(\\.\\./)+(${above})`, message }, ...CLIENT_STANDS_ALONE),
  };
}

export default defineConfig(
  { ignores: ["dist", "docs/site", ".cache"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["console", "fetch", "performance", "process", "Response", "setTimeout", "URL", "URLSearchParams"].map(
          (name) => [name, "readonly"],
        ),
      ),
    },
  },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts", "docs/examples/**/*.ts", "docs/.vitepress/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["src/client/*.ts"], rules: restrictImports(...CLIENT_STANDS_ALONE) },
  ...CLIENT_FOLDERS.map(folderRules),
  {
    files: ["src/client/types/*.ts"],
    rules: restrictImports(
      { regex: "^\\.\\./(?!\\.\\./\\.\\./generated/)", message: "types/ imports nothing else of src/." },
      { regex: ".", allowTypeImports: true, message: "types/ imports no code." },
    ),
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/commands/**", "src/sandbox/server/**"],
    rules: { "no-restricted-globals": ["error", "process", "Buffer", "setImmediate"] },
  },
  {
    files: ["src/jobs/**/*.ts"],
    rules: restrictImports({
      regex: "^(?!\\.|js-sha256$)|/client/(?!util/)|/(commands|sandbox|spec|generated)/",
      message:
        "A job uses only the client's public API and plain helpers, and knows nothing of flags, files or printing.",
    }),
  },
  { files: ["src/commands/**/*.ts"], rules: restrictImports(THROUGH_PUBLIC_API) },
  {
    files: ["src/commands/{shell,formats,readers,reports}/*.ts"],
    rules: restrictImports(THROUGH_PUBLIC_API, {
      regex: "^\\.\\./([\\w-]+\\.js|tasks/|operations/|doctor/|sandbox/)",
      message: "What the subcommands share knows none of them.",
    }),
  },
  {
    files: ["src/sandbox/**/*.ts"],
    rules: restrictImports({
      regex: "^(\\.\\./)+(client|commands|jobs)/|^\\.\\./(\\.\\./)*index\\.js",
      message: "The sandbox shares no code with the client.",
    }),
  },
  {
    files: ["src/spec/*.ts"],
    rules: restrictImports({ regex: "^(?!\\./|\\.\\./\\.\\./generated/)", message: "src/spec stands alone." }),
  },
  {
    files: ["generated/*.ts"],
    rules: restrictImports({
      regex: "^\\.\\./(?!src/client/types/)",
      message: "generated/ imports only types from src/.",
    }),
  },
  {
    files: ["scripts/generate/*.ts"],
    rules: restrictImports({
      regex: "/src/(?!spec/(?!published)|client/types/)|/generated/",
      message: "The generator needs only the model of the spec and the client's types, and none of its own output.",
    }),
  },
);

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const restrictImports = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

/** The client's files and folders under src/, from the bottom up. Each may import only those before it. */
const LAYERS =
  "json formats hash abort lease errors hand-over regions fql fields validation http auth pagination dispatch invoke request raw binder client index".split(
    " ",
  );

function layerRules(layer, index) {
  const forbidden = [...LAYERS.slice(index + 1), "sandbox", "spec", "doctor"].join("|");
  const rulesFor = (toSrc) =>
    restrictImports(
      { regex: `^${toSrc}(${forbidden})(/|\\.js$)`, message: `Imports run one way: ${LAYERS.join(" < ")}.` },
      { regex: "^(?!\\.|openapi-fetch$)", message: "The client's only dependency is openapi-fetch." },
    );
  return [
    { files: [`src/${layer}.ts`], rules: rulesFor("\\./") },
    { files: [`src/${layer}/**/*.ts`], rules: rulesFor("(\\.\\./)+") },
  ];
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
  ...LAYERS.flatMap(layerRules),
  {
    files: ["src/**/*.ts"],
    ignores: ["src/sandbox/node/**", "src/doctor/cli.ts"],
    rules: { "no-restricted-globals": ["error", "process", "Buffer", "setImmediate"] },
  },
  {
    files: ["src/types/*.ts"],
    rules: restrictImports(
      { regex: "^\\.\\./(?!\\.\\./generated/)", message: "src/types imports nothing else of src/." },
      { regex: ".", allowTypeImports: true, message: "src/types imports no code." },
    ),
  },
  {
    files: ["generated/*.ts"],
    rules: restrictImports({ regex: "^\\.\\./(?!src/types/)", message: "generated/ imports only types from src/." }),
  },
  {
    files: ["src/spec/*.ts"],
    rules: restrictImports({ regex: "^(?!\\./|\\.\\./\\.\\./generated/)", message: "src/spec stands alone." }),
  },
  ...[1, 2].map((depth) => ({
    files: [`src/doctor/${"*/".repeat(depth - 1)}*.ts`],
    rules: restrictImports({
      regex: `^(\\.\\./){${depth}}(?!spec/|json\\.js|(sandbox/)?index\\.js)`,
      message: "The doctor uses the public API and the model of the spec.",
    }),
  })),
  ...[1, 2, 3].map((depth) => ({
    files: [`src/sandbox/${"*/".repeat(depth - 1)}*.ts`],
    rules: restrictImports({
      regex: `^(\\.\\./){${depth}}(?!spec/|\\.\\./generated/)`,
      message: "The sandbox shares no code with the client.",
    }),
  })),
  {
    files: ["scripts/generate/*.ts"],
    rules: restrictImports({
      regex: "/src/(?!spec/model|types/)|/generated/",
      message: "The generator needs only the model of the spec and the client's types, and none of its own output.",
    }),
  },
);

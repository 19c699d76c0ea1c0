import { resolve } from "node:path";
import ts from "typescript";

const FILE = resolve("test/snippet.ts").replaceAll("\\", "/");
const { options } = ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys);

let source = "";
let version = 0;

const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [FILE],
  getScriptVersion: (name) => String(name === FILE ? version : 0),
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === FILE ? source : (ts.sys.readFile(name) ?? "")),
});

/** Compiles a module with the project's settings. */
export function compile(code) {
  source = code;
  version++;
  const diagnostics = [...service.getSyntacticDiagnostics(FILE), ...service.getSemanticDiagnostics(FILE)];
  return {
    errors: diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
    completionsAt: (position) => service.getCompletionsAtPosition(FILE, position, {}).entries.map(({ name }) => name),
    hoverAt: (position) => ts.displayPartsToString(service.getQuickInfoAtPosition(FILE, position).documentation),
  };
}

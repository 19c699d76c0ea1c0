import { resolve } from "node:path";
import ts from "typescript";

const { options } = ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys);

let sources = new Map();
let count = 0;

const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [...sources.keys()],
  getScriptVersion: () => "0",
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(sources.get(name) ?? ts.sys.readFile(name) ?? ""),
});

/**
 * Compiles modules with the project's settings, and gives a function that looks one up by its code.
 * They make one program, since loading our types takes longer than checking any of them.
 */
export function compileAll(codes) {
  const files = new Map(codes.map((code) => [code, resolve(`test/snippet-${++count}.ts`).replaceAll("\\", "/")]));
  const program = new Map([...files].map(([code, file]) => [file, code]));
  return (code) => {
    const file = files.get(code);
    sources = program;
    const diagnostics = [...service.getSyntacticDiagnostics(file), ...service.getSemanticDiagnostics(file)];
    return {
      errors: diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
      completionsAt: (position) => service.getCompletionsAtPosition(file, position, {}).entries.map(({ name }) => name),
      hoverAt: (position) => ts.displayPartsToString(service.getQuickInfoAtPosition(file, position).documentation),
    };
  };
}

export const compile = (code) => compileAll([code])(code);

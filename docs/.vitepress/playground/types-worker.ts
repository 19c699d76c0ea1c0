// TypeScript's language service, on the package's own declarations. It reads the program, and never runs it.
import ts from "typescript";

export interface Span {
  from: number;
  to: number;
}

export interface Mistake extends Span {
  line: number;
  message: string;
}

export interface Description {
  signature: string;
  documentation: string;
}

export type Answers = typeof answers;

export interface Question {
  id: number;
  name: keyof Answers;
  program: string;
  position: number;
  entry?: string;
}

/** The build fills these in. The files are the declarations and TypeScript's libraries, by path. */
declare const FILES: Record<string, string>;
declare const COMPILER_OPTIONS: ts.CompilerOptions;

const PROGRAM = "/program.mts";
const files = new Map(Object.entries(FILES));
let version = 0;

const service = ts.createLanguageService({
  getCompilationSettings: () => COMPILER_OPTIONS,
  getScriptFileNames: () => [PROGRAM],
  getScriptVersion: (path) => String(path === PROGRAM ? version : 0),
  getScriptSnapshot: (path) => (files.has(path) ? ts.ScriptSnapshot.fromString(files.get(path) ?? "") : undefined),
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => "/node_modules/typescript/lib/lib.d.ts",
  fileExists: (path) => files.has(path),
  readFile: (path) => files.get(path),
});

const spanOf = ({ start, length }: ts.TextSpan): Span => ({ from: start, to: start + length });

const describe = (found: Pick<ts.QuickInfo, "displayParts" | "documentation">): Description => ({
  signature: ts.displayPartsToString(found.displayParts),
  documentation: ts.displayPartsToString(found.documentation),
});

const answers = {
  mistakes(): Mistake[] {
    const found = [...service.getSyntacticDiagnostics(PROGRAM), ...service.getSemanticDiagnostics(PROGRAM)];
    return found.map(({ file, start = 0, length = 0, messageText }) => ({
      ...spanOf({ start, length }),
      line: (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
    }));
  },

  /** In a string, `from` is where its text begins, since a field's name can have a dot in it. */
  completions({ position }: Question): { from: number | undefined; entries: ts.CompletionEntry[] } {
    const { entries = [] } = service.getCompletionsAtPosition(PROGRAM, position, {}) ?? {};
    // TypeScript offers an empty string for a type that takes any text.
    return { from: entries[0]?.replacementSpan?.start, entries: entries.filter(({ name }) => name !== "") };
  },

  details({ position, entry = "" }: Question): Description | undefined {
    const found = service.getCompletionEntryDetails(PROGRAM, position, entry, {}, undefined, {}, undefined);
    return found && describe(found);
  },

  hover({ position }: Question): (Span & Description) | undefined {
    const found = service.getQuickInfoAtPosition(PROGRAM, position);
    return found && { ...spanOf(found.textSpan), ...describe(found) };
  },
};

addEventListener("message", ({ data: question }: MessageEvent<Question>) => {
  if (files.get(PROGRAM) !== question.program) version++;
  files.set(PROGRAM, question.program);
  let answer: unknown;
  try {
    answer = answers[question.name](question);
  } finally {
    postMessage({ id: question.id, answer });
  }
});

// Completion, hovers and underlines in the editor, from the language service in types-worker.ts.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { type Diagnostic, linter } from "@codemirror/lint";
import { type Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip, tooltips } from "@codemirror/view";
import type { Answers, Description, Mistake, Question } from "./types-worker.js";

type Ask = <Name extends keyof Answers>(
  name: Name,
  program: string,
  position?: number,
  entry?: string,
) => Promise<ReturnType<Answers[Name]> | undefined>;

/** CodeMirror's icon for each of TypeScript's kinds that it names otherwise. */
const ICONS: Record<string, string> = { const: "constant", let: "variable", var: "variable", string: "text" };

function connect(worker: Worker): Ask {
  const waiting = new Map<number, (answer: never) => void>();
  let lastId = 0;
  worker.onmessage = ({ data }: MessageEvent<{ id: number; answer: never }>) => {
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  };
  return (name, program, position = 0, entry) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      worker.postMessage({ id: lastId, name, program, position, entry } satisfies Question);
    });
}

function render({ signature, documentation }: Description): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "type-info" });
  // The documentation is Markdown. Without its marks it reads well as text.
  for (const textContent of [signature, documentation.replace(/\*\*|`/g, "")].filter(Boolean)) {
    box.append(Object.assign(document.createElement("div"), { textContent }));
  }
  return box;
}

function acceptSelectedOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

function extensionsFor(ask: Ask): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[\w$."']/)) return null;
    const program = state.doc.toString();
    const found = await ask("completions", program, pos);
    const isAfterString = found?.from === undefined && context.matchBefore(/["']/);
    if (!found || (isAfterString && !explicit)) return null;
    const options = found.entries.map(({ name, kind, sortText }) => ({
      label: name,
      type: ICONS[kind] ?? kind,
      sortText: sortText + name,
      async info(): Promise<HTMLElement | null> {
        const details = await ask("details", program, pos, name);
        return details?.documentation ? render(details) : null;
      },
    }));
    return { from: found.from ?? context.matchBefore(/[\w$]*/)?.from ?? pos, options, validFor: /^[\w$]*$/ };
  }

  async function hover({ state }: EditorView, position: number): Promise<Tooltip | null> {
    const found = await ask("hover", state.doc.toString(), position);
    return found ? { pos: found.from, end: found.to, create: () => ({ dom: render(found) }) } : null;
  }

  async function findMistakes({ state }: EditorView): Promise<Diagnostic[]> {
    return ((await ask("mistakes", state.doc.toString())) ?? []).map((mistake) => ({ ...mistake, severity: "error" }));
  }

  return [
    autocompletion({ override: [complete] }),
    keymap.of([{ key: "Tab", run: acceptSelectedOrFirst }]),
    hoverTooltip(hover),
    linter(findMistakes, { delay: 300 }),
    tooltips({ position: "fixed" }),
  ];
}

interface Types {
  extension: Extension;
  findMistakes: (program: string) => Promise<Mistake[] | undefined>;
}

/** Resolves once the service has answered for the first time, or with nothing if it cannot load. */
export function loadTypes(worker: Worker): Promise<Types | undefined> {
  const ask = connect(worker);
  const types: Types = { extension: extensionsFor(ask), findMistakes: (program) => ask("mistakes", program) };
  return new Promise((resolve) => {
    worker.onerror = () => resolve(undefined);
    void types.findMistakes("").then(() => resolve(types));
  });
}

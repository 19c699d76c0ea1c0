// Completion, hovers and underlines in the editor, from the language service in types-worker.ts.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip, tooltips } from "@codemirror/view";
import type { Answers, Description, Question } from "./types-worker.js";

type Ask = <Name extends keyof Answers>(
  name: Name,
  state: EditorState,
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
  return (name, state, position = 0, entry) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      worker.postMessage({ id: lastId, name, program: state.doc.toString(), position, entry } satisfies Question);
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

function extensionsFor(ask: Ask): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[\w$."']/)) return null;
    const found = await ask("completions", state, pos);
    if (!found) return null;
    const options = found.entries.map(({ name, kind, sortText }) => ({
      label: name,
      type: ICONS[kind] ?? kind,
      sortText: sortText + name,
      async info(): Promise<HTMLElement | null> {
        const details = await ask("details", state, pos, name);
        return details?.documentation ? render(details) : null;
      },
    }));
    return { from: found.from ?? context.matchBefore(/[\w$]*/)?.from ?? pos, options, validFor: /^[\w$]*$/ };
  }

  async function hover({ state }: EditorView, position: number): Promise<Tooltip | null> {
    const found = await ask("hover", state, position);
    return found ? { pos: found.from, end: found.to, create: () => ({ dom: render(found) }) } : null;
  }

  async function findMistakes({ state }: EditorView): Promise<Diagnostic[]> {
    return ((await ask("mistakes", state)) ?? []).map((mistake) => ({ ...mistake, severity: "error" }));
  }

  return [
    autocompletion({ override: [complete] }),
    hoverTooltip(hover),
    linter(findMistakes, { delay: 300 }),
    tooltips({ position: "fixed" }),
  ];
}

/** Resolves once the service has answered for the first time. */
export function loadTypes(worker: Worker): Promise<Extension> {
  const ask = connect(worker);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The language service did not load."));
    void ask("mistakes", EditorState.create()).then(() => resolve(extensionsFor(ask)));
  });
}

import { autocompletion } from "@codemirror/autocomplete";
import { isolateHistory, undo } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { EditorState, type Extension, Prec, StateEffect } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

interface Editor {
  read: () => string;
  /** Replaces the text, as a step that can be undone. */
  write: (code: string) => void;
  /** Starts afresh with another program, so that Undo cannot bring back the one before. */
  open: (code: string) => void;
  undo: () => void;
  extend: (extension: Extension) => void;
  destroy: () => void;
}

interface Settings {
  program: string;
  /** It is called for what the reader does, and not for `write` or `open`. */
  onEdit: (program: string) => void;
  onRun: () => void;
}

/** It is dark in both of the site's themes. The darker ground gives One Dark's colours enough contrast. */
const contrast = EditorView.theme({
  "&, .cm-gutters": { backgroundColor: "#0d1117" },
  ".cm-gutters": { color: "#a0a8b7" },
  ".cm-tooltip-autocomplete > ul > li[aria-selected]": { backgroundColor: "#3451b2", color: "#fff" },
});

export function createEditor(parent: HTMLElement, { program, onEdit, onRun }: Settings): Editor {
  const extensions: Extension[] = [
    Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }])),
    basicSetup,
    // With nothing selected, Enter is always a new line until the reader picks a word.
    autocompletion({ selectOnOpen: false }),
    javascript({ typescript: true }),
    contrast,
    oneDark,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "TypeScript program" }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((step) => step.isUserEvent("replace"))) onEdit(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc: program, extensions: [...extensions] });
  return {
    read: () => view.state.doc.toString(),
    write: (code) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        userEvent: "replace",
        annotations: isolateHistory.of("full"),
      }),
    open: (doc) => view.setState(EditorState.create({ doc, extensions: [...extensions] })),
    undo: () => void undo(view),
    extend(extension) {
      extensions.push(extension);
      view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
    },
    destroy: () => view.destroy(),
  };
}

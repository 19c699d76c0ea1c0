import { javascript } from "@codemirror/lang-javascript";
import { Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

export interface Editor {
  read: () => string;
  write: (code: string) => void;
  destroy: () => void;
}

/** It is dark in both of the site's themes. The darker ground gives One Dark's colours enough contrast. */
const contrast = EditorView.theme({
  "&, .cm-gutters": { backgroundColor: "#0d1117" },
  ".cm-gutters": { color: "#a0a8b7" },
});

export function createEditor(parent: HTMLElement, onRun: () => void): Editor {
  const view = new EditorView({
    parent,
    extensions: [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }])),
      basicSetup,
      javascript({ typescript: true }),
      contrast,
      oneDark,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "TypeScript program" }),
    ],
  });
  return {
    read: () => view.state.doc.toString(),
    write: (code) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } }),
    destroy: () => view.destroy(),
  };
}

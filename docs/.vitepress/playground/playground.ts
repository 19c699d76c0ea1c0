// The playground's controls, and how they tie the editor, the address and a run together.
import { Draft } from "./draft.js";
import { createEditor } from "./editor.js";
import { EXAMPLES, FIRST_PROGRAM } from "./examples.js";
import type { Link } from "./link.js";
import { Results } from "./results.js";
import { startRun } from "./runner.js";
import { loadTypes } from "./types.js";

const LAYOUT = `
  <div class="controls">
    <button type="button" class="run" title="Ctrl+Enter or Cmd+Enter">Run</button>
    <button type="button" class="stop" disabled>Stop</button>
    <button type="button" class="share">Share</button>
    <button type="button" class="reset" title="Go back to the first example. Undo brings your text back.">Reset</button>
    <select class="examples" aria-label="Examples"><option value="">Examples…</option></select>
  </div>
  <div>
    <div class="editor"></div>
    <div class="types">Loading the types…</div>
  </div>
  <div class="results">
    <div class="title"><h2>Output</h2><span class="status" role="status"></span></div>
    <div class="output" role="region" aria-label="Output" tabindex="0"></div>
    <h2>HTTP requests</h2>
    <div class="requests" role="region" aria-label="HTTP requests" tabindex="0"></div>
  </div>`;

/** Fills `root`, and returns a function that undoes that. */
export function openPlayground(root: HTMLElement, runtime: string, typesUrl: string): () => void {
  root.innerHTML = LAYOUT;
  const part = <Part extends HTMLElement>(name: string): Part => root.querySelector(`.${name}`) as Part;
  const draft = new Draft();
  const first = draft.open();
  const editor = createEditor(part("editor"), {
    program: "program" in first ? first.program : FIRST_PROGRAM,
    onChange: (program) => draft.save(program),
    onRun: runAndShow,
  });
  let stop: (() => void) | undefined;

  function report(status: string, isRunning: boolean): void {
    part("status").textContent = status;
    part("stop").toggleAttribute("disabled", !isRunning);
  }

  /** Says something that is not about the run, and brings it into view. */
  function announce(text: string): void {
    part("status").textContent = text;
    part("status").scrollIntoView({ block: "nearest" });
  }

  function clear(): Results {
    stop?.();
    return new Results(part("output"), part("requests"));
  }

  function run(): void {
    stop = startRun(runtime, editor.read(), clear(), report);
  }

  /** On a phone the results are below the editor. */
  function runAndShow(): void {
    draft.saveNow(editor.read());
    run();
    const isBelow = part("results").getBoundingClientRect().top >= part("editor").getBoundingClientRect().bottom;
    if (isBelow) part("results").scrollIntoView();
  }

  function begin({ kind }: Link): void {
    if (kind !== "damaged") return run();
    clear();
    announce("This link is cut short or damaged, so its program was not opened.");
  }

  function followLink(): void {
    const link = draft.open();
    if ("program" in link) editor.write(link.program);
    begin(link);
  }

  function openExample(program: string): void {
    editor.write(program);
    run();
  }

  async function share(): Promise<void> {
    draft.saveNow(editor.read());
    try {
      await navigator.clipboard.writeText(location.href);
      announce("The link is copied.");
    } catch {
      announce("Copy this page's address: it holds your program.");
    }
  }

  const picker = part<HTMLSelectElement>("examples");
  picker.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
  picker.onchange = () => {
    openExample(EXAMPLES[picker.value] ?? editor.read());
    picker.value = "";
  };
  part("run").onclick = runAndShow;
  part("stop").onclick = () => stop?.();
  part("share").onclick = () => void share();
  part("reset").onclick = () => openExample(FIRST_PROGRAM);
  addEventListener("hashchange", followLink);
  begin(first);

  // The language service is large, so it comes last, and nothing waits for it.
  const types = new Worker(typesUrl);
  loadTypes(types).then(
    (extension) => {
      editor.extend(extension);
      part("types").textContent = "Types are on. Hover over a name, or press Ctrl+Space to complete.";
    },
    () => (part("types").textContent = "The types could not load. Run still works."),
  );

  return () => {
    removeEventListener("hashchange", followLink);
    draft.close();
    stop?.();
    types.terminate();
    editor.destroy();
  };
}

// The playground's controls, and how they tie the editor, the address and a run together.
import { addEntry, keepEdit, lastEdited, lastEditOf, readAddress, writeAddress } from "./address.js";
import { createEditor } from "./editor.js";
import { EXAMPLES, FIRST_PROGRAM } from "./examples.js";
import { Results } from "./results.js";
import { startRun } from "./runner.js";
import { loadTypes } from "./types.js";

const LAYOUT = `
  <div class="controls">
    <button type="button" class="run" title="Ctrl+Enter or Cmd+Enter">Run</button>
    <button type="button" class="stop" disabled>Stop</button>
    <button type="button" class="share">Share</button>
    <button type="button" class="undo">Undo</button>
    <button type="button" class="reset" title="Open the first example. Undo or Back returns to your program.">Reset</button>
    <select class="examples" aria-label="Examples"><option value="" disabled>Examples…</option></select>
  </div>
  <div>
    <div class="editor"></div>
    <div class="types">Loading the types…</div>
  </div>
  <div class="results">
    <div class="title"><h2>Output</h2><span class="status" role="status"></span></div>
    <div class="mistakes error" aria-live="polite"></div>
    <div class="output" role="region" aria-label="Output" tabindex="0"></div>
    <h2>HTTP requests</h2>
    <div class="requests" role="region" aria-label="HTTP requests" tabindex="0"></div>
  </div>`;

/** Fills `root`, and returns a function that undoes that. */
export function openPlayground(root: HTMLElement, runtime: string, typesUrl: string): () => void {
  root.innerHTML = LAYOUT;
  const part = <Part extends HTMLElement>(name: string): Part => root.querySelector(`.${name}`) as Part;
  const picker = part<HTMLSelectElement>("examples");
  const first = readAddress();
  let opened = first.kind === "whole" ? first.program : (lastEdited() ?? FIRST_PROGRAM);
  const editor = createEditor(part("editor"), {
    program: lastEditOf(opened) ?? opened,
    onEdit(program) {
      keepEdit(opened, program);
      nameExample();
    },
    onRun: runAndShow,
  });
  // So Undo gives that edit back.
  if (editor.read() !== opened) editor.write(opened);
  // The language service is large, so nothing waits for it.
  const worker = new Worker(typesUrl);
  const types = loadTypes(worker);
  let stop: (() => void) | undefined;
  let results: Results | undefined;

  /** The picker shows the open example, so that its arrow keys go on from there. */
  function nameExample(): void {
    picker.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === editor.read()) ?? "";
  }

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
    return (results = new Results(part("output"), part("requests"), part("mistakes")));
  }

  function run(): void {
    const [program, ownResults] = [editor.read(), clear()];
    stop = startRun(runtime, program, ownResults, report);
    void types.then(async (service) => {
      const mistakes = (await service?.findMistakes(program)) ?? [];
      if (results === ownResults) results.listMistakes(mistakes);
    });
  }

  /** On a phone the results are below the editor. */
  function runAndShow(): void {
    writeAddress(editor.read());
    run();
    const isBelow = part("results").getBoundingClientRect().top >= part("editor").getBoundingClientRect().bottom;
    if (isBelow) part("results").scrollIntoView();
  }

  /** An address with no program, such as that of "Skip to content", takes the one in the editor. */
  function followAddress(): void {
    const link = readAddress();
    if (link.kind === "damaged") {
      clear();
      return announce("This link is cut short or damaged, so its program was not opened.");
    }
    if (link.kind === "whole" && link.program !== editor.read()) editor.open(link.program);
    opened = editor.read();
    writeAddress(opened);
    nameExample();
    if (link.kind === "whole" || !results) run();
  }

  function openExample(program: string): void {
    writeAddress(editor.read());
    if (program !== editor.read()) {
      addEntry(program);
      editor.write(program);
    }
    followAddress();
  }

  async function share(): Promise<void> {
    writeAddress(editor.read());
    try {
      await navigator.clipboard.writeText(location.href);
      announce("The link is copied.");
    } catch {
      announce("Copy this page's address: it holds your program.");
    }
  }

  picker.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
  picker.onchange = () => openExample(EXAMPLES[picker.value] ?? editor.read());
  part("run").onclick = runAndShow;
  part("stop").onclick = () => stop?.();
  part("share").onclick = () => void share();
  part("undo").onclick = editor.undo;
  part("reset").onclick = () => openExample(FIRST_PROGRAM);
  addEventListener("hashchange", followAddress);
  followAddress();

  void types.then((service) => {
    if (service) editor.extend(service.extension);
    part("types").textContent = service
      ? "Types are on. Hover over a name, or press Ctrl+Space to complete and Tab to accept."
      : "The types could not load. Run still works.";
  });

  return () => {
    removeEventListener("hashchange", followAddress);
    stop?.();
    worker.terminate();
    editor.destroy();
  };
}

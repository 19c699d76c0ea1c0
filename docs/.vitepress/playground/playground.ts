// The playground's controls and output. Whatever a program sends is shown as text, and never as markup.
import { createEditor } from "./editor.js";
import { startProgram } from "./isolation.js";
import { decodeProgram, encodeProgram } from "./link.js";
import { LONGEST_TEXT, type Message } from "./messages.js";

const TIME_LIMIT_SECONDS = 15;
/** Beyond this, laying out the text would slow the page. */
const MOST_CHARACTERS_SHOWN = 300_000;

const FIRST_PROGRAM = `import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

const client = createClient(createSandbox().clientOptions);

const { resources } = await client.images.GetCombinedImages({
  filter: (f) => f.eq("vulnerability_severity", "Critical"),
  limit: 5,
});

for (const { repository, tag, vulnerabilities } of resources) {
  console.log(\`\${repository}:\${tag}\`, vulnerabilities, "vulnerabilities");
}
`;

const LAYOUT = `
  <div class="controls">
    <button type="button" class="run" title="Ctrl+Enter or Cmd+Enter">Run</button>
    <button type="button" class="stop" disabled>Stop</button>
    <span class="status" role="status"></span>
  </div>
  <div class="editor"></div>
  <div class="results">
    <h2>Output</h2>
    <div class="output" role="region" aria-label="Output" tabindex="0"></div>
    <h2>HTTP requests</h2>
    <div class="requests" role="region" aria-label="HTTP requests" tabindex="0"></div>
  </div>`;

function textElement(tag: string, text: unknown, className = ""): HTMLElement {
  const textContent = typeof text === "string" ? text.slice(0, LONGEST_TEXT * 2) : "";
  return Object.assign(document.createElement(tag), { textContent, className });
}

/** Fills `root`, and returns a function that undoes that. */
export function openPlayground(root: HTMLElement, runtime: string): () => void {
  root.innerHTML = LAYOUT;
  const part = (name: string): HTMLElement => root.querySelector(`.${name}`) ?? root;
  const editor = createEditor(part("editor"), run);
  let endProgram: (() => void) | undefined;
  let deadline: number | undefined;
  let isRunning = false;
  let room = 0;

  function setStatus(status: string): void {
    isRunning = status === "Running…";
    part("status").textContent = status;
    part("stop").toggleAttribute("disabled", !isRunning);
  }

  function stop(status = "Stopped."): void {
    clearTimeout(deadline);
    endProgram?.();
    if (isRunning) setStatus(status);
  }

  function print(text: unknown, className: string): void {
    if (room <= 0) return;
    const line = textElement("pre", text, className);
    room -= line.textContent.length;
    part("output").append(line);
    if (room <= 0) part("output").append(textElement("pre", "The rest of the output is not shown.", "error"));
  }

  function receive(message: Message): void {
    switch (message.kind) {
      case "log":
      case "error":
        return print(message.text, message.kind);
      case "request": {
        const details = document.createElement("details");
        details.append(textElement("summary", message.summary), textElement("pre", message.text));
        return part("requests").append(details);
      }
      case "finished":
        // The program lives on until the deadline, since a promise that it did not await may still print.
        return setStatus("Finished.");
      case "failed":
        stop();
        return setStatus("Failed.");
    }
  }

  function run(): void {
    stop();
    for (const name of ["output", "requests"]) part(name).replaceChildren();
    room = MOST_CHARACTERS_SHOWN;
    setStatus("Running…");
    const program = editor.read();
    // The address then keeps the program, for a reload or to share.
    history.replaceState(history.state, "", `#${encodeProgram(program)}`);
    endProgram = startProgram(runtime, program, receive);
    deadline = window.setTimeout(() => stop(`Stopped after ${TIME_LIMIT_SECONDS} seconds.`), TIME_LIMIT_SECONDS * 1000);
  }

  function openLink(): void {
    try {
      editor.write(decodeProgram(location.hash) ?? (editor.read() || FIRST_PROGRAM));
    } catch {
      return setStatus("The program in this link is damaged.");
    }
    run();
  }

  part("run").onclick = run;
  part("stop").onclick = () => stop();
  addEventListener("hashchange", openLink);
  openLink();

  return () => {
    removeEventListener("hashchange", openLink);
    stop();
    editor.destroy();
  };
}

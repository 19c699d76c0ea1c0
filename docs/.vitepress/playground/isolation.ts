// A program runs in a worker, inside a frame that has no origin and whose content policy allows no request at all.
// The worker inherits that policy, so the program can reach neither the network nor this site's pages and storage.
import { type Message, MOST } from "./messages.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

// A program can post messages by itself, so the frame has a limit of its own.
const MOST_MESSAGES = MOST.log + MOST.error + 2 * MOST.request + 100;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ data: { runtime, program }, ports: [port] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([runtime], { type: "text/javascript" })));
    let count = 0;
    worker.onmessage = ({ data }) => {
      if (++count <= ${MOST_MESSAGES}) return port.postMessage(data);
      worker.terminate();
      port.postMessage({ kind: "failed", text: "The program sent too many messages." });
    };
    worker.onerror = ({ message }) => port.postMessage({ kind: "failed", text: message });
    worker.postMessage(program);
  };
</script>`;

/** Starts a program, and returns a function that ends it. A worker ends with its frame, even in an endless loop. */
export function startProgram(runtime: string, program: string, onMessage: (message: Message) => void): () => void {
  const { port1: ours, port2: theirs } = new MessageChannel();
  ours.onmessage = ({ data }: MessageEvent<Message | null>) => data && onMessage(data);

  const frame = document.createElement("iframe");
  // The theme's styles override the `hidden` attribute.
  frame.style.display = "none";
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage({ runtime, program }, "*", [theirs]);
  document.body.append(frame);

  return () => {
    ours.close();
    frame.remove();
  };
}
